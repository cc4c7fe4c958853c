#include "engine/app/shell.h"

#include "engine/app/hints.h"
#include "engine/ui/touch_overlay.h"

namespace kiln {

Shell::Shell(const Dependencies& engine)
    : engine_(engine),
      systemLanguage_(engine.options.lockStep() ? 0 : chooseLanguage(engine.host.languages())),
      preferences_(engine.storage, engine.log, engine.options, engine.host.prefersReducedMotion(),
                   engine.desc.settings, engine.desc.actions),
      texts_(engine.assets, engine.desc.strings),
      mapper_([this](const std::string& model) { return preferences_.layoutOf(model); }),
      controls_(engine.input, preferences_.bindings(), touch_, engine.gamepads),
      prompts_(texts_, engine.window, engine.input, preferences_.bindings()),
      sounds_(engine.audio, engine.assets, engine.desc.menuSounds),
      confirmation_(texts_, engine.input, sounds_),
      transfer_(engine.host, engine.storage, engine.log, engine.desc, preferences_.format()),
      settings_({.preferences = preferences_,
                 .texts = texts_,
                 .prompts = prompts_,
                 .input = engine.input,
                 .mapper = mapper_,
                 .window = engine.window,
                 .sounds = sounds_,
                 .confirmation = confirmation_,
                 .exportSave =
                     [this] {
                         engine_.saveGame();
                         return transfer_.exportFile();
                     },
                 .importSave = [this] { engine_.window.askForFile(transfer_.fileName()); },
                 .openOwnTab = [this] { openOwnTab(); }},
                engine.desc.skin),
      sharer_({engine.host, engine.window, engine.device, engine.canvas, engine.notices, engine.log},
              engine.desc.name),
      media_{engine.window,  engine.device, engine.canvas,  engine.audio, engine.input,
             engine.scratch, controls_,     prompts_,       texts_,       preferences_,
             settings_,      confirmation_, engine.notices, sounds_,      sharer_} {
    applyPreferences();
    if (!engine.options.lockStep()) {
        preferences_.touch();
    }
    if (!engine.options.lockStep() && engine.host.prefersTouch()) {
        engine.input.assumeTouch();
    }
}

void Shell::reloadPreferences() {
    preferences_.reload();
    mapper_.chooseAgain();
    applyPreferences();
}

void Shell::openOwnTab() {
    engine_.saveGame();
    transfer_.openOwnTab(engine_.window);
}

bool Shell::handleInput(Game& game, float seconds) {
    if (std::exchange(wasPlaying_, game.playing()) && !game.playing()) {
        engine_.input.ignoreMashing();
    }
    engine_.input.finishFrame(mapper_.map(engine_.gamepads.poll(), seconds), seconds);
    silenceSeatlessPads(game);
    sharer_.advance(seconds);
    const bool covered = settings_.isOpen() || confirmation_.isOpen();
    const bool playing = game.playing() && !covered;
    touch_.update(
        engine_.input.touches(), preferences_.bindings().actions(), engine_.window.size(), playing,
        [&game](int action) { return game.offers(action); }, engine_.canvas.layout().hotspots());
    engine_.window.setPlaying(playing);
    if (touch_.pausePressed()) {
        game.pause();
        engine_.input.usePresses();
    }
    stranger_ = mapper_.stranger() ? DeviceId{*mapper_.stranger()} : stranger_;
    if (stranger_ && !playing && !covered) {
        settings_.offerWizard(*std::exchange(stranger_, std::nullopt));
        return false;
    }
    if (covered) {
        confirmation_.isOpen() ? confirmation_.handleInput() : settings_.handleInput(seconds);
        applyPreferences();
    }
    return !covered;
}

void Shell::silenceSeatlessPads(const Game& game) {
    for (const Pad& pad : engine_.input.pads()) {
        if (!game.obeys(pad.device())) {
            engine_.input.silence(pad.device());
        }
    }
}

void Shell::applyPreferences() {
    const int chosen = preferences_.get(preference::language);
    if (const int language = chosen > 0 ? chosen - 1 : systemLanguage_; language != texts_.language()) {
        texts_.setLanguage(language);
        engine_.canvas.prepareGlyphs(engine_.assets, texts_.joined());
        engine_.window.setLanguage(languageCodes[language]);
    }
    // Squared, since loudness is not heard in proportion.
    const glm::vec2 volumes =
        glm::vec2(preferences_.get(preference::music), preferences_.get(preference::effects)) / 100.0F;
    engine_.audio.setVolumes(volumes.x * volumes.x, volumes.y * volumes.y);
    controls_.allowRumble(preferences_.isOn(preference::rumble));
    mapper_.setDeadZone(preferences_.get(preference::deadZone));
}

void Shell::draw(const Game& game) {
    Canvas& canvas = engine_.canvas;
    if (settings_.isOpen()) {
        settings_.draw(canvas);
    } else if (engine_.input.usingTouch() && game.playing()) {
        drawTouchControls(engine_.canvas, texts_, touch_, preferences_.bindings().actions(),
                          [&game](int action) { return game.offers(action); });
    }
    if (confirmation_.isOpen()) {
        confirmation_.draw(canvas, engine_.desc.skin);
    }
    drawHints(media_, game.playing() && !settings_.isOpen() && !confirmation_.isOpen());
}

void Shell::describe(JsonObject& status) const {
    std::vector<JsonObject> pads;
    for (const Pad& pad : engine_.input.pads()) {
        std::vector<float> held;
        for (int button = 0; button < padButtonCount; ++button) {
            if (pad.held(static_cast<PadButton>(button))) {
                held.push_back(static_cast<float>(button));
            }
        }
        pads.emplace_back()
            .text("name", pad.raw().name)
            .text("family", padFamilyNames[static_cast<int>(pad.family())])
            .text("layout", preferences_.layoutOf(modelOf(pad.raw()))
                                ? "chosen"
                                : padLayoutNames[mapper_.detectedLayout(pad.device().number)])
            .numbers("held", held)
            .numbers("sticks", std::array{pad.leftStick().x, pad.leftStick().y, pad.rightStick().x,
                                          pad.rightStick().y});
    }
    status.text("settings", settings_.pageName())
        .text("dialog", confirmation_.name())
        .integer("confirmed", confirmation_.confirmed())
        .flag("ignoringPresses", engine_.input.ignoringPresses())
        .flag("progressKept", engine_.storage.lasting())
        .text("language", languageCodes[texts_.language()])
        .text("quality", qualityNames[static_cast<int>(preferences_.quality())])
        .flag("shake", preferences_.isOn(preference::shake))
        .flag("touch", engine_.input.usingTouch())
        .flag("soundBlocked", engine_.window.soundBlocked())
        .text("notices", engine_.notices.describe(texts_))
        .text("savedFile", sharer_.lastFile())
        .text("text", engine_.canvas.layout().describe())
        .text("textOverlap", engine_.canvas.layout().findOverlap())
        .number("textFit", engine_.canvas.tightestFit().share)
        .text("tightestText", engine_.canvas.tightestFit().text)
        .objects("pads", pads);
}

} // namespace kiln
