// What keeps the shaders of the engine and of both games working on drivers that these tests never meet.

#include "lava/view/render/letter_layer.h"
#include "lava/view/render/renderer.h"
#include "support/driver_spy.h"
#include "support/temporary_folder.h"

#include <filesystem>
#include <set>

namespace lava::test {
namespace {

/// Records the text of each stage as the driver is given it.
struct Shaders : support::DriverSpyTest {
    static inline std::set<std::string> stages;
    static inline void (*driverShaderSource)(unsigned, int, const char* const*, const int*) = nullptr;

    static void shaderSource(unsigned shader, int count, const char* const* texts, const int* lengths) {
        stages.emplace(texts[0]);
        driverShaderSource(shader, count, texts, lengths);
    }

    static std::vector<std::string> shaderFiles() {
        std::vector<std::string> names;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(KILN_SOURCE_FOLDER "/shaders")) {
            if (file.path().extension() == ".glsl") {
                names.push_back(file.path().lexically_relative(KILN_SOURCE_FOLDER).generic_string());
            }
        }
        return names;
    }

    /// Line by line, without the comments.
    static std::vector<std::string> codeOf(const std::string& name) {
        std::vector<std::string> lines;
        const std::string text = support::readAsset(name);
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = kiln::takeLine(rest);
            lines.emplace_back(line.substr(0, line.find("//")));
        }
        return lines;
    }

    void compileEveryVariant() {
        driverShaderSource = replace("glShaderSource", shaderSource);
        const std::unique_ptr<kiln::Host> host = support::createHost();
        kiln::AssetCache assets(host->assetFiles(), log);
        for (const kiln::Quality quality : {kiln::Quality::Low, kiln::Quality::Medium, kiln::Quality::High}) {
            const Renderer renderer(*device, assets, quality);
        }
        const LetterLayer letters(*device, assets);
        while (assets.preloadNext()) {
        }
        kiln::shaderKind(*device).standIn();
        for (const std::string& name : shaderFiles()) {
            if (!name.starts_with("shaders/lava/")) {
                assets.get(name, kiln::shaderKind(*device));
            }
        }
    }
};

TEST_F(Shaders, EveryVariantPassesGlslangAsEs300AndAs330) {
    compileEveryVariant();
    EXPECT_THAT(problems, testing::IsEmpty());
    for (const std::string& name : shaderFiles()) {
        const std::string text = support::readAsset(name);
        EXPECT_THAT(stages, testing::Contains(testing::HasSubstr(text.substr(0, text.find('\n')))))
            << name << " was not compiled";
    }

    const support::TemporaryFolder folder;
    int count = 0;
    for (const std::string& stage : stages) {
        ASSERT_TRUE(stage.starts_with("#version 300 es\n"));
        const std::string body = stage.substr(stage.find("#define "));
        const std::string_view extension = body.starts_with("#define VERTEX") ? ".vert" : ".frag";
        folder.write(kiln::concat(++count, "_es", extension), stage);
        folder.write(kiln::concat(count, "_330", extension), "#version 330 core\n" + body);
    }
    RecordProperty("stages", count);
    EXPECT_EQ(std::system(kiln::concat("cd '", folder / "", "' && glslangValidator --quiet *").c_str()), 0);
}

// Mali's compiler gives the result of one no precision, and refuses the shader with error S0032.
TEST_F(Shaders, NoneHasAnArrayConstructor) {
    for (const std::string& name : shaderFiles()) {
        EXPECT_THAT(codeOf(name), testing::Each(testing::Not(testing::ContainsRegex("] *\\(")))) << name;
    }
}

// See MeshDesc::faceted. Where all three corners agree, an ordinary output gives the same.
TEST_F(Shaders, OnlyThoseOfFacetedMeshesHaveFlatOutputs) {
    std::set<std::string> withFlat;
    for (const std::string& name : shaderFiles()) {
        if (testing::Value(codeOf(name), testing::Contains(testing::ContainsRegex("(^|[ ;])flat ")))) {
            withFlat.insert(name);
        }
    }
    EXPECT_THAT(withFlat, testing::ElementsAre("shaders/lava/backdrop.glsl", "shaders/lava/lava.glsl",
                                               "shaders/lava/solid.glsl"));
}

} // namespace
} // namespace lava::test
