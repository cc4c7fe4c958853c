#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/audio/synth.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln {

/// A pair of ears, facing -z.
struct Listener {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
};

/// Where a point is in the frame of whichever listener is nearest. A split screen has one pair of
/// speakers, so each sound goes to the player it most concerns.
glm::vec3 placeForNearest(std::span<const Listener> listeners, glm::vec3 point);

struct Playback {
    /// Without one, the sound is not placed: a menu click, a fanfare.
    std::optional<glm::vec3> position;
    float gain = 1;
    float pitch = 1;
};

/// Samples held by the audio device, which must outlive them.
class Sound {
private:
    friend class Audio;
    struct Buffer;
    std::shared_ptr<Buffer> buffer_;
};

/// Plays sounds through OpenAL. With no audio device it says so once and stays silent.
class Audio {
public:
    /// Silent, without looking for a device.
    Audio();
    explicit Audio(const Log& log);
    ~Audio();

    Sound createSound(const Samples& samples);
    /// A recipe for the synthesiser. The stand-in is a harsh beep.
    AssetKind<Sound> soundKind();

    void setListeners(std::span<const Listener> listeners);
    /// When every voice is busy, the oldest sound gives way.
    void play(const Sound& sound, const Playback& playback = {});
    /// Loops a piece, fading from the one before. An empty sound fades to silence.
    void playMusic(const Sound& music, float fadeSeconds, float gain = 1);
    /// Once a frame.
    void advance(float seconds);
    void setMuted(bool muted);

private:
    struct Output;
    std::unique_ptr<Output> output_;
    std::vector<Listener> listeners_;
};

} // namespace kiln
