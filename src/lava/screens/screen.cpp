#include "lava/screens/screen.h"

namespace lava {

Context::Context(const kiln::Services& engine, const MatchFlags& given)
    : services(engine), media(*engine.media), flags(given), input(engine.media->input),
      theme(*engine.media, engine.assets), sounds(engine.media->audio, engine.assets),
      menus(engine.media->audio, engine.assets, "assets/lava/sounds"),
      world(*engine.media, engine.assets, sounds, flags.hour()),
      settings(engine.storage, engine.log, engine.media->preferences) {
    applyChoices();
}

void Context::applyChoices() {
    // A seed must play the same for everyone, whatever they last chose in the lobby.
    if (!services.options.skipsMenus()) {
        settings.applyTo(party);
    }
    flags.applyTo(party);
}

} // namespace lava
