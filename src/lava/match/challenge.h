#pragma once

#include "engine/core/state/state_fields.h"
#include "lava/content/ladder.h"
#include "lava/match/codes.h"

namespace lava {

/// One attempt at a trial, for a friend to beat.
struct Challenge {
    static Challenge of(const Trial& trial, std::uint32_t seed, int result);
    static kiln::Result<Challenge> read(const kiln::Code& code);
    std::string formatCode() const;

    Trial load(kiln::AssetCache& assets) const;
    /// It was made under other rules, so the results may not compare.
    bool outdated() const { return rules != rulesVersion; }

    int rules = rulesVersion;
    /// A rung of the ladder; or for a daily trial, its day since 1970.
    bool daily = false;
    int number = 0;
    std::int64_t seed = 0;
    /// As Course::result gives it.
    int result = 0;

    bool operator==(const Challenge&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.rules, 1000), self.daily, kiln::upTo(self.number, 1'000'000),
               kiln::upTo(self.seed, UINT32_MAX), kiln::upTo(self.result, 1'000'000));
    }
};

} // namespace lava
