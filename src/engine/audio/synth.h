#pragma once

#include "engine/audio/samples.h"
#include "engine/core/key_value.h"
#include "engine/core/math.h"

#include <vector>

namespace kiln {

enum class Wave { Sine, Triangle, Square, Saw, Noise };

/// One voice of a sound effect. Times are in seconds; pairs are hertz at the start and at the end.
struct SoundLayer {
    Wave wave = Wave::Sine;
    /// For noise, how often a new value is drawn.
    glm::vec2 pitch{440};
    glm::vec2 lowPass{12'000};
    float start = 0;
    float length = 0.2F;
    float attack = 0.003F;
    /// The fade is the time left raised to this power: 1 is a slope, 5 a knock.
    float fade = 2;
    float gain = 1;
};

struct SoundRecipe {
    std::vector<SoundLayer> layers;
    /// The loudest sample, from 0 to 1.
    float peak = 0.5F;
};

/// The format is in docs/formats.md.
Result<SoundRecipe> parseSoundRecipe(const KeyValueFile& file, std::vector<std::string>& warnings);

Samples synthesize(const SoundRecipe& recipe);

} // namespace kiln
