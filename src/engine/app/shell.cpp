#include "engine/app/shell.h"

#include "engine/app/hints.h"
#include "engine/app/touch_overlay.h"

namespace kiln {

Shell::Shell(const Lent& lent)
    : lent_(lent), systemLanguage_(lent.options.lockStep() ? 0 : chooseLanguage(lent.host.languages())),
      preferences_(lent.storage, lent.log, lent.options, lent.host.prefersReducedMotion(), lent.desc.settings,
                   lent.desc.actions),
      texts_(lent.assets, lent.desc.strings),
      mapper_([this](const std::string& model) { return preferences_.layoutOf(model); }),
      controls_(lent.input, preferences_.bindings(), touch_, lent.gamepads),
      prompts_(texts_, lent.window, lent.input, preferences_.bindings()),
      sounds_(lent.audio, lent.assets, lent.desc.menuSounds), confirmation_(texts_, lent.input, sounds_),
      transfer_(lent.host, lent.storage, lent.log, lent.desc, preferences_.format()),
      settings_({.preferences = preferences_,
                 .texts = texts_,
                 .prompts = prompts_,
                 .input = lent.input,
                 .mapper = mapper_,
                 .window = lent.window,
                 .sounds = sounds_,
                 .confirmation = confirmation_,
                 .exportSave =
                     [this] {
                         lent_.saveGame();
                         return transfer_.exportFile();
                     },
                 .importSave = [this] { lent_.window.askForFile(transfer_.fileName()); },
                 .openOwnTab = [this] { openOwnTab(); }},
                lent.desc.skin),
      media_{lent.window, lent.device, lent.canvas,  lent.audio, lent.input,    lent.scratch, controls_,
             prompts_,    texts_,      preferences_, settings_,  confirmation_, lent.notices} {
    applyPreferences();
    if (!lent.options.lockStep()) {
        preferences_.touch();
    }
    if (!lent.options.lockStep() && lent.host.prefersTouch()) {
        lent.input.assumeTouch();
    }
}

void Shell::reloadPreferences() {
    preferences_.reload();
    mapper_.chooseAgain();
    applyPreferences();
}

void Shell::openOwnTab() {
    lent_.saveGame();
    transfer_.openOwnTab(lent_.window);
}

bool Shell::handleInput(Game& game, float seconds) {
    if (std::exchange(wasPlaying_, game.playing()) && !game.playing()) {
        lent_.input.ignoreMashing();
    }
    lent_.input.finishFrame(mapper_.map(lent_.gamepads.poll(), seconds), seconds);
    silenceSeatlessPads(game);
    const bool covered = settings_.isOpen() || confirmation_.isOpen();
    const bool playing = game.playing() && !covered;
    touch_.update(
        lent_.input.touches(), preferences_.bindings().actions(), lent_.window.size(), playing,
        [&game](int action) { return game.offers(action); }, lent_.canvas.layout().hotspots());
    lent_.window.setPlaying(playing);
    if (touch_.pausePressed()) {
        game.pause();
        lent_.input.usePresses();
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
    for (const Pad& pad : lent_.input.pads()) {
        if (!game.obeys(pad.device())) {
            lent_.input.silence(pad.device());
        }
    }
}

void Shell::applyPreferences() {
    const int chosen = preferences_.get("language");
    if (const int language = chosen > 0 ? chosen - 1 : systemLanguage_; language != texts_.language()) {
        texts_.setLanguage(language);
        lent_.canvas.prepareGlyphs(texts_.joined());
        lent_.window.setLanguage(languageCodes[language]);
    }
    // Squared, since loudness is not heard in proportion.
    const glm::vec2 volumes = glm::vec2(preferences_.get("music"), preferences_.get("effects")) / 100.0F;
    lent_.audio.setVolumes(volumes.x * volumes.x, volumes.y * volumes.y);
    controls_.allowRumble(preferences_.isOn("rumble"));
    mapper_.setDeadZone(preferences_.get("dead zone"));
}

void Shell::draw(const Game& game) {
    Canvas& canvas = lent_.canvas;
    if (settings_.isOpen()) {
        settings_.draw(canvas);
    } else if (lent_.input.usingTouch() && game.playing()) {
        drawTouchControls(media_, game);
    }
    if (confirmation_.isOpen()) {
        confirmation_.draw(canvas, lent_.desc.skin);
    }
    drawHints(media_, game.playing() && !settings_.isOpen() && !confirmation_.isOpen());
}

void Shell::describe(JsonObject& status) const {
    std::vector<JsonObject> pads;
    for (const Pad& pad : lent_.input.pads()) {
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
        .flag("ignoringPresses", lent_.input.ignoringPresses())
        .flag("progressKept", lent_.storage.lasting())
        .text("language", languageCodes[texts_.language()])
        .text("quality", qualityNames[static_cast<int>(preferences_.quality())])
        .flag("shake", preferences_.isOn("shake"))
        .flag("touch", lent_.input.usingTouch())
        .flag("soundBlocked", lent_.window.soundBlocked())
        .text("notices", lent_.notices.describe(texts_))
        .text("text", lent_.canvas.layout().describe())
        .text("textOverlap", lent_.canvas.layout().findOverlap())
        .number("textFit", lent_.canvas.tightestFit().share)
        .text("tightestText", lent_.canvas.tightestFit().text)
        .objects("pads", pads);
}

} // namespace kiln
