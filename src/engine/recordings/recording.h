#pragma once

#include "engine/audio/audio.h"

namespace kiln {

inline constexpr int maxRecordingSeconds = 600;

/// WAV, MP3 or Ogg Vorbis, told apart by content; mono or stereo. A file that was cut off is refused.
/// MP3 pads its start and end with silence, so music that loops should be one of the others.
Result<Samples> decodeRecording(std::string_view bytes);

/// A sound from such a file. It is a layer of its own so that a game without recordings ships no decoders.
AssetKind<Sound> recordingKind(Audio& audio);

} // namespace kiln
