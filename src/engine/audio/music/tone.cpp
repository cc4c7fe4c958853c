#include "engine/audio/music/tone.h"

#include "engine/audio/samples.h"

namespace kiln {
namespace {

constexpr float frameSeconds = 1.0F / Samples::perSecond;
constexpr float blockSeconds = MixBlock::frames * frameSeconds;
constexpr float slideSeconds = 0.035F;
// As a singer does, a note starts straight and then begins to waver.
constexpr float vibratoBegins = 0.12F;
constexpr float vibratoFull = 0.35F;
// 54 dB down.
constexpr float inaudible = 0.002F;
constexpr float pairSpread = 0.6F;

/// What is left, a block later, of something that falls to about a third in this time.
float shrink(float value, float seconds) {
    return value > -1e-5F && value < 1e-5F ? 0 : value * seconds / (seconds + blockSeconds);
}

/// For turns that are not negative.
float fraction(float turns) {
    return turns - static_cast<float>(static_cast<int>(turns));
}

/// Within 0.001 of the sine, for turns that are not negative.
float quickSine(float turns) {
    const float across = 1 - 2 * fraction(turns);
    const float parabola = 4 * across * (1 - std::abs(across));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// A saw whose edge is rounded over two samples, which removes most of its aliasing.
float smoothSaw(float phase, float step) {
    const float saw = 2 * phase - 1;
    if (phase < step) {
        const float left = 1 - phase / step;
        return saw + left * left;
    }
    if (phase > 1 - step) {
        const float gone = 1 + (phase - 1) / step;
        return saw - gone * gone;
    }
    return saw;
}

} // namespace

Tone::Tone(const Instrument& instrument, const Note& note, float seconds, float side, std::uint32_t seed)
    : instrument_(&instrument), heldSeconds_(std::max(seconds * instrument.hold, instrument.attack)),
      level_(instrument.gain * note.level * (side == 0 ? 1 : 0.7F)), body_(1),
      pitch_(static_cast<float>(note.pitch + instrument.transpose) + side * instrument.detune / 100),
      slide_(static_cast<float>(note.slide)), drop_(instrument.drop.x), noise_(seed) {
    const float angle = (std::clamp(instrument.pan + side * pairSpread, -1.0F, 1.0F) + 1) * pi / 4;
    panning_ = {std::cos(angle), std::sin(angle)};
    // A pair that began in step would make every attack twice as high as the note.
    if (side > 0) {
        phase_ = 0.25F;
        modulatorPhase_ = fraction(phase_ * instrument.ratio);
    }
}

void Tone::addTo(MixBlock& block) {
    MixBlock::Channel wave{};
    oscillate(wave, advancePitch());
    if (instrument_->shape == Instrument::Shape::Noise || instrument_->noise > 0) {
        addNoise(wave, instrument_->shape == Instrument::Shape::Noise ? 1 : instrument_->noise);
    }
    filter(wave);
    freshness_ = shrink(freshness_, instrument_->settle);

    float gain = gain_;
    gain_ = advanceEnvelope();
    const float gainStep = (gain_ - gain) / MixBlock::frames;
    const glm::vec3 sends(panning_, instrument_->echo);
    for (int frame = 0; frame < MixBlock::frames; ++frame) {
        gain += gainStep;
        const float value = wave[frame] * gain;
        block.left[frame] += value * sends.x;
        block.right[frame] += value * sends.y;
        block.echo[frame] += value * sends.z;
    }
}

float Tone::advanceEnvelope() {
    age_ += blockSeconds;
    if (age_ > heldSeconds_) {
        body_ = shrink(body_, instrument_->release);
    } else if (age_ > instrument_->attack) {
        body_ = instrument_->sustain + shrink(body_ - instrument_->sustain, instrument_->decay);
    }
    if (body_ < inaudible) {
        body_ = 0;
    }
    return loudness() * saturate(age_ / instrument_->attack);
}

float Tone::advancePitch() {
    const glm::vec2 vibrato = instrument_->vibrato;
    const float waver = vibrato.x * progress(age_, vibratoBegins, vibratoFull) * quickSine(age_ * vibrato.y);
    const float hertz = 440 * std::exp2((pitch_ + slide_ + drop_ + waver - 69) / 12);
    slide_ = shrink(slide_, slideSeconds);
    drop_ = shrink(drop_, instrument_->drop.y);
    return std::min(hertz * frameSeconds, 0.45F);
}

void Tone::oscillate(MixBlock::Channel& wave, float step) {
    const auto fill = [&wave, step, first = phase_](auto valueAt) {
        for (int frame = 0; frame < MixBlock::frames; ++frame) {
            const float turns = static_cast<float>(frame) * step;
            wave[frame] = valueAt(fraction(first + turns), turns);
        }
    };
    const float ratio = instrument_->ratio;
    switch (instrument_->shape) {
    case Instrument::Shape::Fm: {
        const float depth = glm::mix(instrument_->index.y, instrument_->index.x, freshness_) / tau;
        // Two whole turns keep the phase positive at the greatest depth.
        fill([depth, ratio, modulator = modulatorPhase_](float phase, float turns) {
            return quickSine(2 + phase + depth * quickSine(modulator + turns * ratio));
        });
        break;
    }
    case Instrument::Shape::Pulse:
        fill([step, duty = instrument_->duty](float phase, float) {
            return smoothSaw(fraction(phase + duty), step) - smoothSaw(phase, step);
        });
        break;
    case Instrument::Shape::Saw:
        fill([step](float phase, float) { return smoothSaw(phase, step); });
        break;
    case Instrument::Shape::Triangle:
        fill([](float phase, float) { return 4 * std::abs(phase - 0.5F) - 1; });
        break;
    case Instrument::Shape::Noise:
        break;
    }
    phase_ = fraction(phase_ + MixBlock::frames * step);
    modulatorPhase_ = fraction(modulatorPhase_ + MixBlock::frames * step * ratio);
}

void Tone::addNoise(MixBlock::Channel& wave, float amount) {
    for (float& value : wave) {
        noise_ = noise_ * 1'664'525U + 1'013'904'223U;
        value += amount * static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31F;
    }
}

// A two-pole state-variable low-pass, which stays stable while it sweeps, and then a one-pole high-pass.
void Tone::filter(MixBlock::Channel& wave) {
    constexpr float damping = 1.2F;
    const float cutoff = glm::mix(instrument_->lowPass.y, instrument_->lowPass.x, freshness_);
    const float warp = std::tan(pi * cutoff * frameSeconds);
    const float keep = 1 / (1 + warp * (warp + damping));
    const float turn = tau * instrument_->highPass * frameSeconds;
    const float follow = turn / (turn + 1);
    float bandState = band_;
    float lowState = low_;
    float rumble = rumble_;
    for (float& value : wave) {
        const float band = keep * bandState + keep * warp * (value - lowState);
        const float low = lowState + warp * band;
        bandState = 2 * band - bandState;
        lowState = 2 * low - lowState;
        rumble += (low - rumble) * follow;
        value = low - rumble;
    }
    band_ = bandState;
    low_ = lowState;
    rumble_ = rumble;
}

} // namespace kiln
