#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/audio/synth.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln {

class Stream;

/// A pair of ears, facing -z.
struct Listener {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
    /// In metres a second, for the Doppler effect.
    glm::vec3 velocity{};
};

/// Where a point is in the frame of whichever listener is nearest. A split screen has one pair of
/// speakers, so each sound goes to the player it most concerns.
glm::vec3 placeForNearest(std::span<const Listener> listeners, glm::vec3 point);

/// The factor by which motion changes a sound's pitch. It is 1 unless there is exactly one listener.
float dopplerShift(std::span<const Listener> listeners, glm::vec3 position, glm::vec3 velocity);

struct Playback {
    /// Without one, the sound is not placed: a menu click, a fanfare.
    std::optional<glm::vec3> position;
    float gain = 1;
    float pitch = 1;
    /// Of a placed sound, in metres a second.
    glm::vec3 velocity{};
};

/// Samples held by the audio device, which must outlive them.
class Sound {
private:
    friend class Audio;
    friend class EffectVoices;
    struct Buffer;
    std::shared_ptr<Buffer> buffer_;
};

/// Plays sounds through OpenAL. With no audio device it says so once and stays silent.
/// Effects are turned down together while they and the music would otherwise reach full scale.
class Audio {
public:
    /// A sound that was started. Once that has ended or given way, the handle does nothing.
    class Voice {
    private:
        friend class EffectVoices;
        int index_ = 0;
        std::uint32_t serial_ = 0;
    };

    struct CurrentContext {};

    /// Silent, without looking for a device.
    Audio();
    explicit Audio(const Log& log);
    /// Plays through the OpenAL context that the caller has made current, such as a loopback device's.
    explicit Audio(CurrentContext);
    ~Audio();

    bool hasDevice() const { return output_ != nullptr; }

    Sound createSound(const Samples& samples);
    /// A recipe for the synthesiser, or a recording: by its own name, or beside the recipe that it replaces.
    /// The stand-in is a harsh beep.
    AssetKind<Sound> soundKind();

    void setListeners(std::span<const Listener> listeners);
    /// When every voice is busy, the oldest sound gives way.
    Voice play(const Sound& sound, const Playback& playback = {});
    /// Places a sound anew, for the listeners as they are now.
    void move(Voice voice, glm::vec3 position, glm::vec3 velocity);
    void stop(Voice voice);
    /// Loops a piece, fading from the one before. An empty sound fades to silence.
    void playMusic(const Sound& music, float fadeSeconds, float gain = 1);
    /// Likewise for music that is made as it plays, as a Jukebox's is.
    void playStream(std::shared_ptr<Stream> stream, float fadeSeconds, float gain = 1);
    bool fadingMusic() const;
    /// Once a frame.
    void advance(float seconds);
    void setMuted(bool muted);
    /// Each from 0 to 1. Effects that have already begun keep theirs.
    void setVolumes(float music, float effects);

private:
    struct Output;
    std::unique_ptr<Output> output_;
    std::vector<Listener> listeners_;
    float effectsVolume_ = 1;
};

} // namespace kiln
