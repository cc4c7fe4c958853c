// Takes pictures with Lava's renderer and puts what it measures in them into the status. It is built for the
// desktop and for the browser, and tests/end_to_end/rendering.test.js judges both.

#include "engine/app/app.h"
#include "rendering/studio.h"

namespace {

class Measurements final : public kiln::Game {
public:
    explicit Measurements(const kiln::Services& services) : services_(services) {}

    void tick() override {}
    int ticksPlayed() const override { return 0; }
    bool over() const override { return measured_ == qualities.size(); }

    // One quality a frame, so that a browser's page still answers.
    void draw() override {
        rendering::Studio studio(services_, static_cast<kiln::Quality>(measured_));
        kiln::JsonObject report;
        report.object("shadows", measureShadows(studio));
        report.object("sky", measureSky(studio));
        report.object("fight", measureFight(studio));
        report.integer("videoBytesAt720p", studio.videoBytesAt({1280, 720}));
        reports_.object(qualities[measured_++], report);
    }

    void describe(kiln::JsonObject& status) const override {
        status.text("screen", "studio").flag("debugView", KILN_DEBUG_VIEW != 0).object("qualities", reports_);
    }

private:
    static constexpr std::array<std::string_view, 3> qualities = {"low", "medium", "high"};

    const kiln::Services services_;
    std::size_t measured_ = 0;
    kiln::JsonObject reports_;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    return kiln::run(
        *host,
        {.name = "rendering",
         .title = "Rendering tests",
         .font = "assets/fonts/lilita-one.ttf",
         .icon = "assets/lava/images/icon.png",
         .addFlags = [](kiln::Flags&) {},
         .checkFlags = [](const kiln::Options& options, const kiln::Host&,
                          const kiln::Log&) -> kiln::Result<> {
             if (options.headless || options.ticks != 1) {
                 return kiln::Error{"Run this with --ticks 1, and not --headless"};
             }
             return {};
         },
         .create = [](const kiln::Services& services) { return std::make_unique<Measurements>(services); }});
}
