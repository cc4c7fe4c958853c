#pragma once

#include "engine/share/code.h"
#include "engine/share/shared_file.h"
#include "robodash/run/ghosts/ghost.h"
#include "robodash/sim/state.h"

namespace robodash {

inline constexpr std::array<kiln::CodeRules::Known, 2> codeKinds = {
    {{kiln::CodeKind::Room}, {kiln::CodeKind::Challenge}}};
inline constexpr kiln::CodeRules codeRules{'D', codeKinds};

/// One run, for a friend to beat.
struct Challenge {
    static kiln::Result<Challenge> read(const kiln::Code& code);
    std::string formatCode() const;

    Track track() const { return {static_cast<std::uint32_t>(seed), twist}; }
    /// It was made under other rules, so the distances may not compare.
    bool outdated() const { return rules != rulesVersion; }

    int rules = rulesVersion;
    std::int64_t seed = 0;
    Twist twist{};
    Starter starter{};
    /// By assists, or by flags.
    bool helped = false;
    /// In metres.
    int distance = 0;

    bool operator==(const Challenge&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.rules, 1000), kiln::upTo(self.seed, UINT32_MAX),
               kiln::upTo(self.twist, Twist::Gilded), kiln::upTo(self.starter, Starter::Sparky), self.helped,
               kiln::upTo(self.distance, 50'000'000));
    }
};

/// A challenge with the run itself, as a file; see docs/formats.md.
struct GhostFile {
    static constexpr kiln::SharedFormat format{codeRules.game, 'G'};
    static constexpr std::string_view fileEnding = ".roboghost";

    std::string save() const;
    static std::optional<GhostFile> load(std::string_view file, kiln::SharedFile::Problem& why);

    Challenge challenge;
    Ghost ghost;
};

} // namespace robodash
