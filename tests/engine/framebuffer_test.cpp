#include "support/driver_spy.h"

namespace {

using Framebuffers = support::DriverSpyTest;

constexpr auto everyKindOfTarget = std::to_array<kiln::RenderTargetDesc>({
    {.size = {8, 8}},
    {.size = {8, 8}, .depth = false},
    {.size = {8, 8}, .multisampled = true},
    {.size = {8, 8}, .color = false},
    {.size = {8, 8}, .color = false, .coarse = true, .cube = true},
});

unsigned unsupportedFramebuffer(unsigned /*target*/) {
    return 0x8CDD;
}

TEST_F(Framebuffers, AreCompleteOfEveryKind) {
    for (const kiln::RenderTargetDesc& desc : everyKindOfTarget) {
        device->createRenderTarget(desc);
    }
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(Framebuffers, AreEachCheckedAndReportedWhenTheDriverRefuses) {
    replace("glCheckFramebufferStatus", unsupportedFramebuffer);
    for (const kiln::RenderTargetDesc& desc : everyKindOfTarget) {
        device->createRenderTarget(desc);
    }
    EXPECT_EQ(device->incompleteFramebuffers(), 1 + 1 + 2 + 1 + kiln::cubeFaces);
    EXPECT_THAT(problems, testing::Contains(testing::HasSubstr("cannot draw into a shadow map of 8x8")));
}

// OpenGL 3.3 demands it, and drivers that are newer do not.
TEST_F(Framebuffers, WithOnlyDepthNameNoColourToDrawOrRead) {
    constexpr unsigned drawBuffer = 0x8825;
    constexpr unsigned readBuffer = 0x0C02;
    const auto getInteger =
        reinterpret_cast<void (*)(unsigned, int*)>(window->findGlFunction("glGetIntegerv"));
    for (const int faces : {1, kiln::cubeFaces}) {
        const auto map = device->createRenderTarget({.size = {8, 8}, .color = false, .cube = faces > 1});
        for (int face = 0; face < faces; ++face) {
            device->beginPass({.target = &map, .face = face});
            glm::ivec2 buffers(-1);
            getInteger(drawBuffer, &buffers.x);
            getInteger(readBuffer, &buffers.y);
            EXPECT_EQ(buffers, glm::ivec2(0));
        }
    }
}

} // namespace
