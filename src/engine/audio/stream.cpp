#include "engine/audio/stream.h"

#include "engine/core/assert.h"

#include <AL/al.h>
#include <AL/alc.h>

#include <algorithm>

namespace kiln {
namespace {

int deviceRate() {
    ALCint rate = 0;
    alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), ALC_FREQUENCY, 1, &rate);
    return rate > 0 ? rate : Samples::perSecond;
}

} // namespace

Stream::Stream(int rate) : resampler_(deviceRate(), rate) {
    alGenSources(1, &source_);
    alGenBuffers(maxChunks, buffers_.data());
    alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
}

Stream::~Stream() {
    alSourceStop(source_);
    alSourcei(source_, AL_BUFFER, 0);
    alDeleteSources(1, &source_);
    alDeleteBuffers(maxChunks, buffers_.data());
}

void Stream::append(std::span<const std::int16_t> values) {
    KILN_ASSERT(chunks_ < maxChunks);
    const ALuint buffer = buffers_[(oldest_ + chunks_) % maxChunks];
    values = resampler_.convert(values);
    alBufferData(buffer, AL_FORMAT_STEREO16, values.data(), static_cast<ALsizei>(values.size_bytes()),
                 resampler_.rate());
    alSourceQueueBuffers(source_, 1, &buffer);
    ++chunks_;
}

void Stream::update() {
    if (!started_) {
        return;
    }
    ALint state = 0;
    ALint played = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
    played = std::min(played, chunks_);
    if (played > 0) {
        std::array<ALuint, maxChunks> freed{};
        alSourceUnqueueBuffers(source_, played, freed.data());
        oldest_ = (oldest_ + played) % maxChunks;
        chunks_ -= played;
    }
    if (state == AL_STOPPED) {
        // A stopped source would count each new chunk as played.
        alSourceRewind(source_);
    } else if (state == AL_INITIAL && chunks_ >= chunksToStart) {
        alSourcePlay(source_);
    }
}

void Stream::start() {
    started_ = true;
    update();
}

void Stream::setGain(float gain) const {
    alSourcef(source_, AL_GAIN, gain);
}

} // namespace kiln
