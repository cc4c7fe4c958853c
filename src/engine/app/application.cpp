#include "engine/app/application.h"

#include "engine/save/fallback_storage.h"

#include <cstdio>

namespace kiln {
namespace {

// Few enough that a browser page still answers between frames.
constexpr int headlessTicksPerFrame = 1000;
constexpr int unseenFramesPerFrame = 200;
constexpr int longestHeadlessTicks = longestHeadlessHours * 3600 * ticksPerSecond;

} // namespace

struct App::Devices {
    Devices(App& app, std::unique_ptr<Window> openWindow, std::unique_ptr<Device> openDevice)
        : window(std::move(openWindow)), device(std::move(openDevice)), gamepads(app.host_.openGamepads()),
          audio(app.options_.lockStep() ? Audio() : Audio(app.log_)),
          canvas(*device, app.assets_, app.desc_.font) {}

    std::unique_ptr<Window> window;
    std::unique_ptr<Device> device;
    std::unique_ptr<Gamepads> gamepads;
    Audio audio;
    Canvas canvas;
    Input input;
    FrameArena scratch;
};

App::App(Host& host, GameDesc desc)
    : host_(host), desc_(std::move(desc)),
      log_([this](LogLevel level, std::string_view category, std::string_view message) {
          report(level, category, message);
      }),
      assets_(host.assetFiles(), log_) {}

App::~App() {
    save();
}

void App::report(LogLevel level, std::string_view category, std::string_view message) {
    std::fprintf(stderr, "%s\n", formatLogLine(level, category, message).c_str());
    if (level < LogLevel::Warning) {
        return;
    }
    if (category != "storage") {
        notices_.showLogged(level, category, message);
    } else if (devices_ && (!devices_->window->framed() || storage_->lasting())) {
        // Otherwise the page says so, beside its offer of another tab.
        notices_.show("hint.not_kept");
    }
}

std::optional<EarlyExit> App::start() {
    Flags flags;
    options_.addTo(flags);
    desc_.addFlags(flags);
    Result<> read = host_.readOptions(flags);
    if (read && options_.help) {
        return EarlyExit{0, concat(desc_.title, "\n\nUsage: ", desc_.name, " [FLAGS]\n", flags.help())};
    }
    if (read && options_.version) {
        return EarlyExit{0, concat(desc_.name, " " KILN_VERSION "\n")};
    }
    read = read ? checkOptions() : read;
    // Whoever was sent a link cannot mend it, and came to play.
    if (!read && host_.startedByLink() && !options_.scripted()) {
        log_.warning("link", read.error().message);
        notices_.show("notice.bad_link");
        flags.restoreDefaults();
        read = checkOptions();
    }
    if (!read) {
        return EarlyExit{2, read.error().message};
    }
    if (const Result<> opened = options_.headless ? Result<>() : openDevices(); !opened) {
        return EarlyExit{1, opened.error().message};
    }
    storage_ = std::make_unique<FallbackStorage>(host_.openStorage(desc_.name, options_.dataFolder), log_);
    if (devices_) {
        Devices& own = *devices_;
        shell_ = std::make_unique<Shell>(Shell::Dependencies{
            host_, desc_, options_, log_, *storage_, assets_, *own.window, *own.device, *own.gamepads,
            own.audio, own.canvas, own.input, own.scratch, notices_, [this] { save(); }});
    }
    createGame();
    // A script's first frame costs no more than its others.
    while (options_.scripted() && assets_.preloadNext()) {
    }
    return std::nullopt;
}

Result<> App::checkOptions() {
    const Result<> settled = options_.settle();
    return settled ? desc_.checkFlags(options_, host_, log_) : settled;
}

void App::createGame() {
    game_ = desc_.create({options_, log_, host_, *storage_, assets_, shell_ ? &shell_->media() : nullptr});
}

Result<> App::openDevices() {
    Result<std::unique_ptr<Window>> window = host_.openWindow({.title = desc_.title,
                                                               .size = options_.size,
                                                               .fullscreen = options_.fullscreen,
                                                               .hidden = options_.lockStep(),
                                                               .unattended = options_.ticks.has_value()});
    if (!window) {
        return window.error();
    }
    const auto findFunction = [&window](const char* name) { return (*window)->findGlFunction(name); };
    Result<std::unique_ptr<Device>> device = Device::create(findFunction, log_, !(*window)->visible());
    if (!device) {
        return device.error();
    }
    devices_ = std::make_unique<Devices>(*this, std::move(*window), std::move(*device));
    const Asset<Image> icon = assets_.get(desc_.icon, imageKind());
    devices_->window->setIcon(icon->size, icon->rgba);
    return {};
}

void App::followFrameLimit() {
    const std::optional<int> wanted =
        shell_ && !options_.lockStep() ? shell_->preferences().frameLimit() : std::nullopt;
    if (std::exchange(framesPerSecond_, wanted) != wanted) {
        frameLimit_ = wanted ? std::optional(FrameLimit(*wanted)) : std::nullopt;
    }
}

bool App::frame(double seconds) {
    followFrameLimit();
    const std::optional<double> due = frameLimit_ ? frameLimit_->advance(seconds) : seconds;
    if (!due) {
        host_.rest(frameLimit_->secondsUntilDue());
        return true;
    }
    if (devices_) {
        // Only a screenshot's last frame is drawn, so the others need not wait for a browser's display.
        int frames = options_.screenshot.empty() || options_.bench ? 1 : unseenFramesPerFrame;
        do {
            runFrame(*due);
        } while (--frames > 0 && !reachedEnd());
    } else {
        runHeadless();
    }
    if (reachedEnd()) {
        finish();
    }
    if (const double rest = pacer_.secondsToRest(); rest > 0) {
        host_.rest(rest);
    } else if (devices_) {
        devices_->window->present();
    }
    return !done_ && !closed_ && !game_->wantsToQuit();
}

void App::runHeadless() {
    if (game_->networkPhase() != NetworkPhase::Offline) {
        game_->serveNetwork();
        return host_.rest(tickSeconds / 4);
    }
    for (int count = 0; count < headlessTicksPerFrame && !reachedEnd(); ++count) {
        game_->tick();
    }
}

void App::runFrame(double seconds) {
    const bool lockStep = options_.lockStep();
    const float elapsed =
        lockStep ? tickSeconds : static_cast<float>(std::min(seconds, FixedStep::longestFrame));
    devices_->scratch.reset();
    pacer_.beginFrame(*game_, shell_->media());
    if (!graphicsLost_) {
        pacer_.preload(seconds, assets_, *game_);
    }
    const bool stirred = readInput(elapsed) || std::exchange(stirredByGesture_, false);
    game_->serveNetwork();
    if (graphicsLost_) {
        return;
    }
    tendSaves();
    const double played = seconds * game_->speed();
    for (int due = lockStep ? 1 : step_.advance(played); due > 0 && !reachedEnd(); --due) {
        game_->tick();
    }
    game_->animate(elapsed, lockStep ? 1 : step_.blend());
    devices_->audio.advance(elapsed);
    notices_.advance(elapsed);
    const bool seen = !lockStep || options_.bench || reachedEnd();
    if (seen && pacer_.wantsPicture(seconds, stirred, *game_, shell_->media())) {
        draw();
    }
    pacer_.endFrame(seconds, *game_, shell_->media());
}

bool App::readInput(float seconds) {
    const bool stirred = pollEvents();
    if (!graphicsLost_ && shell_->handleInput(*game_, seconds)) {
        game_->handleInput(seconds);
    }
    return stirred;
}

void App::answerGesture() {
    if (shell_ && shell_->media().settings.wantsGestures() && !done_) {
        stirredByGesture_ = readInput(0) || stirredByGesture_;
    }
}

bool App::pollEvents() {
    using enum WindowEvent::Kind;
    devices_->input.beginFrame();
    bool any = false;
    while (const std::optional<WindowEvent> event = devices_->window->nextEvent()) {
        any = true;
        devices_->input.handle(*event);
        if (event->kind == Close) {
            closed_ = true;
        } else if (event->kind == KeyDown) {
            shell_->keyboardChanged();
        } else if (event->kind == FocusLost && !options_.ticks) {
            game_->pause();
            game_->save();
        } else if (event->kind == FocusGained && !options_.ticks) {
            // The player may have been in another window of the game.
            reloadSaves();
            if (developmentBuild && assets_.reloadChanged()) {
                game_->assetsReloaded();
            }
        } else if (event->kind == GraphicsLost) {
            graphicsLost_ = true;
            game_->pause();
        } else if (event->kind == GraphicsRestored) {
            graphicsLost_ = false;
            devices_->device->restore();
        }
    }
    while (const std::optional<DroppedFile> file =
               graphicsLost_ ? std::nullopt : devices_->window->takeDroppedFile()) {
        takeFile(*file);
    }
    return any;
}

void App::draw() {
    devices_->device->beginFrame(devices_->window->size());
    devices_->canvas.forgetFit();
    // The settings cover the whole screen.
    if (!shell_->media().settings.isOpen()) {
        game_->draw();
    }
    devices_->device->endScene();
    shell_->draw(*game_);
    pacer_.drawOverlay(shell_->media());
    if (options_.screenshot.empty()) {
        notices_.draw(devices_->canvas, shell_->media().texts, devices_->scratch);
    }
    devices_->canvas.flush();
    devices_->device->endFrame();
}

bool App::reachedEnd() const {
    if (const NetworkPhase phase = game_->networkPhase(); phase != NetworkPhase::Offline) {
        return options_.scripted() && phase != NetworkPhase::Online;
    }
    if (options_.ticks) {
        return game_->ticksPlayed() >= *options_.ticks || game_->over();
    }
    return options_.headless && (game_->over() || game_->ticksPlayed() >= longestHeadlessTicks);
}

void App::finish() {
    done_ = true;
    if (game_->networkPhase() == NetworkPhase::Failed) {
        exitCode_ = 1;
    } else if (!options_.ticks && !game_->over()) {
        host_.showFailure(concat("The game had not ended after ", longestHeadlessHours,
                                 " hours of play, and was given up. --ticks sets another limit."));
        exitCode_ = 1;
    }
    if (!options_.screenshot.empty()) {
        const std::string png = encodePng(devices_->device->readScreen());
        if (const Result<> saved = host_.deliverFile(options_.screenshot, png); !saved) {
            host_.showFailure(concat("The screenshot was not saved: ", saved.error().message));
            exitCode_ = 1;
        }
    }
    std::printf("%s\n", status().c_str());
}

std::string App::status() const {
    JsonObject status;
    status.text("game", desc_.name).flag("done", done_).integer("tick", game_->ticksPlayed());
    game_->describe(status);
    if (devices_) {
        shell_->describe(status);
        status.flag("graphicsLost", graphicsLost_);
        pacer_.describe(status, shell_->media(), done_);
    }
    return status.str();
}

void App::pause() {
    game_->pause();
}

void App::setMuted(bool muted) {
    if (devices_) {
        devices_->audio.setMuted(muted);
    }
}

} // namespace kiln
