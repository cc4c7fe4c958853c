#pragma once

#include "engine/audio/music/instrument.h"
#include "engine/audio/music/pattern.h"

#include <array>

namespace kiln {

/// One millisecond of music being mixed. Notes start, and envelopes and pitches move, once a block.
struct MixBlock {
    static constexpr int frames = 32;
    using Channel = std::array<float, frames>;

    Channel left{};
    Channel right{};
    /// What is sent to the echo.
    Channel echo{};
};

/// One sounding note: an oscillator, two filters and an envelope.
class Tone {
public:
    /// Silent.
    Tone() = default;
    /// `side` is -1 or 1 for one of a detuned pair, or else 0. The instrument must outlive the tone.
    Tone(const Instrument& instrument, const Note& note, float seconds, float side, std::uint32_t seed);

    /// Above 0 until it has died away.
    float loudness() const { return level_ * body_; }
    void addTo(MixBlock& block);

private:
    float advanceEnvelope();
    float advancePitch();
    void oscillate(MixBlock::Channel& wave, float step);
    void addNoise(MixBlock::Channel& wave, float amount);
    void filter(MixBlock::Channel& wave);

    const Instrument* instrument_ = nullptr;
    float age_ = 0;
    float heldSeconds_ = 0;
    float level_ = 0;
    /// The envelope but for its attack.
    float body_ = 0;
    float gain_ = 0;
    glm::vec2 panning_{};

    /// In semitones.
    float pitch_ = 0;
    float slide_ = 0;
    float drop_ = 0;
    /// From 1 when struck to 0 once settled.
    float freshness_ = 1;

    float phase_ = 0;
    float modulatorPhase_ = 0;
    std::uint32_t noise_ = 0;
    float band_ = 0;
    float low_ = 0;
    float rumble_ = 0;
};

} // namespace kiln
