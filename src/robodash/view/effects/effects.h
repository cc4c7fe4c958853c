#pragma once

#include "engine/assets/effect_recipes.h"
#include "engine/core/random.h"
#include "robodash/view/art.h"
#include "robodash/view/effects/emitter.h"
#include "robodash/view/effects/particles.h"

namespace robodash {

/// Where and how one effect is shown.
struct EffectSpawn {
    glm::vec2 at{};
    glm::vec2 along{};
    float scale = 1;
    glm::vec4 tint{1};
};

/// Turns the recipes of assets/robodash/effects.txt into particles, and into the shaking of the picture.
class Effects {
public:
    Effects(kiln::AssetCache& assets, const Art& art);

    void spawn(std::string_view name, const EffectSpawn& spawn);
    void advance(float seconds);
    /// As the origin moves.
    void shift(glm::vec2 offset) { particles_.shift(offset); }
    /// Also after the art has been reloaded.
    void clear();
    void draw(kiln::SpriteBatch& batch) const { particles_.draw(batch); }

    void allow(bool shake, bool flashes) {
        shakes_ = shake;
        flashes_ = flashes;
    }
    /// To add to the camera's position.
    glm::vec2 shake() const;

private:
    void play(std::string_view name, const EffectSpawn& spawn, int depth);
    void emit(const Emitter& emitter, const EffectSpawn& spawn, int depth);
    void addSprite(const Emitter& emitter, const EffectSpawn& spawn, glm::vec2 astray);
    void addBolt(const Emitter& emitter, const EffectSpawn& spawn);
    glm::vec2 anyDirection() { return heading(random_.between(0, kiln::tau)); }
    float within(glm::vec2 range) { return range.x == range.y ? range.x : random_.between(range.x, range.y); }

    kiln::Asset<kiln::EffectRecipes<Emitter>> recipes_;
    const Art& art_;
    Particles particles_;
    kiln::Random random_;
    /// What the current spawn may still emit, which bounds recipes that call one another.
    int budget_ = 0;
    bool shakes_ = true;
    bool flashes_ = true;
    float jolt_ = 0;
    float seconds_ = 0;
};

} // namespace robodash
