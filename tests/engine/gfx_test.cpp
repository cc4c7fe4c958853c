#include "engine/gfx/gpu_assets.h"
#include "engine/ui/canvas.h"
#include "support/gpu_test.h"

namespace {

using namespace kiln;
using namespace support;

std::string shaderOf(std::string_view declarations, std::string_view color) {
    return concat("#ifdef VERTEX\nin vec2 aPosition;\nvoid main() { gl_Position = vec4(aPosition, 0.0, 1.0); "
                  "}\n#else\n",
                  declarations, "\nout vec4 color;\nvoid main() { color = ", color, "; }\n#endif\n");
}

struct Gfx : GpuTest {
    glm::ivec3 paint(Shader& shader) const {
        begin();
        device->drawCover(shader);
        const glm::ivec3 color = pixel(10, 10);
        device->endFrame();
        return color;
    }
};

TEST_F(Gfx, AUniformOfTheWrongTypeIsReportedOnceAndIgnored) {
    Shader shader =
        std::move(*device->createShader({"tint.glsl", shaderOf("uniform vec3 uTint;", "vec4(uTint, 1.0)")}));
    shader.set("uTint", glm::vec3(1, 0, 0));
    shader.set("uTint", glm::vec4(0, 1, 0, 1));
    shader.set("uTint", 1);
    shader.set("uUnused", 1);
    EXPECT_EQ(paint(shader), red);
    EXPECT_THAT(problems, ElementsAre("tint.glsl: uniform uTint is vec3 but was given vec4"));
}

TEST_F(Gfx, ArraysAndSamplersAreCheckedToo) {
    const std::string source = shaderOf("uniform vec4 uPair[2]; uniform sampler2D uImage;",
                                        "uPair[0] + uPair[1] + texture(uImage, vec2(0.0))");
    Shader shader = std::move(*device->createShader({"a.glsl", source}));
    shader.set("uPair", std::array<glm::vec4, 3>{});
    shader.set("uImage", device->createTexture({.size = {4, 4}, .format = Format::Depth24, .compare = true}));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("is vec4[2] but was given vec4[3]"),
                                      HasSubstr("is sampler2D but was given sampler2DShadow")));
}

TEST_F(Gfx, AUniformIsSentOnlyWhenItChanges) {
    Shader shader =
        std::move(*device->createShader({"a.glsl", shaderOf("uniform vec3 uTint;", "vec4(uTint, 1.0)")}));
    const auto callsToPaint = [&](glm::ivec3 color) {
        shader.set("uTint", glm::vec3(color) / 255.0F);
        EXPECT_EQ(paint(shader), color);
        return device->stats().glCalls;
    };
    callsToPaint(red);
    const int unchanged = callsToPaint(red);
    EXPECT_EQ(callsToPaint(green), unchanged + 1);
    EXPECT_EQ(device->stats().drawCalls, 1);
}

TEST_F(Gfx, AShaderReloadsWithItsIncludesAndSurvivesABadEdit) {
    files.contents = {{"s/a.glsl", shaderOf("#include \"tint.glsl\"", "tint")},
                      {"s/tint.glsl", "const vec4 tint = vec4(1, 0, 0, 1);"}};
    const Asset<Shader> shader = cache.get("s/a.glsl", shaderKind(*device));
    EXPECT_EQ(paint(*shader), red);

    files.contents["s/a.glsl"] = shaderOf("#include \"tint.glsl\"", "tnit");
    EXPECT_FALSE(cache.reloadChanged());
    EXPECT_EQ(paint(*shader), red);
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("s/a.glsl: does not compile"), HasSubstr(":7("),
                                            HasSubstr("tnit"))));

    files.contents = {{"s/a.glsl", shaderOf("#include \"tint.glsl\"", "tint")},
                      {"s/tint.glsl", "const vec4 tint = vec4(0, 1, 0, 1);"}};
    EXPECT_TRUE(cache.reloadChanged());
    EXPECT_EQ(paint(*shader), green);
}

