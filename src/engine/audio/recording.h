#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/audio/samples.h"

namespace kiln {

/// Of one that is decoded whole. A Jukebox streams its pieces, so they may be longer.
inline constexpr int maxRecordingSeconds = 600;

/// All of what a Decoder reads.
Result<Samples> decodeRecording(std::string_view bytes);

/// The file to play for a sound or a piece: its own if that is a recording, or else a recording beside it
/// whose name differs only in its ending. Nothing if there is neither.
std::optional<std::string> findRecording(AssetSource& source);

/// A recording, or else a recipe synthesised. One that stands for a recipe is mono too, so that it is placed.
Result<Samples> loadSamples(AssetSource& source);

} // namespace kiln
