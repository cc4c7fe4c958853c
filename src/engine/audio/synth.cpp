#include "engine/audio/synth.h"

#include "engine/core/fields.h"
#include "engine/core/random.h"
#include "engine/core/text.h"

#include <array>
#include <utility>

namespace kiln {
namespace {

constexpr std::size_t maxLayers = 32;
constexpr float sampleRate = Samples::perSecond;

Result<SoundLayer> parseLayer(std::string_view text) {
    constexpr std::array<std::string_view, 5> waves = {"sine", "triangle", "square", "saw", "noise"};
    constexpr Fields::Range audible{10, sampleRate / 2};
    const SoundLayer usual;
    Fields fields(text);
    const SoundLayer layer{.wave = static_cast<Wave>(fields.choice("wave", waves)),
                           .pitch = fields.pair("pitch", audible),
                           .lowPass = fields.pair("lowpass", audible, usual.lowPass),
                           .start = fields.number("start", {0, 10}, usual.start),
                           .length = fields.number("length", {0.01F, 10}),
                           .attack = fields.number("attack", {0.001F, 10}, usual.attack),
                           .fade = fields.number("fade", {0.2F, 20}, usual.fade),
                           .gain = fields.number("gain", {0, 10}, usual.gain)};
    if (const Result<> read = fields.finish(); !read) {
        return read.error();
    }
    return layer;
}

float waveAt(Wave wave, float phase, float noise) {
    switch (wave) {
    case Wave::Sine:
        return std::sin(tau * phase);
    case Wave::Triangle:
        return 4 * std::abs(phase - 0.5F) - 1;
    case Wave::Square:
        return phase < 0.5F ? 1 : -1;
    case Wave::Saw:
        return 2 * phase - 1;
    case Wave::Noise:
        break;
    }
    return noise;
}

/// From 1 to 0 along a power curve, in short straight lines: a power costs more than all the rest of a
/// sample.
class Fade {
public:
    Fade(std::size_t samples, float power)
        : samples_(static_cast<float>(samples)), left_(samples), power_(power) {}

    /// Once for each of the samples.
    float next() {
        constexpr std::size_t longestLine = 16;
        if (left_ == leftAfterLine_) {
            const std::size_t line = std::min(left_, longestLine);
            leftAfterLine_ -= line;
            const float goal = std::pow(static_cast<float>(leftAfterLine_) / samples_, power_);
            slope_ = (goal - level_) / static_cast<float>(line);
        }
        left_ -= 1;
        return std::exchange(level_, level_ + slope_);
    }

private:
    float samples_;
    std::size_t left_;
    std::size_t leftAfterLine_ = left_;
    float power_;
    float level_ = 1;
    float slope_ = 0;
};

void mixLayer(const SoundLayer& layer, Random& random, std::vector<float>& mix) {
    const auto first = static_cast<std::size_t>(layer.start * sampleRate);
    const auto count = static_cast<std::size_t>(layer.length * sampleRate);
    mix.resize(std::max(mix.size(), first + count));

    // Pitch and filter glide by a constant ratio, which the ear hears as a straight line.
    const auto glide = [count](glm::vec2 hertz) {
        return std::pow(hertz.y / hertz.x, 1 / static_cast<float>(count));
    };
    const float pitchGlide = glide(layer.pitch);
    const float filterGlide = glide(layer.lowPass);
    float phaseStep = layer.pitch.x / sampleRate;
    float cutoff = tau * layer.lowPass.x / sampleRate;
    float phase = 0;
    float noise = 0;
    std::array<float, 2> filtered{};
    Fade fade(count, layer.fade);
    for (std::size_t index = 0; index < count; ++index) {
        phase += phaseStep;
        if (phase >= 1) {
            phase -= 1;
            noise = random.between(-1, 1);
        }
        const float follow = cutoff / (cutoff + 1);
        filtered[0] += (waveAt(layer.wave, phase, noise) - filtered[0]) * follow;
        filtered[1] += (filtered[0] - filtered[1]) * follow;
        const float seconds = static_cast<float>(index) / sampleRate;
        const float envelope = saturate(seconds / layer.attack) * fade.next();
        mix[first + index] += filtered[1] * envelope * layer.gain;
        phaseStep *= pitchGlide;
        cutoff *= filterGlide;
    }
}

} // namespace

Result<SoundRecipe> parseSoundRecipe(const KeyValueFile& file, std::vector<std::string>& warnings) {
    warnings = file.audit(std::array<std::string_view, 1>{"peak"}, std::array<std::string_view, 1>{"layer"});
    SoundRecipe recipe;
    if (const KeyValue* entry = file.find("peak")) {
        const Result<float> peak = parseNumber(entry->value, 0, 1);
        if (!peak) {
            return file.errorAt(entry->line, peak.error().message);
        }
        recipe.peak = *peak;
    }
    for (const KeyValue& entry : file.entries()) {
        if (!equalIgnoringCase(entry.key, "layer")) {
            continue;
        }
        const Result<SoundLayer> layer = parseLayer(entry.value);
        if (!layer) {
            return file.errorAt(entry.line, layer.error().message);
        }
        if (recipe.layers.size() == maxLayers) {
            return file.errorAt(entry.line, concat("a sound has at most ", maxLayers, " layers"));
        }
        recipe.layers.push_back(*layer);
    }
    if (recipe.layers.empty()) {
        return file.errorAt(1, "a sound needs at least one \"layer\"");
    }
    return recipe;
}

Samples synthesize(const SoundRecipe& recipe) {
    std::vector<float> mix;
    Random random;
    for (const SoundLayer& layer : recipe.layers) {
        mixLayer(layer, random, mix);
    }
    float loudest = 1e-6F;
    for (const float value : mix) {
        loudest = std::max(loudest, std::abs(value));
    }
    Samples samples;
    samples.values.reserve(mix.size());
    for (const float value : mix) {
        samples.values.push_back(static_cast<std::int16_t>(value / loudest * recipe.peak * INT16_MAX));
    }
    return samples;
}

} // namespace kiln
