#pragma once

#include "lava/sim/state.h"

namespace lava {

/// When a rollback moves a golem or a rock, it is drawn where it was, and glides to where it is.
class Corrections {
public:
    /// `corrected` takes the place of `shown`. The tick before is moved along with it, so that nothing seems
    /// to change its speed.
    void absorb(State& previous, const State& shown, const State& corrected);
    void advance(float seconds);

    /// What to add to each.
    glm::vec3 position(int seat) const { return golems_[seat].position; }
    float yaw(int seat) const { return golems_[seat].yaw; }
    glm::vec3 position(kiln::Handle rock) const {
        return rocks_[rock.index].rock == rock ? rocks_[rock.index].position : glm::vec3(0);
    }

private:
    struct GolemOffset {
        glm::vec3 position{};
        float yaw = 0;
    };
    struct RockOffset {
        kiln::Handle rock;
        glm::vec3 position{};
    };

    std::array<GolemOffset, maxSeats> golems_;
    std::array<RockOffset, maxRocks> rocks_;
};

} // namespace lava
