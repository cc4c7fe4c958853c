#pragma once

#include "engine/audio/audio.h"

#include <array>

namespace kiln {

/// Private to engine/audio: the OpenAL sources that play effects. Web Audio has no limiter, so these are
/// turned down together, before a sound starts, whenever they would outgrow the room left by the music.
class EffectVoices {
public:
    EffectVoices();
    EffectVoices(const EffectVoices&) = delete;
    EffectVoices& operator=(const EffectVoices&) = delete;
    ~EffectVoices();

    Audio::Voice play(const Sound& sound, const Playback& playback, std::span<const Listener> listeners);
    void move(Audio::Voice voice, glm::vec3 position, glm::vec3 velocity,
              std::span<const Listener> listeners);
    void stop(Audio::Voice voice);
    /// `room` is the most that the effects may add up to.
    void advance(float seconds, float room);

private:
    static constexpr int count = 24;

    struct Slot {
        unsigned source = 0;
        /// OpenAL cannot delete a buffer that a source holds, so each keeps its last sound alive.
        Sound sound;
        /// 0 once it is known to have ended.
        std::uint32_t serial = 0;
        float gain = 1;
        float pitch = 1;
        /// What distance leaves of it.
        float nearness = 1;
        float peakToCome = 0;
    };

    Slot* find(Audio::Voice voice);
    int takeSlot();
    static void place(Slot& slot, const Playback& playback, std::span<const Listener> listeners);
    float expectedPeak() const;
    /// Lowers the shared gain at once if need be, or raises it by up to `rise`.
    void fitRoom(float rise);

    std::array<Slot, count> slots_;
    int nextSlot_ = 0;
    std::uint32_t lastSerial_ = 0;
    float room_ = 0;
    float sharedGain_ = 1;
};

} // namespace kiln
