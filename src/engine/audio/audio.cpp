#include "engine/audio/audio.h"

#include <AL/al.h>
#include <AL/alc.h>

namespace kiln {
namespace {

// The last two voices take turns with the music.
constexpr int effectVoices = 24;
constexpr int voiceCount = effectVoices + 2;
// Headroom for several loud sounds at once: Web Audio has no limiter of its own.
constexpr float masterGain = 0.55F;
// In metres. Nearer than this a sound is at full level; beyond, it falls off gently enough to cross an arena.
constexpr float fullLevelDistance = 6;
constexpr float rollOff = 0.8F;
// Sounds are nudged this far ahead, so that one at the listener's feet does not flip between the ears.
constexpr float steadyingDistance = 1;

} // namespace

struct Sound::Buffer {
    ALuint name = 0;

    Buffer() { alGenBuffers(1, &name); }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { alDeleteBuffers(1, &name); }
};

struct Audio::Output {
    ALCdevice* device = alcOpenDevice(nullptr);
    ALCcontext* context = device != nullptr ? alcCreateContext(device, nullptr) : nullptr;
    std::array<ALuint, voiceCount> voices{};
    /// OpenAL cannot delete a buffer that a voice holds, so each voice keeps its last sound alive.
    std::array<Sound, voiceCount> sounds;
    int nextVoice = 0;
    int musicVoice = effectVoices;
    int oldMusicVoice = effectVoices + 1;
    /// Of the old piece and the new.
    glm::vec2 musicGains{1};
    float fadeShare = 1;
    float fadeSeconds = 0;

    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() {
        if (context != nullptr) {
            alDeleteSources(voiceCount, voices.data());
            sounds = {};
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context);
        }
        if (device != nullptr) {
            alcCloseDevice(device);
        }
    }

    void load(int voice, const Sound& sound) {
        alSourceStop(voices[voice]);
        alSourcei(voices[voice], AL_BUFFER, sound.buffer_ ? static_cast<ALint>(sound.buffer_->name) : 0);
        sounds[voice] = sound;
    }

    int takeVoice() {
        int voice = nextVoice;
        for (int tried = 0; tried < effectVoices; ++tried) {
            ALint state = 0;
            alGetSourcei(voices[voice], AL_SOURCE_STATE, &state);
            if (state != AL_PLAYING) {
                break;
            }
            voice = (voice + 1) % effectVoices;
        }
        nextVoice = (voice + 1) % effectVoices;
        return voice;
    }
};

glm::vec3 placeForNearest(std::span<const Listener> listeners, glm::vec3 point) {
    const auto nearest = std::ranges::min_element(
        listeners, {}, [point](const Listener& listener) { return glm::distance(listener.position, point); });
    return nearest == listeners.end() ? point
                                      : glm::conjugate(nearest->rotation) * (point - nearest->position);
}

Audio::Audio() = default;

Audio::Audio(const Log& log) : output_(std::make_unique<Output>()) {
    if (output_->context == nullptr) {
        log.warning("audio", "no audio device could be opened; playing without sound");
        output_.reset();
        return;
    }
    alcMakeContextCurrent(output_->context);
    alGenSources(voiceCount, output_->voices.data());
    for (const ALuint voice : output_->voices) {
        alSourcei(voice, AL_SOURCE_RELATIVE, AL_TRUE);
        alSourcef(voice, AL_REFERENCE_DISTANCE, fullLevelDistance);
        alSourcef(voice, AL_ROLLOFF_FACTOR, rollOff);
    }
    setMuted(false);
}

Audio::~Audio() = default;

Sound Audio::createSound(const Samples& samples) {
    Sound sound;
    if (output_) {
        sound.buffer_ = std::make_shared<Sound::Buffer>();
        const auto bytes = static_cast<ALsizei>(std::span(samples.values).size_bytes());
        alBufferData(sound.buffer_->name, samples.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                     samples.values.data(), bytes, samples.rate);
    }
    return sound;
}

AssetKind<Sound> Audio::soundKind() {
    const auto load = [this](AssetSource& source) -> Result<Sound> {
        const Result<SoundRecipe> recipe = source.parseKeyValues(parseSoundRecipe);
        if (!recipe) {
            return recipe.error();
        }
        return createSound(synthesize(*recipe));
    };
    return {load,
            [this] { return createSound(synthesize({.layers = {{.wave = Wave::Square}}, .peak = 0.2F})); }};
}

void Audio::setListeners(std::span<const Listener> listeners) {
    listeners_.assign(listeners.begin(), listeners.end());
}

void Audio::play(const Sound& sound, const Playback& playback) {
    if (!sound.buffer_) {
        return;
    }
    const glm::vec3 position =
        playback.position ? placeForNearest(listeners_, *playback.position) : glm::vec3(0);
    const int index = output_->takeVoice();
    const ALuint voice = output_->voices[index];
    output_->load(index, sound);
    alSource3f(voice, AL_POSITION, position.x, position.y, position.z - steadyingDistance);
    alSourcef(voice, AL_GAIN, playback.gain);
    alSourcef(voice, AL_PITCH, playback.pitch);
    alSourcePlay(voice);
}

void Audio::playMusic(const Sound& music, float fadeSeconds, float gain) {
    if (!output_) {
        return;
    }
    std::swap(output_->musicVoice, output_->oldMusicVoice);
    output_->load(output_->musicVoice, music);
    output_->musicGains = {output_->musicGains[1], gain};
    output_->fadeShare = 0;
    output_->fadeSeconds = fadeSeconds;
    advance(0);
    alSourcei(output_->voices[output_->musicVoice], AL_LOOPING, AL_TRUE);
    alSourcePlay(output_->voices[output_->musicVoice]);
}

void Audio::advance(float seconds) {
    if (!output_ || output_->fadeShare == 1) {
        return;
    }
    Output& output = *output_;
    output.fadeShare = output.fadeSeconds > 0 ? saturate(output.fadeShare + seconds / output.fadeSeconds) : 1;
    // The power of the two sums to 1, so the music does not dip.
    const glm::vec2 gains = output.musicGains * glm::sqrt(glm::vec2(1 - output.fadeShare, output.fadeShare));
    alSourcef(output.voices[output.oldMusicVoice], AL_GAIN, gains.x);
    alSourcef(output.voices[output.musicVoice], AL_GAIN, gains.y);
    if (output.fadeShare == 1) {
        output.load(output.oldMusicVoice, {});
    }
}

void Audio::setMuted(bool muted) {
    if (output_) {
        alListenerf(AL_GAIN, muted ? 0 : masterGain);
    }
}

} // namespace kiln
