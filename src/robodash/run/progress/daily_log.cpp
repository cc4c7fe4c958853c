#include "robodash/run/progress/daily_log.h"

#include "robodash/run/track.h"

namespace robodash {
namespace {

// They share their first word, so that the file is in the order of the dates.
std::string dayKey(std::uint32_t seed, bool assisted) {
    return kiln::concat("day ", seed, assisted ? " assisted" : "");
}

void forgetOldDays(kiln::SavedValues& values) {
    constexpr std::size_t mostEntries = 4000;
    for (auto day = values.lower_bound("day ");
         values.size() > mostEntries && day != values.end() && day->first.starts_with("day ");) {
        day = values.erase(day);
    }
}

} // namespace

Medal medalFor(int distance) {
    return static_cast<Medal>(std::ranges::upper_bound(medalDistances, std::max(distance, 0)) -
                              medalDistances.begin() - 1);
}

kiln::SavedFormat DailyLog::format() {
    return {.name = "daily.txt",
            .keys = {kiln::SavedKey::number("day *", kiln::Merge::Highest, 0, INT32_MAX)},
            .prune = forgetOldDays};
}

DailyLog::DailyLog(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {
    reload();
}

DailyLog::Day DailyLog::on(int day) const {
    const auto found = days_.find(day);
    return found != days_.end() ? found->second : Day();
}

int DailyLog::streak(int today) const {
    const int last = days_.contains(today) ? today : today - 1;
    int length = 0;
    while (days_.contains(last - length)) {
        length += 1;
    }
    return length;
}

int DailyLog::longestStreak() const {
    int longest = 0;
    for (int length = 0; const auto& [day, result] : days_) {
        length = days_.contains(day - 1) ? length + 1 : 1;
        longest = std::max(longest, length);
    }
    return longest;
}

int DailyLog::daysWith(Medal medal) const {
    return static_cast<int>(std::ranges::count_if(
        days_, [medal](const auto& entry) { return medalFor(entry.second.farthest()) >= medal; }));
}

void DailyLog::keep(std::uint32_t seed, int distance, bool assisted) {
    if (distance > 0 && dayOf(seed)) {
        file_.set(dayKey(seed, assisted), kiln::concat(distance));
    }
    reload();
}

void DailyLog::reload() {
    file_.sync();
    days_.clear();
    for (const auto& [key, value] : file_.values()) {
        std::string_view words = key;
        kiln::takeWord(words);
        const kiln::Result<std::int64_t> number = kiln::parseInteger(kiln::takeWord(words), 0, UINT32_MAX);
        const std::uint32_t seed = number ? static_cast<std::uint32_t>(*number) : 0;
        const Day result{file_.integer(dayKey(seed, false), 0, INT32_MAX, 0),
                         file_.integer(dayKey(seed, true), 0, INT32_MAX, 0)};
        if (const std::optional<int> day = dayOf(seed); day && result.farthest() > 0) {
            days_[*day] = result;
        }
    }
}

} // namespace robodash
