#include "engine/app/menu_sounds.h"

namespace kiln {

MenuSounds::MenuSounds(Audio& audio, AssetCache& assets, std::string_view folder) : audio_(audio) {
    for (const std::string_view name : {"hover", "click", "back"}) {
        if (!folder.empty()) {
            sounds_.push_back(assets.get(concat(folder, "/", name, ".txt"), audio.soundKind()));
        }
    }
}

MenuEvent MenuSounds::operate(Menu& menu, const MenuInput& input) const {
    const MenuEvent event = menu.handle(input);
    if (event.kind != MenuEvent::Kind::None && !sounds_.empty()) {
        audio_.play(*sounds_[event.kind == MenuEvent::Kind::FocusMoved ? 0
                             : event.kind == MenuEvent::Kind::Back     ? 2
                                                                       : 1]);
    }
    return event;
}

} // namespace kiln
