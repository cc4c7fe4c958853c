#include "lava/sim/arena/arena_generator.h"

#include "engine/core/text.h"
#include "lava/sim/arena/arena_file.h"

namespace lava {
namespace {

struct Biome {
    std::string_view colours;
    std::array<std::string_view, 3> props;
    std::string_view surroundings;
};

constexpr auto biomes = std::to_array<Biome>({
    {"ground #86c94a rim #fbe9b0 cliff #96705c leaves #ffb347 crystal #ff7ad0",
     {"tree", "boulder", "toadstool"},
     "caldera"},
    {"ground #f0cf8a rim #fff6dc cliff #b8704c leaves #58b860 crystal #58e0e0",
     {"cactus", "statue", "palm"},
     "city"},
    {"ground #5cc4b0 rim #e8fff0 cliff #5a6484 leaves #ff7a9c crystal #ffe066",
     {"toadstool", "crystal", "pine"},
     "cavern"},
    {"ground #d4dff4 rim #7c8cc0 cliff #7c6c88 leaves #5cc8b0 crystal #b98cff",
     {"pine", "column", "brazier"},
     "glacier"},
});

/// Lays out one quarter, along +z and on the diagonal beside it. Every line has four copies.
class Architect {
public:
    explicit Architect(std::uint32_t seed) : random_(seed), biome_(random_.pick(biomes)) {
        line("name", "arena.random");
        line("colours", biome_.colours);
        line("surroundings", biome_.surroundings);
    }

    std::string describe() {
        layMiddle();
        layHomes();
        layCorners();
        return std::move(text_);
    }

private:
    template <class... Words>
    void line(std::string_view key, const Words&... words) {
        text_ += kiln::concat('"', key, "\" = \"", words..., "\"\n");
    }
    template <class... Words>
    void around(std::string_view key, const Words&... words) {
        line(key, words..., " copies 4");
    }
    /// In tenths, which read back as they were written.
    static float rounded(float value) { return std::round(value * 10) / 10; }
    float roll(float low, float high) { return rounded(random_.between(low, high)); }
    void prop(float x, float z) {
        around("prop", "model ", random_.pick(biome_.props), " at ", rounded(x), " ", rounded(z));
    }

    void layMiddle() {
        height_ = roll(0, 1.4F);
        const int kind = random_.below(3);
        radius_ = kind == 0 ? roll(8.5F, 10) : roll(6.5F, 8.5F);
        if (kind == 0) {
            line("ring", "at 0 ", height_, " 0 inner ", roll(2, 3), " outer ", radius_, " sides 8");
        } else {
            line("island", "at 0 ", height_, " 0 radius ", radius_, " sides ", 8 + 4 * random_.below(2),
                 " rings 1");
        }
        if (kind == 1) {
            line("geyser", "at 0 0");
        }
        around("pickup", "at 0 ", rounded(radius_ * 0.6F));
        if (random_.chance(0.7F)) {
            prop(radius_ * 0.5F, radius_ * 0.5F);
        }
    }

    // Each golem's own island, and the way from it to the middle.
    void layHomes() {
        const float size = roll(4.2F, 5);
        const int way = random_.below(radius_ > 8.5F ? 2 : 3);
        const float gap = way == 0 ? roll(0.4F, 1.2F) : way == 1 ? roll(2, 3) : roll(4.2F, 4.6F);
        const float height = rounded(std::max(0.0F, height_ + roll(-0.8F, 0.8F)));
        home_ = rounded(radius_ + gap + size - 1);
        around("island", "at 0 ", height, " ", home_, " radius ", size, " sides 8");
        if (way == 1) {
            around("bridge", "from 0 ", height_, " ", rounded(radius_ * 0.85F), " to 0 ", height, " ",
                   rounded(home_ - size * 0.8F), " width ", roll(3.2F, 4.5F));
        } else if (way == 2) {
            around("island", "at 0 ", rounded((height + height_) / 2), " ", rounded(radius_ + gap / 2 - 0.4F),
                   " radius 1.6 sides 6");
        }
        around("spawn", "at 0 ", home_);
        prop(random_.chance(0.5F) ? 2 : -2, home_ + size * 0.45F);
    }

    void layCorners() {
        const float size = roll(3, 3.6F);
        const float across = rounded((radius_ + size + roll(0.5F, 1.2F)) * 0.7071F);
        const auto manners = std::to_array<std::string_view>({"", " bob 1.3 6", " brittle 1.5"});
        const std::string_view manner = random_.pick(manners);
        around("island", "at ", across, " ", height_, " ", across, " radius ", size, " sides 7", manner);
        around(manner.empty() && random_.chance(0.5F) ? "geyser" : "pickup", "at ", across, " ", across);
    }

    kiln::Random random_;
    Biome biome_;
    std::string text_;
    /// Of the middle.
    float height_ = 0;
    float radius_ = 0;
    /// How far out the spawns are.
    float home_ = 0;
};

} // namespace

std::string describeRandomArena(std::uint32_t seed) {
    return Architect(seed).describe();
}

Arena generateArena(std::uint32_t seed) {
    std::vector<std::string> warnings;
    return *parseArena(*kiln::KeyValueFile::parse("generated arena", describeRandomArena(seed)), warnings);
}

} // namespace lava
