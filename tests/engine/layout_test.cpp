#include "engine/ui/placard.h"
#include "support/gpu_test.h"

namespace {

using namespace kiln;
using namespace support;

struct OnCanvas : GpuTest {
    OnCanvas() { device->beginFrame({640, 360}); }

    Rect drawHint() {
        const std::array lines = {Placard::Line{"Click or press a key for sound"}};
        return drawPlacard(canvas, {.name = "hint", .lines = lines, .home = {1, 0}});
    }
    void drawPoints() { canvas.text({630, 15}, "1200 points", {.height = 18, .align = Align::Right}); }

    std::unique_ptr<Host> host = createHost();
    AssetCache shipped{host->assetFiles(), log};
    Canvas canvas{*device, shipped, "assets/fonts/lilita-one.ttf"};
};

TEST_F(OnCanvas, TextOverTextIsFoundUnlessItIsInTheWorldOrBehindAVeil) {
    canvas.text({100, 100}, "under", {});
    canvas.text({100, 124}, "below", {});
    {
        const Layout::Scrolling inTheWorld(canvas.layout());
        canvas.text({100, 100}, "passing", {});
    }
    EXPECT_EQ(canvas.layout().findOverlap(), "");
    canvas.text({130, 96}, "over", {});
    EXPECT_EQ(canvas.layout().findOverlap(), "over | under");
    canvas.box(canvas.screen(), {{0, 0, 0, 0.6F}});
    canvas.text({100, 100}, "menu", {});
    EXPECT_EQ(canvas.layout().findOverlap(), "");
}

TEST_F(OnCanvas, APlacardLeavesItsHomeToTextAndDoesNotHopBackAtOnce) {
    const Rect home = drawHint();
    EXPECT_GT(home.at(1, 0).x, 630);
    EXPECT_LT(home.corner.y, 10);

    canvas.layout().clear();
    drawPoints();
    const Rect aside = drawHint();
    EXPECT_EQ(canvas.layout().findOverlap(), "");
    EXPECT_NE(aside.corner, home.corner);

    canvas.layout().clear();
    EXPECT_EQ(drawHint().corner, aside.corner);
}

TEST_F(OnCanvas, APlacardWrapsALongLineToStayOnTheScreen) {
    std::string words;
    for (int word = 0; word < 40; ++word) {
        words += "many words ";
    }
    const std::array lines = {Placard::Line{words}};
    const Rect panel = drawPlacard(canvas, {.name = "long", .lines = lines, .textHeight = 14});
    EXPECT_TRUE(canvas.screen().contains(panel.corner) && canvas.screen().contains(panel.at(1, 1)));
    EXPECT_EQ(canvas.tightestFit().share, 1);
}

TEST_F(OnCanvas, OnlyTextThatMovesWithTheWorldMayLeaveTheScreen) {
    {
        const Layout::Scrolling inTheWorld(canvas.layout());
        canvas.text({0, 100}, "many words", {.height = 60});
    }
    EXPECT_EQ(canvas.tightestFit().share, 1);
    const Layout::Unrecorded reserved(canvas.layout());
    canvas.text({0, 100}, "W", {.height = 20});
    EXPECT_EQ(canvas.tightestFit().share, 0);
}

TEST_F(OnCanvas, AKeyCapInALineIsABrightFaceAroundItsLabel) {
    begin();
    canvas.text({32, 32}, concat(keyCapStart, '.', keyCapEnd), {.height = 30, .color = rgb(0xFF0000)});
    canvas.flush();
    EXPECT_EQ(pixel(20, 24), glm::ivec3(255));
    EXPECT_EQ(pixel(2, 2), black);
}

} // namespace
