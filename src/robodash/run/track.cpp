#include "robodash/run/track.h"

#include <chrono>

namespace robodash {

Track Track::of(std::uint32_t seed) {
    constexpr int dailyTwists = twistNames.size() - 1;
    const std::optional<int> day = dayOf(seed);
    return {seed, day ? static_cast<Twist>(1 + *day % dailyTwists) : Twist::None};
}

kiln::Result<Track> Track::parse(std::string_view text) {
    const kiln::Result<std::int64_t> seed = kiln::parseInteger(kiln::takeWord(text), 0, UINT32_MAX);
    const kiln::Result<int> twist = kiln::parseChoice(text, twistNames);
    if (!seed || !twist) {
        return seed ? twist.error() : seed.error();
    }
    return Track{static_cast<std::uint32_t>(*seed), static_cast<Twist>(*twist)};
}

std::optional<int> dayOf(std::uint32_t seed) {
    using namespace std::chrono;
    if (seed < 20'000'000 || seed >= 30'000'000) {
        return std::nullopt;
    }
    const year_month_day date(year(static_cast<int>(seed / 10'000)), month(seed / 100 % 100),
                              day(seed % 100));
    return date.ok() ? std::optional(static_cast<int>(sys_days(date).time_since_epoch().count()))
                     : std::nullopt;
}

std::uint32_t seedOfDay(int day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
           static_cast<unsigned>(date.day());
}

} // namespace robodash