TEST_F(Gfx, VariantsOfAShaderAreKeptApartAndReloadWithIt) {
    files.contents = {{"s/a.glsl", shaderOf("#include \"outer.glsl\"", "tint")},
                      {"s/outer.glsl", "#include \"tint.glsl\""},
                      {"s/tint.glsl", "const vec4 tint = vec4(RED, 1 - RED, 0, 1);"}};
    const auto variant = [this](int value) {
        return loadShaderVariant(*device, cache, "s/a.glsl", std::array{ShaderConstant{"RED", value}});
    };
    EXPECT_EQ(paint(*variant(1)), red);
    EXPECT_EQ(paint(*variant(0)), green);

    files.contents["s/tint.glsl"] = "const vec4 tint = vec4(0, RED, 0, 1);";
    EXPECT_TRUE(cache.reloadChanged());
    EXPECT_EQ(paint(*variant(1)), green);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Gfx, AShaderThatIncludesItselfIsRefused) {
    files.contents["a.glsl"] = "#include \"a.glsl\"";
    cache.get("a.glsl", shaderKind(*device));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("is nested more than 4 deep")));
}

TEST_F(Gfx, VideoMemoryIsCountedUntilItIsFreed) {
    const auto videoBytes = [this] {
        device->endFrame();
        return device->stats().videoBytes;
    };
    const std::ptrdiff_t before = videoBytes();
    std::optional cube =
        device->createRenderTarget({.size = {8, 8}, .color = false, .coarse = true, .cube = true});
    EXPECT_EQ(videoBytes() - before, 8 * 8 * 2 * cubeFaces);
    cube.reset();
    EXPECT_EQ(videoBytes(), before);
}

TEST_F(Gfx, AShaderThatNeverCompiledDrawsMagentaHatching) {
    files.contents["a.glsl"] = "nonsense";
    EXPECT_EQ(paint(*cache.get("a.glsl", shaderKind(*device))), black);
    EXPECT_EQ(pixel(0, 63), glm::ivec3(255, 0, 255));
    EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("a.glsl: does not compile"), HasSubstr("stand-in"))));
}

TEST_F(Gfx, TheCanvasDrawsShapesTextAndReloadedImagesInOneCall) {
    for (const char* name : {"shaders/engine/canvas.glsl", "assets/fonts/lilita-one.ttf"}) {
        files.contents[name] = readAsset(name);
    }
    files.contents["a.png"] = encodePng({{1, 1}, {0, 0, 255, 255}});
    const Asset<Texture> texture = cache.get("a.png", textureKind(*device));
    files.contents["a.png"] = encodePng({{1, 1}, {0, 255, 0, 255}});
    ASSERT_TRUE(cache.reloadChanged());

    Canvas canvas(*device, cache, "assets/fonts/lilita-one.ttf");
    begin();
    canvas.box({{0, 0}, {20, 20}}, {.color = {1, 0, 0, 1}, .cornerRadius = 8});
    canvas.image(*texture, {{44, 0}, {20, 20}});
    canvas.text({32, 44}, "I", {.height = 40});
    canvas.flush();
    device->endFrame();
    EXPECT_EQ(device->stats().drawCalls, 1);
    EXPECT_EQ(pixel(10, 10), red);
    EXPECT_EQ(pixel(0, 0), black);
    EXPECT_EQ(pixel(54, 10), green);
    EXPECT_EQ(pixel(32, 44), glm::ivec3(255));
    EXPECT_EQ(pixel(42, 44), black);
    EXPECT_THAT(problems, IsEmpty());
}

TEST(Device, NamesTheFunctionThatAnOldDriverLacks) {
    const RecordingLog recording;
    int present = 0;
    const auto find = [&present](std::string_view name) {
        return name == "glTexStorage2D" ? nullptr : &present;
    };
    EXPECT_THAT(Device::create(find, recording.log, true).error().message,
                AllOf(HasSubstr("OpenGL ES 3.0"), HasSubstr("glTexStorage2D")));
}

} // namespace
