#include "robodash/run/run.h"

#include "engine/core/hash.h"
#include "robodash/sim/shop.h"

namespace robodash {
namespace {

std::string labelOf(const Part& part) {
    return kiln::concat(nameOf(part.base), " ", part.model);
}

kiln::JsonObject describePlayer(const State& state, std::string_view kind) {
    const Player& player = state.player;
    const Robot& robot = player.robot;
    const Build& build = robot.design.build;
    const glm::vec2 position = glm::vec2(state.origin) + robot.runner.position;
    const Loot* offer = state.offer();
    kiln::JsonObject seat;
    seat.text("kind", kind)
        .flag("alive", player.alive())
        .numbers("position", std::array{position.x, position.y})
        .numbers("aim", std::array{robot.aim.x, robot.aim.y})
        .flag("grounded", robot.runner.grounded())
        .integer("health", player.health())
        .integer("cells", player.cells())
        .integer("dashesUsed", robot.runner.dashesUsed)
        .integer("leftUses", robot.arms[0].uses)
        .integer("rightUses", robot.arms[1].uses)
        .text("legs", labelOf(build.legs))
        .text("leftArm", labelOf(build.arms[0]))
        .text("rightArm", labelOf(build.arms[1]))
        .text("battery", labelOf(build.battery))
        .text("offer", player.service     ? std::string(nameOf(*player.service))
                       : offer == nullptr ? ""
                       : offer->part      ? labelOf(*offer->part)
                                          : "kit");
    return seat;
}

void describeProgress(const State& state, int section, kiln::JsonObject& status) {
    status.text("hash", kiln::formatHash(hashOf(state)))
        .integer("rules", rulesVersion)
        .integer("distance", state.tally.distance)
        .integer("section", section)
        .text("zone", zoneNames[indexOf(zoneOf(section))]);
}

} // namespace

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets) {
    const auto load = [](kiln::AssetSource& source) { return source.parseKeyValues(parseTuning); };
    return assets.get<Tuning>("assets/robodash/tuning.txt", {load, builtInTuning});
}

Run::Run(const RunRules& rules, const Checkpoint& from, Controller& controller, bool autopilot,
         std::vector<Rival> rivals)
    : rules_(rules), simulation_(rules, from), log_(from), controller_(controller),
      rivals_(std::move(rivals)) {
    if (autopilot) {
        pilot_.emplace();
    }
}

void Run::tick() {
    const bool alive = !over();
    const Command command = script_ != nullptr ? script_->after(state().tick)
                            : pilot_           ? pilot_->command(simulation_)
                                               : controller_.takeCommand(simulation_);
    simulation_.tick(command);
    if (alive) {
        log_.add(command, simulation_);
    }
}

std::unique_ptr<Run> Run::flashBackTo(int tick) const {
    auto again = std::make_unique<Run>(rules_, log_.checkpointBefore(tick), controller_, false);
    again->script_ = &log_;
    return again;
}

void Run::describe(kiln::JsonObject& status) const {
    const std::optional<Cause> cause = state().player.killedBy;
    const std::string_view kind = pilot_ ? "bot" : controller_.seatKind();
    const Robot* guardian = state().guardian();
    const Section& section = simulation_.stage().section;
    const bool inSetPiece =
        section.setPiece && section.setPiece->covers(state().player.robot.runner.position.x);
    describeProgress(state(), simulation_.stage().section.number, status);
    status.integer("seed", simulation_.rules().seed)
        .text("rule", nameOf(simulation_.rules().twist))
        .text("robot", nameOf(simulation_.rules().starter))
        .flag("assisted", simulation_.rules().assists.any())
        .integer("score", state().tally.score())
        .integer("scrap", state().tally.scrapHeld)
        .number("stormGap", state().stormGap())
        .text("surge", surgeNames[static_cast<int>(state().storm.surge)])
        .text("exit", !state().exitTaken           ? ""
                      : section.lane == Lane::High ? "high"
                                                   : "low")
        .text("setPiece", inSetPiece ? nameOf(section.setPiece->kind) : "")
        .integer("chain", state().tally.chain)
        .integer("kills", state().tally.kills)
        .text("cause", cause ? causeNames[static_cast<int>(*cause)] : "")
        .integer("guardians", state().tally.guardians)
        .integer("guardianHealth", guardian != nullptr ? static_cast<int>(std::ceil(guardian->health)) : 0)
        .objects("seats", std::array{describePlayer(state(), kind)});
    for (const Rival& rival : rivals_) {
        if (const std::optional<Rival::Sighting> seen = rival.sight(simulation_)) {
            const glm::vec2 feet = glm::vec2(state().origin) + seen->robot.runner.position;
            if (rival.kind == Rival::Kind::Best) {
                status.numbers("bestGhost", std::array{feet.x, feet.y});
            }
            if (rival.kind == Rival::Kind::Friend) {
                status.numbers("friendsGhost", std::array{feet.x, feet.y});
            }
            if (&rival == &rivals_.back()) {
                status.numbers("ghost", std::array{feet.x, feet.y});
            }
        }
    }
}

void Run::describeNone(kiln::JsonObject& status) {
    describeProgress({}, 1, status);
    status.objects("seats", {});
}

} // namespace robodash
