#include "lava/screens/screen.h"

namespace lava {

Context::Context(const kiln::Services& engine, const MatchFlags& flags)
    : services(engine), input(engine.media->input), theme(*engine.media, engine.assets),
      sounds(engine.media->audio, engine.assets),
      world(*engine.media, engine.assets, sounds, engine.options.quality, flags.hour()),
      settings(engine.storage, engine.log), withoutPeople(flags.withoutPeople()) {
    // A seed must play the same for everyone, whatever they last chose in the lobby.
    if (!engine.options.skipsMenus()) {
        settings.applyTo(party);
    }
    flags.applyTo(party);
}

kiln::MenuEvent Context::operate(kiln::Menu& menu, const kiln::MenuInput& menuInput) {
    const kiln::MenuEvent event = menu.handle(menuInput);
    if (event.kind == kiln::MenuEvent::Kind::FocusMoved) {
        sounds.play(Cue::Hover);
    } else if (event.kind != kiln::MenuEvent::Kind::None) {
        sounds.play(event.kind == kiln::MenuEvent::Kind::Back ? Cue::Back : Cue::Click);
    }
    return event;
}

} // namespace lava
