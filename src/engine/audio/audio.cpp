#include "engine/audio/audio.h"

#include "engine/audio/effect_voices.h"
#include "engine/audio/output_device.h"
#include "engine/audio/recording.h"
#include "engine/audio/sound_buffer.h"
#include "engine/audio/stream.h"

#include <AL/al.h>

namespace kiln {
namespace {

constexpr float masterGain = 0.55F;
// Of full scale. The rest is for resampling, which can overshoot.
constexpr float mixCeiling = 0.95F;
// Music that was asked to be too loud must not silence the effects.
constexpr float leastEffectRoom = 0.3F;
constexpr float speedOfSound = 343;
// A camera that cuts to another place seems to move at any speed.
constexpr float fastestHeard = speedOfSound / 4;

} // namespace

struct Audio::Output {
    /// One piece of music: a looping sound, a stream, or neither.
    struct Track {
        ALuint source = 0;
        Sound sound;
        std::shared_ptr<Stream> stream;
        float gain = 1;

        void load(const Sound& next) {
            alSourceStop(source);
            alSourcei(source, AL_BUFFER, next.buffer_ ? static_cast<ALint>(next.buffer_->name) : 0);
            sound = next;
            if (stream) {
                stream->setGain(0);
                stream.reset();
            }
        }

        /// After the device was lost, which stops every source. A stream starts again by itself.
        void resume() const {
            ALint state = 0;
            alGetSourcei(source, AL_SOURCE_STATE, &state);
            if (sound.buffer_ && state == AL_STOPPED) {
                alSourcePlay(source);
            }
        }

        /// Returns the highest level that it can now reach.
        float setShare(float share) const {
            alSourcef(source, AL_GAIN, gain * share);
            if (stream) {
                stream->setGain(gain * share);
                return gain * share;
            }
            return sound.buffer_ ? gain * share * sound.buffer_->peakFrom(0) : 0;
        }
    };

    /// First, so that it closes last. There is none when the context is the caller's.
    std::unique_ptr<OutputDevice> device;
    EffectVoices effects;
    Track music;
    Track oldMusic;
    float fadeShare = 1;
    float fadeSeconds = 0;
    float musicPeak = 0;
    float musicVolume = 1;

    explicit Output(std::unique_ptr<OutputDevice> opened) : device(std::move(opened)) {
        for (Track* track : {&music, &oldMusic}) {
            alGenSources(1, &track->source);
            alSourcei(track->source, AL_SOURCE_RELATIVE, AL_TRUE);
            alSourcei(track->source, AL_LOOPING, AL_TRUE);
        }
        alListenerf(AL_GAIN, masterGain);
        advance(0);
    }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() {
        alDeleteSources(1, &music.source);
        alDeleteSources(1, &oldMusic.source);
    }

    void beginFade(const Sound& sound, std::shared_ptr<Stream> stream, float seconds, float gain) {
        std::swap(music, oldMusic);
        oldMusic.gain *= std::sqrt(fadeShare);
        music.load(sound);
        music.stream = std::move(stream);
        music.gain = gain;
        fadeShare = 0;
        fadeSeconds = seconds;
        advance(0);
    }

    // The power of the two sums to 1, so the music does not dip.
    void mixMusic() {
        musicPeak = oldMusic.setShare(musicVolume * std::sqrt(1 - fadeShare)) +
                    music.setShare(musicVolume * std::sqrt(fadeShare));
    }

    void advance(float seconds) {
        if (device && device->followDefault(seconds)) {
            music.resume();
        }
        if (fadeShare < 1) {
            fadeShare = fadeSeconds > 0 ? saturate(fadeShare + seconds / fadeSeconds) : 1;
            if (fadeShare == 1) {
                oldMusic.load({});
            }
            mixMusic();
        }
        effects.advance(seconds, std::max(mixCeiling / masterGain - musicPeak, leastEffectRoom));
    }
};

glm::vec3 placeForNearest(std::span<const Listener> listeners, glm::vec3 point) {
    const auto nearest = std::ranges::min_element(
        listeners, {}, [point](const Listener& listener) { return glm::distance(listener.position, point); });
    return nearest == listeners.end() ? point
                                      : glm::conjugate(nearest->rotation) * (point - nearest->position);
}

float dopplerShift(std::span<const Listener> listeners, glm::vec3 position, glm::vec3 velocity) {
    if (listeners.size() != 1) {
        return 1;
    }
    const glm::vec3 outward = directionOr(position - listeners[0].position, glm::vec3(0));
    const auto waveSpeed = [outward](glm::vec3 motion) {
        return speedOfSound + std::clamp(glm::dot(motion, outward), -fastestHeard, fastestHeard);
    };
    return waveSpeed(listeners[0].velocity) / waveSpeed(velocity);
}

Audio::Audio() = default;

Audio::Audio(const Log& log) {
    auto device = std::make_unique<OutputDevice>();
    if (!device->isOpen()) {
        log.warning("audio", "no audio device could be opened; playing without sound");
        return;
    }
    output_ = std::make_unique<Output>(std::move(device));
}

Audio::Audio(CurrentContext) : output_(std::make_unique<Output>(nullptr)) {}

Audio::~Audio() = default;

Sound Audio::createSound(const Samples& samples) {
    Sound sound;
    if (output_) {
        sound.buffer_ = std::make_shared<Sound::Buffer>(samples);
    }
    return sound;
}

AssetKind<Sound> Audio::soundKind() {
    const auto load = [this](AssetSource& source) -> Result<Sound> {
        const Result<Samples> samples = loadSamples(source);
        return samples ? Result(createSound(*samples)) : samples.error();
    };
    return {load,
            [this] { return createSound(synthesize({.layers = {{.wave = Wave::Square}}, .peak = 0.2F})); }};
}

void Audio::setListeners(std::span<const Listener> listeners) {
    listeners_.assign(listeners.begin(), listeners.end());
}

Audio::Voice Audio::play(const Sound& sound, const Playback& playback) {
    Playback scaled = playback;
    scaled.gain *= effectsVolume_;
    return output_ && sound.buffer_ ? output_->effects.play(sound, scaled, listeners_) : Voice();
}

void Audio::move(Voice voice, glm::vec3 position, glm::vec3 velocity) {
    if (output_) {
        output_->effects.move(voice, position, velocity, listeners_);
    }
}

void Audio::stop(Voice voice) {
    if (output_) {
        output_->effects.stop(voice);
    }
}

void Audio::playMusic(const Sound& music, float fadeSeconds, float gain) {
    if (output_) {
        output_->beginFade(music, nullptr, fadeSeconds, gain);
        alSourcePlay(output_->music.source);
    }
}

void Audio::playStream(std::shared_ptr<Stream> stream, float fadeSeconds, float gain) {
    if (!output_) {
        return;
    }
    output_->beginFade({}, std::move(stream), fadeSeconds, gain);
    if (output_->music.stream) {
        output_->music.stream->start();
    }
}

bool Audio::fadingMusic() const {
    return output_ && output_->fadeShare < 1;
}

void Audio::advance(float seconds) {
    if (output_) {
        output_->advance(seconds);
    }
}

void Audio::setVolumes(float music, float effects) {
    effectsVolume_ = effects;
    if (output_ && std::exchange(output_->musicVolume, music) != music) {
        output_->mixMusic();
    }
}

void Audio::setMuted(bool muted) {
    if (output_) {
        alListenerf(AL_GAIN, muted ? 0 : masterGain);
    }
}

} // namespace kiln
