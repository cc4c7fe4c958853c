#include "robodash/run/progress/suspended_runs.h"

#include <chrono>
#include <random>

namespace robodash {
namespace {

using RunId = SuspendedRuns::Id;

// A run's stage only ever rises: it is twice its section, and one more once it has ended there.
constexpr std::string_view stagePrefix = "stage ";

std::string stageKey(RunId id) {
    return kiln::concat(stagePrefix, id);
}
std::string runKey(RunId id) {
    return kiln::concat("run ", id);
}

/// The newest first.
std::vector<RunId> idsIn(const kiln::SavedValues& values) {
    std::vector<RunId> ids;
    for (const auto& [key, value] : values) {
        if (key.starts_with(stagePrefix)) {
            const kiln::Result<RunId> id =
                kiln::parseInteger(key.substr(stagePrefix.size()), 0, INT64_MAX / 2);
            if (id && key == stageKey(*id)) {
                ids.push_back(*id);
            }
        }
    }
    std::ranges::sort(ids, std::greater());
    return ids;
}

// A run that has ended is remembered for a long while, or a stale copy of the file would bring it back.
void forgetOldRuns(kiln::SavedValues& values) {
    constexpr int mostSuspended = 50;
    constexpr int mostEnded = 500;
    constexpr int firstJunction = 4;
    int suspended = 0;
    int ended = 0;
    for (const std::vector<RunId> ids = idsIn(values); const RunId id : ids) {
        const bool begun =
            static_cast<bool>(kiln::parseInteger(values[stageKey(id)].text, firstJunction, INT32_MAX));
        const bool wanted = !begun                        ? id == ids.front()
                            : values.contains(runKey(id)) ? ++suspended <= mostSuspended
                                                          : ++ended <= mostEnded;
        if (!wanted) {
            values.erase(stageKey(id));
            values.erase(runKey(id));
        }
    }
}

} // namespace

kiln::SavedFormat SuspendedRuns::format() {
    kiln::SavedKey run = kiln::SavedKey::parsed("run *", SavedRun::parse);
    run.with = "stage *";
    return {.name = "runs.txt",
            .keys = {kiln::SavedKey::number("stage *", kiln::Merge::Highest, 0, INT32_MAX), run},
            .prune = forgetOldRuns};
}

SuspendedRuns::SuspendedRuns(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {
    reload();
}

SuspendedRuns::Id SuspendedRuns::newId() const {
    using namespace std::chrono;
    const std::vector<Id> ids = idsIn(file_.values());
    const Id now = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
    // Two tabs may read the same clock, and a clock may have been set back.
    return std::max(now, ids.empty() ? 0 : ids.front()) + 1 + std::random_device()() % 1000;
}

void SuspendedRuns::keep(Id id, const SavedRun& run) {
    file_.set({{stageKey(id), kiln::concat(2 * run.checkpoint.section)}, {runKey(id), run.format()}});
    reload();
}

void SuspendedRuns::end(Id id, int section) {
    file_.set(stageKey(id), kiln::concat(2 * section + 1));
    reload();
}

void SuspendedRuns::reload() {
    file_.sync();
    entries_.clear();
    for (const Id id : idsIn(file_.values())) {
        if (const auto run = file_.parsed(runKey(id), SavedRun::parse, std::optional<SavedRun>())) {
            entries_.push_back({id, *run});
        }
    }
    std::ranges::stable_sort(entries_, std::greater(), [this](const Entry& entry) {
        return std::pair(entry.run.checkpoint.section > 1, file_.values().at(runKey(entry.id)).changed);
    });
}

} // namespace robodash
