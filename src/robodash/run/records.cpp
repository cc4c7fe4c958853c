#include "robodash/run/records.h"

namespace robodash {
namespace {

constexpr int formatVersion = 1;
constexpr std::array<std::string_view, 5> keys = {"distance", "score", "chain", "daily seed",
                                                  "daily distance"};
constexpr std::array<int Bests::*, keys.size()> fields = {&Bests::distance, &Bests::score, &Bests::chain,
                                                          &Bests::day, &Bests::dayDistance};

} // namespace

std::uint32_t dailySeed(std::chrono::system_clock::time_point now) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(now));
    return static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
           static_cast<unsigned>(date.day());
}

Records::Records(kiln::Storage& storage, const kiln::Log& log)
    : file_(storage, log, "records.txt", formatVersion, keys) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        bests_.*fields[index] = file_.integer(keys[index], 0, std::numeric_limits<int>::max(), 0);
    }
}

void Records::keep(const Tally& tally, std::optional<std::uint32_t> daily) {
    const Bests before = bests_;
    bests_.distance = std::max(bests_.distance, tally.distance);
    bests_.score = std::max(bests_.score, tally.score());
    bests_.chain = std::max(bests_.chain, tally.longestChain);
    if (daily) {
        bests_.dayDistance = std::max(bests_.distanceOn(*daily), tally.distance);
        bests_.day = static_cast<int>(*daily);
    }
    // A value that could not be read stays in the file until it is bettered.
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (bests_.*fields[index] != before.*fields[index]) {
            file_.set(keys[index], std::to_string(bests_.*fields[index]));
        }
    }
    file_.save();
}

} // namespace robodash
