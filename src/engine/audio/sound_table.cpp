#include "engine/audio/sound_table.h"

#include "engine/core/text.h"

namespace kiln {

SoundTable::SoundTable(Audio& audio, AssetCache& assets, std::string_view folder,
                       std::span<const std::string_view> names)
    : audio_(audio) {
    for (const std::string_view name : names) {
        sounds_.emplace(name, assets.getLater(concat(folder, "/", name, ".txt"), audio.soundKind()));
    }
}

Audio::Voice SoundTable::play(std::string_view name, const Playback& playback) const {
    const auto sound = sounds_.find(name);
    KILN_ASSERT(sound != sounds_.end());
    const Sound& loaded = *sound->second;
    return sound->second.awaited() ? Audio::Voice() : audio_.play(loaded, playback);
}

} // namespace kiln
