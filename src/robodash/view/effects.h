#pragma once

#include "robodash/sim/event.h"
#include "robodash/sim/state.h"
#include "robodash/view/art.h"
#include "robodash/view/particles.h"

namespace robodash {

/// What events look like: particles, and the shaking of the picture.
class Effects {
public:
    explicit Effects(const Art& art) : art_(art) {}

    void show(const Event& event);
    /// Once a tick: what the robots and shots leave behind them.
    void trail(const State& state);
    /// The last explosion of a guardian of this size.
    void wreck(glm::vec2 center, glm::vec2 size);
    void advance(float seconds);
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
    const kiln::Animation* look(std::string_view name) const { return &art_.robots->animation(name); }
    glm::vec2 anyDirection() { return heading(random_.between(0, kiln::tau)); }
    void jolt(float strength) { jolt_ = std::max(jolt_, strength); }

    void dust(glm::vec2 position, int count, glm::vec2 drift);
    void sparks(glm::vec2 position, glm::vec2 direction, int count, glm::vec4 color);
    void debris(glm::vec2 position, int count, glm::vec4 color);
    void flash(glm::vec2 position, float size, glm::vec4 color);
    void ring(glm::vec2 position, float radius, glm::vec4 color);
    void blast(glm::vec2 position, float radius);
    void lightning(glm::vec2 from, glm::vec2 to);
    void fired(const Event& event);
    void sprung(glm::vec2 base, Zone zone);

    const Art& art_;
    Particles particles_;
    kiln::Random random_;
    bool shakes_ = true;
    bool flashes_ = true;
    float jolt_ = 0;
    float seconds_ = 0;
};

} // namespace robodash
