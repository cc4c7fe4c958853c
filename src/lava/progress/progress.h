#pragma once

#include "engine/save/saved_file.h"
#include "lava/match/party.h"
#include "lava/progress/unlocks.h"

namespace lava {

/// What has been earned, and how each player likes to look; the format is in docs/formats.md.
class Progress {
public:
    static kiln::SavedFormat format();

    Progress(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {}

    /// Writes what has changed, and takes in what an import or another copy of the game has saved.
    void sync() { file_.sync(); }

    /// The looks, the bots' level, and what a newcomer gets.
    void applyTo(Party& party) const;
    void keepLook(int profile, const Look& look);
    void keepBotLevel(float level);
    void passWarmUp();

    /// For any feat that is not counted from the medals.
    void add(Feat feat, int amount);
    int total(Feat feat) const;

    void record(const Trial& trial, std::optional<int> result);
    Medal medal(const Trial& trial) const;
    std::optional<int> best(const Trial& trial) const;
    /// Medals that are still wanted before this rung of the ladder opens.
    int medalsWantedFor(int rung) const;

    bool owns(Cosmetic cosmetic) const;
    /// Those that have been earned since it was last asked. They are then owned for good, whatever a later
    /// release asks for them.
    std::vector<Cosmetic> claimUnlocks();
    /// The one that is nearest to being earned; null once all have been.
    const Unlock* nextUnlock() const;

private:
    /// Of the keys that begin so, those with this medal or a better one.
    int countMedals(std::string_view prefix, Medal least) const;

    kiln::SavedFile file_;
};

} // namespace lava
