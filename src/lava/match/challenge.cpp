#include "lava/match/challenge.h"

#include "engine/core/state/state_archive.h"

namespace lava {

Challenge Challenge::of(const Trial& trial, std::uint32_t seed, int result) {
    using namespace std::chrono;
    const auto dayOf = [](unsigned date) {
        return sys_days(year(static_cast<int>(date / 10'000)) / month(date / 100 % 100) / day(date % 100))
            .time_since_epoch()
            .count();
    };
    const bool daily = trial.day != 0;
    const auto rung = std::ranges::find(trialNames, trial.name) - trialNames.begin();
    return {.daily = daily,
            .number = static_cast<int>(daily ? dayOf(trial.day) : rung),
            .seed = seed,
            .result = result};
}

kiln::Result<Challenge> Challenge::read(const kiln::Code& code) {
    // The clock of some systems ends in 2262.
    constexpr int lastDay = 100'000;
    kiln::Result<Challenge> challenge = kiln::unpackFields<Challenge>(code.payload);
    if (!challenge || challenge->number > (challenge->daily ? lastDay : trialCount - 1)) {
        return kiln::Error{"it names no trial that this release has"};
    }
    return challenge;
}

std::string Challenge::formatCode() const {
    return kiln::formatCode({codeRules.game, kiln::CodeKind::Challenge, 1, kiln::packFields(*this)});
}

Trial Challenge::load(kiln::AssetCache& assets) const {
    return daily ? loadDailyTrial(assets, std::chrono::sys_days(std::chrono::days(number)))
                 : loadTrial(assets, number);
}

} // namespace lava
