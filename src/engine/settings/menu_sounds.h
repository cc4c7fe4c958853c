#pragma once

#include "engine/audio/sound_table.h"
#include "engine/ui/menu.h"

namespace kiln {

/// Works menus with the sounds that go with them.
class MenuSounds {
public:
    /// `folder` holds the recipes hover.txt, click.txt and back.txt. If it is empty, menus are silent.
    MenuSounds(Audio& audio, AssetCache& assets, std::string_view folder);

    MenuEvent operate(Menu& menu, const MenuInput& input) const;

private:
    std::optional<SoundTable> sounds_;
};

} // namespace kiln
