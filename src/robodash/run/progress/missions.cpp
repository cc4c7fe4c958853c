#include "robodash/run/progress/missions.h"

namespace robodash {

FeatCounts FeatSpotter::spot(const Simulation& simulation) {
    using enum Event::Kind;
    constexpr float dashJumpPace = 1.15F;
    constexpr float armsReach = 3;
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    const std::span<const Event> events = simulation.events();
    FeatCounts counts{};
    const auto count = [&counts](Feat feat, bool done = true) {
        counts[static_cast<int>(feat)] += done ? 1 : 0;
    };
    counts[static_cast<int>(Feat::Chain)] = state.tally.chain;
    for (const Event& event : events) {
        switch (event.kind) {
        case Finished:
            count(Feat::Finish);
            break;
        case Stomped:
            // Only a robot's head throws it back up.
            count(Feat::Stomp, robot.runner.velocity.y > 0 && event.position == robot.runner.position);
            break;
        case Jumped:
            count(Feat::DashJump,
                  event.byPlayer && std::abs(robot.runner.velocity.x) > dashJumpPace * robot.gait.runSpeed);
            break;
        case Killed:
            count(Feat::AirKill, event.chain > 0 && !robot.runner.grounded());
            count(Feat::BlastKill, std::ranges::count(events, Exploded, &Event::kind) > 0);
            count(Feat::EliteKill, event.elite);
            break;
        case Blocked:
            count(Feat::Block,
                  glm::distance(event.position, robot.center()) < armsReach &&
                      (robot.works(Base::Shield) || robot.works(Base::Saw) || robot.works(Base::Magnet)));
            break;
        case Collected:
            count(Feat::StormScrap, event.doubled);
            break;
        case Outran:
            count(Feat::Outrun);
            break;
        case Cleared:
            count(Feat::SetPiece);
            break;
        case Bought:
            count(Feat::Upgrade, event.service == Service::Upgrade);
            count(Feat::Reroll, event.service == Service::Reroll);
            break;
        case Combined:
            count(Feat::Combo);
            break;
        case Hurt:
            hurtInSection_ = hurtInDuel_ = true;
            break;
        case Crossed:
            count(Feat::CleanSection, !std::exchange(hurtInSection_, false));
            break;
        case Challenged:
            hurtInDuel_ = false;
            break;
        case Vanquished:
            count(Feat::CleanGuardian, !hurtInDuel_);
            break;
        default:
            break;
        }
    }
    return counts;
}

} // namespace robodash
