#include "lava/screens/context.h"

namespace lava {

Context::Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const MatchFlags& given)
    : services(engine), media(*engine.media), flags(given), input(engine.media->input), screens(switcher),
      theme(*engine.media, engine.assets), sounds(engine.media->audio, engine.assets),
      world(*engine.media, engine.assets, sounds, flags.hour()),
      choices(engine.storage, engine.log, engine.media->preferences), progress(engine.storage, engine.log) {
    applyChoices();
    party.trial = flags.trial(engine.assets);
}

void Context::applyChoices() {
    // A seed must play the same for everyone, whatever they last chose in the lobby.
    if (!services.options.skipsMenus()) {
        party.takeLobbyDefaults();
        choices.applyTo(party);
        progress.applyTo(party);
    }
    flags.applyTo(party);
}

bool Context::wantsMouse() const {
    return screens.isAt(ScreenId::Play) && !session->paused() && party.has(kiln::keyboardDevice) &&
           !input.usingTouch();
}

} // namespace lava
