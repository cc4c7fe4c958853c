#include "engine/app/frame_pacer.h"

#include "engine/core/fixed_step.h"

namespace kiln {
namespace {

bool isTouched(const Pad& pad) {
    for (int button = 0; button < padButtonCount; ++button) {
        if (pad.held(static_cast<PadButton>(button))) {
            return true;
        }
    }
    return glm::length(pad.leftStick()) > 0.3F || glm::length(pad.rightStick()) > 0.3F;
}

} // namespace

void FramePacer::beginFrame(const Game& game, const Media& media) {
    benchmark_.beginFrame();
    meter_.begin(media.device, game.playing());
}

void FramePacer::preload(double seconds, AssetCache& assets, const Game& game) {
    using Clock = std::chrono::steady_clock;
    const auto spent = [start = Clock::now()] {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    const bool beginsPlay = !std::exchange(preloadedInPlay_, game.playing()) && game.playing();
    const bool atOnce = beginsPlay || options_.scripted();
    const double allowed = framesDrawn_ > 0 ? seconds / 3 : 0;
    while ((atOnce || spent() < allowed) && assets.preloadNext()) {
        preloads_ += 1;
    }
    secondsPreloading_ = {secondsPreloading_[1], spent()};
}

bool FramePacer::wantsPicture(double seconds, bool stirred, const Game& game, const Media& media) {
    const std::span<const Pad> pads = media.input.pads();
    const bool resized = std::exchange(size_, media.window.size()) != media.window.size();
    const bool replugged = std::exchange(pads_, pads.size()) != pads.size();
    const bool held = std::ranges::any_of(pads, isTouched) || media.input.directionKeys() != glm::vec2(0);
    const IdleThrottle::Scene scene = options_.ticks || game.playing()          ? IdleThrottle::Scene::Play
                                      : media.settings.isOpen() || game.still() ? IdleThrottle::Scene::Still
                                                                                : IdleThrottle::Scene::Menu;
    drawn_ = idleThrottle_.advance(seconds, scene, stirred || resized || replugged || held) &&
             !(governor_.wantsEmptyFrame() && governs(game, media));
    framesDrawn_ += drawn_ ? 1 : 0;
    return drawn_;
}

void FramePacer::drawOverlay(const Media& media) const {
    if (media.preferences.isOn(preference::overlay)) {
        overlay_.draw(media.canvas, media.texts, media.scratch, media.device, media.preferences.quality());
    }
}

void FramePacer::endFrame(double seconds, const Game& game, Media& media) {
    const FrameCost cost = meter_.end(media.device, game.playing(), game.loads() + preloads_);
    if (options_.bench) {
        media.device.finish();
        benchmark_.endFrame(media.device.stats(), cost);
    }
    if (media.preferences.isOn(preference::overlay)) {
        overlay_.observe(seconds, cost, host_);
    }
    govern(seconds, game, media);
}

// Not in pause, so that the picture never changes behind a menu that is being read.
bool FramePacer::governs(const Game& game, const Media& media) const {
    return media.preferences.adaptsQuality() && !idleThrottle_.throttling() && !game.still() &&
           !media.settings.isOpen();
}

void FramePacer::govern(double seconds, const Game& game, Media& media) {
    if (governs(game, media)) {
        const int rate = std::min(media.preferences.frameLimit().value_or(ticksPerSecond), ticksPerSecond);
        // A simpler picture would not shorten loading.
        const double drawing = std::max(seconds - secondsPreloading_[0], std::min(seconds, 1.0 / rate));
        governor_.observe(drawing, 1.0 / rate);
    }
    if (!std::exchange(playing_, game.playing()) && playing_) {
        governor_.recheckThrottling();
    }
    const int incomplete = media.device.incompleteFramebuffers();
    if (std::exchange(incompleteFramebuffers_, incomplete) < incomplete &&
        media.preferences.adaptsQuality()) {
        governor_.refuseLevel();
    }
    media.preferences.adaptQuality(governor_.level().quality);
    const Governor::Level level = media.preferences.adaptsQuality() ? governor_.level() : Governor::Level{};
    media.device.setRenderScale(game.playing() || game.still() ? level.renderScale
                                                               : level.menuScale(media.window.size().y));
}

// Briefly, so that a key is still answered at once.
double FramePacer::secondsToRest() const {
    constexpr double shortestRest = 0.001;
    return drawn_ ? 0 : std::clamp(idleThrottle_.secondsUntilPicture(), shortestRest, double{tickSeconds});
}

void FramePacer::describe(JsonObject& status, const Media& media, bool done) const {
    const FrameStats stats = media.device.stats();
    status.integer("drawCalls", stats.drawCalls)
        .integer("glCalls", stats.glCalls)
        .integer("videoBytes", stats.videoBytes)
        .number("renderScale", media.device.renderScale())
        .integer("framesDrawn", framesDrawn_)
        .integer("allocations", meter_.steadyHeap().allocations)
        .integer("libraryAllocations", meter_.steadyHeap().libraryAllocations);
    if (done) {
        const HeapSize heap = host_.heapSize();
        status.integer("heapBytes", heap.used)
            .integer("memoryBytes", heap.reserved)
            .text("renderer", media.device.rendererName());
    }
    if (done && options_.bench) {
        status.object("bench", benchmark_.report());
    }
}

} // namespace kiln
