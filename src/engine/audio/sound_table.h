#pragma once

#include "engine/audio/audio.h"

#include <map>

namespace kiln {

/// A game's sound effects by name. They are loaded behind the first menu; one that has not been downloaded is
/// silent.
class SoundTable {
public:
    /// Each is the recipe FOLDER/NAME.txt, or a recording beside it. The names must outlive the table.
    SoundTable(Audio& audio, AssetCache& assets, std::string_view folder,
               std::span<const std::string_view> names);

    /// The name must be one of the table's.
    Audio::Voice play(std::string_view name, const Playback& playback = {}) const;

private:
    Audio& audio_;
    std::map<std::string_view, Asset<Sound>> sounds_;
};

} // namespace kiln
