#pragma once

#include "engine/settings/options.h"
#include "lava/match/party.h"

namespace lava {

/// A view through each golem's eyes, one over the arena, or one that stays close to a golem.
enum class Lens { Eyes, Overview, Close };
inline constexpr std::array<std::string_view, 3> lensNames = {"eyes", "overview", "close"};

/// The game's own flags and URL options.
class MatchFlags {
public:
    void addTo(kiln::Flags& flags);
    /// Refuses what cannot be played, and reads the arena if it is a file.
    kiln::Result<> settle(const kiln::Options& options, const kiln::Files& files, const kiln::Log& log,
                          bool online = false);

    /// Changes only what was given.
    void applyTo(Party& party) const;
    /// The one that was named, if any.
    std::optional<Trial> trial(kiln::AssetCache& assets) const;
    bool autopilot() const { return autopilot_; }
    float hour() const { return hour_; }
    Lens lens() const { return lens_; }
    /// Whether it was asked that only bots play.
    bool withoutPeople() const { return players_ == 0; }

private:
    kiln::Result<> findArena(const kiln::Files& files, const kiln::Log& log);

    std::optional<int> players_;
    std::optional<int> bots_;
    std::optional<Skill> skill_;
    std::optional<int> wins_;
    std::optional<Mode> mode_;
    std::optional<int> minutes_;
    /// A rung of the ladder, or one more for the daily trial.
    std::optional<int> trial_;
    std::string arenaName_;
    std::optional<Variants> variants_;
    Lens lens_ = Lens::Eyes;
    float hour_ = 9;

    std::optional<int> arena_;
    std::optional<Arena> ownArena_;
    bool syncTest_ = false;
    bool autopilot_ = false;
};

} // namespace lava
