#include "robodash/run/records.h"

#include "robodash/run/track.h"

namespace robodash {
namespace {

constexpr int largestRecord = std::numeric_limits<int>::max();

// A day that is yet to come was played by a wrong clock, and must not keep out the real ones.
std::int64_t rankOfDay(std::int64_t seed) {
    return seed > dailySeed(std::chrono::system_clock::now()) ? -1 : seed;
}

} // namespace

std::uint32_t dailySeed(std::chrono::system_clock::time_point now) {
    return seedOfDay(static_cast<int>(std::chrono::floor<std::chrono::days>(now).time_since_epoch().count()));
}

kiln::SavedFormat Records::format(Kind kind) {
    const auto record = [](const char* name) {
        return kiln::SavedKey::number(name, kiln::Merge::Highest, 0, largestRecord);
    };
    kiln::SavedKey day = record("daily seed");
    day.rank = rankOfDay;
    kiln::SavedKey dayDistance = record("daily distance");
    dayDistance.with = day.name;
    return {kind == Kind::Assisted ? "assisted.txt" : "records.txt",
            1,
            {record("distance"), record("score"), record("chain"), day, dayDistance}};
}

Records::Records(kiln::Storage& storage, const kiln::Log& log, Kind kind)
    : file_(storage, log, format(kind)) {
    load();
}

void Records::keep(const Tally& tally, std::optional<std::uint32_t> daily) {
    using kiln::concat;
    file_.set({{"distance", concat(tally.distance)},
               {"score", concat(tally.score())},
               {"chain", concat(tally.longestChain)}});
    if (daily) {
        file_.set({{"daily seed", concat(*daily)}, {"daily distance", concat(tally.distance)}});
    }
    reload();
}

void Records::reload() {
    file_.sync();
    load();
}

void Records::load() {
    const auto read = [this](std::string_view key) { return file_.integer(key, 0, largestRecord, 0); };
    bests_ = {read("distance"), read("score"), read("chain"), read("daily seed"), read("daily distance")};
}

} // namespace robodash
