#include "engine/settings/menu_sounds.h"

namespace kiln {

MenuSounds::MenuSounds(Audio& audio, AssetCache& assets, std::string_view folder) {
    if (!folder.empty()) {
        sounds_.emplace(audio, assets, folder, std::to_array<std::string_view>({"hover", "click", "back"}));
    }
}

MenuEvent MenuSounds::operate(Menu& menu, const MenuInput& input) const {
    using enum MenuEvent::Kind;
    const MenuEvent event = menu.handle(input);
    if (event.kind != None && sounds_) {
        sounds_->play(event.kind == FocusMoved ? "hover" : event.kind == Back ? "back" : "click");
    }
    return event;
}

} // namespace kiln
