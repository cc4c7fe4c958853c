#include "engine/audio/effect_voices.h"

#include "engine/audio/sound_buffer.h"

#include <AL/al.h>

namespace kiln {
namespace {

// In metres. Nearer than this a sound is at full level; beyond, it falls off gently enough to cross an arena.
constexpr float fullLevelDistance = 6;
constexpr float rollOff = 0.8F;
// Sounds are nudged this far ahead, so that one at the listener's feet does not flip between the ears.
constexpr float steadyingDistance = 1;
// From silence to full level. Any quicker and the tails of a loud moment would be heard to swell.
constexpr float recoverySeconds = 0.6F;
// For peaks that meet by chance. With 1, some 25 loud sounds a second in one ear reach full scale.
constexpr float chanceMargin = 1.35F;

bool isPlaying(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

} // namespace

EffectVoices::EffectVoices() {
    for (Slot& slot : slots_) {
        alGenSources(1, &slot.source);
        alSourcei(slot.source, AL_SOURCE_RELATIVE, AL_TRUE);
        alSourcef(slot.source, AL_REFERENCE_DISTANCE, fullLevelDistance);
        alSourcef(slot.source, AL_ROLLOFF_FACTOR, rollOff);
    }
}

EffectVoices::~EffectVoices() {
    for (const Slot& slot : slots_) {
        alDeleteSources(1, &slot.source);
    }
}

Audio::Voice EffectVoices::play(const Sound& sound, const Playback& playback,
                                std::span<const Listener> listeners) {
    Audio::Voice voice;
    voice.index_ = takeSlot();
    voice.serial_ = ++lastSerial_;
    Slot& slot = slots_[voice.index_];
    alSourceStop(slot.source);
    alSourcei(slot.source, AL_BUFFER, static_cast<ALint>(sound.buffer_->name));
    slot = {.source = slot.source,
            .sound = sound,
            .serial = voice.serial_,
            .gain = playback.gain,
            .pitch = playback.pitch,
            .peakToCome = sound.buffer_->peakFrom(0)};
    place(slot, playback, listeners);
    fitRoom(0);
    alSourcef(slot.source, AL_GAIN, slot.gain * sharedGain_);
    alSourcePlay(slot.source);
    return voice;
}

void EffectVoices::move(Audio::Voice voice, glm::vec3 position, glm::vec3 velocity,
                        std::span<const Listener> listeners) {
    if (Slot* slot = find(voice)) {
        place(*slot, {.position = position, .velocity = velocity}, listeners);
        fitRoom(0);
    }
}

void EffectVoices::stop(Audio::Voice voice) {
    if (Slot* slot = find(voice)) {
        alSourceStop(slot->source);
        slot->serial = 0;
    }
}

void EffectVoices::advance(float seconds, float room) {
    for (Slot& slot : slots_) {
        if (slot.serial != 0 && isPlaying(slot.source)) {
            ALint frame = 0;
            alGetSourcei(slot.source, AL_SAMPLE_OFFSET, &frame);
            slot.peakToCome = slot.sound.buffer_->peakFrom(frame);
        } else {
            slot.serial = 0;
        }
    }
    room_ = room;
    fitRoom(seconds / recoverySeconds);
}

EffectVoices::Slot* EffectVoices::find(Audio::Voice voice) {
    Slot& slot = slots_[voice.index_];
    return voice.serial_ != 0 && slot.serial == voice.serial_ ? &slot : nullptr;
}

int EffectVoices::takeSlot() {
    int index = nextSlot_;
    for (int tried = 0; tried < count && isPlaying(slots_[index].source); ++tried) {
        index = (index + 1) % count;
    }
    nextSlot_ = (index + 1) % count;
    return index;
}

void EffectVoices::place(Slot& slot, const Playback& playback, std::span<const Listener> listeners) {
    glm::vec3 heardAt(0, 0, -steadyingDistance);
    float shift = 1;
    if (playback.position) {
        heardAt += placeForNearest(listeners, *playback.position);
        shift = dopplerShift(listeners, *playback.position, playback.velocity);
    }
    alSource3f(slot.source, AL_POSITION, heardAt.x, heardAt.y, heardAt.z);
    alSourcef(slot.source, AL_PITCH, slot.pitch * shift);
    // OpenAL's default distance model, which leaves stereo alone.
    const float beyond = std::max(glm::length(heardAt) - fullLevelDistance, 0.0F);
    const bool stereo = slot.sound.buffer_->channels == 2;
    slot.nearness = stereo ? 1 : fullLevelDistance / (fullLevelDistance + rollOff * beyond);
}

// Copies of a sound that have come equally far may be in step, and add by level. Other sounds add by power:
// counting their peaks as if they met would make a busy moment quieter than a calm one.
float EffectVoices::expectedPeak() const {
    const auto level = [](const Slot& slot) {
        return slot.serial != 0 ? slot.gain * slot.nearness * slot.peakToCome : 0;
    };
    float sum = 0;
    float power = 0;
    for (const Slot& slot : slots_) {
        sum += level(slot);
        for (const Slot& other : slots_) {
            if (slot.sound.buffer_ == other.sound.buffer_ && slot.peakToCome == other.peakToCome) {
                power += level(slot) * level(other);
            }
        }
    }
    return std::min(sum, chanceMargin * std::sqrt(power));
}

void EffectVoices::fitRoom(float rise) {
    const float peak = expectedPeak();
    const float gain = std::min(sharedGain_ + rise, peak > room_ ? room_ / peak : 1);
    if (gain == sharedGain_) {
        return;
    }
    sharedGain_ = gain;
    for (const Slot& slot : slots_) {
        if (slot.serial != 0) {
            alSourcef(slot.source, AL_GAIN, slot.gain * gain);
        }
    }
}

} // namespace kiln
