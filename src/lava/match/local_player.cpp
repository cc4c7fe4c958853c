#include "lava/match/local_player.h"

namespace lava {

void LocalPlayer::read(const kiln::Controls& controls, const kiln::Preferences& preferences,
                       const Seat& owner, const Snapshot& snapshot, float seconds) {
    KILN_ASSERT(owner.device);
    const bool assisted = preferences.isOn(preference::aimAssist, owner.profile);
    // Keys cannot look up or down, so even without the assist they are helped with that.
    const glm::vec2 pull =
        aimAssistPull(snapshot.state, snapshot.stage->tuning, seat_) * glm::vec2(assisted ? 1 : 0, 1);
    controller_.read(
        controls, *owner.device, seconds,
        {.sensitivity = static_cast<float>(preferences.get(preference::sensitivity, owner.profile)) / 100,
         .inverted = preferences.isOn(preference::invert, owner.profile),
         .rate = assisted ? aimAssistRate(snapshot.state, seat_) : 1,
         .pull = pull});
}

} // namespace lava
