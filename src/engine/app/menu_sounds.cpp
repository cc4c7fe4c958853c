#include "engine/app/menu_sounds.h"

namespace kiln {

MenuSounds::MenuSounds(Audio& audio, AssetCache& assets, std::string_view folder)
    : audio_(audio), hover_(assets.get(concat(folder, "/hover.txt"), audio.soundKind())),
      click_(assets.get(concat(folder, "/click.txt"), audio.soundKind())),
      back_(assets.get(concat(folder, "/back.txt"), audio.soundKind())) {}

MenuEvent MenuSounds::operate(Menu& menu, const MenuInput& input) const {
    const MenuEvent event = menu.handle(input);
    if (event.kind == MenuEvent::Kind::FocusMoved) {
        audio_.play(*hover_);
    } else if (event.kind != MenuEvent::Kind::None) {
        audio_.play(event.kind == MenuEvent::Kind::Back ? *back_ : *click_);
    }
    return event;
}

} // namespace kiln
