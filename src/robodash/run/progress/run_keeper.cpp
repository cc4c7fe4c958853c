#include "robodash/run/progress/run_keeper.h"

namespace robodash {
namespace {

Track trackOf(const RunRules& rules) {
    return {rules.seed, rules.twist};
}

} // namespace

RunKeeper::RunKeeper(Profile& profile, const Simulation& simulation, bool daily,
                     std::optional<SuspendedRuns::Id> resumed)
    : profile_(profile), simulation_(simulation), daily_(daily),
      id_(resumed ? *resumed : profile.suspended.newId()), hadBefore_(unlockedBy(profile.totals())),
      recorder_(simulation, resumed ? profile.ghosts.find(Rival::Kind::Last, trackOf(simulation.rules()),
                                                          simulation.rules().assists.any())
                                    : std::nullopt),
      counted_(simulation.state().tally), ghostSavedAt_(simulation.state().tick) {
    profile_.workshop.add({.runs = resumed ? 0 : 1});
    saveCheckpoint();
}

bool RunKeeper::note() {
    missionDone_.reset();
    if (ended_) {
        return false;
    }
    const auto happened = [this](Event::Kind kind) {
        return std::ranges::count(simulation_.events(), kind, &Event::kind) > 0;
    };
    recorder_.record(simulation_);
    profile_.journal.note(simulation_);
    missionDone_ = profile_.workshop.advance(spotter_.spot(simulation_));
    if (happened(Event::Kind::Died)) {
        giveUp();
    } else if (happened(Event::Kind::Crossed)) {
        saveCheckpoint();
        save();
    } else if (missionDone_ || profile_.journal.hasUnsavedFinds() || happened(Event::Kind::Vanquished)) {
        saveResults();
    } else {
        return false;
    }
    return true;
}

void RunKeeper::save() {
    saveResults();
    if (const int tick = simulation_.state().tick; !ended_ && std::exchange(ghostSavedAt_, tick) != tick) {
        profile_.ghosts.keep(recorder_.ghost(), simulation_.rules().assists.any());
    }
}

void RunKeeper::giveUp() {
    profile_.suspended.end(id_, simulation_.checkpoint().section);
    save();
    ended_ = true;
}

void RunKeeper::saveCheckpoint() {
    const RunRules& rules = simulation_.rules();
    profile_.suspended.keep(id_,
                            {trackOf(rules), rules.starter, rules.assists, daily_, simulation_.checkpoint()});
}

void RunKeeper::saveResults() {
    const RunRules& rules = simulation_.rules();
    const Tally& tally = simulation_.state().tally;
    profile_.workshop.add({.metres = tally.distance - counted_.distance,
                           .kills = tally.kills - counted_.kills,
                           .scrap = tally.scrapFound - counted_.scrapFound});
    counted_ = tally;
    profile_.workshop.save();
    profile_.journal.save();
    profile_.recordsFor(rules.assists).keep(tally, daily_ ? std::optional(rules.seed) : std::nullopt);
    if (daily_) {
        profile_.dailies.keep(rules.seed, tally.distance, rules.assists.any());
    }
}

} // namespace robodash
