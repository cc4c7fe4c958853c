#pragma once

#include "engine/save/saved_file.h"
#include "robodash/run/ghosts/rival.h"

namespace robodash {

/// The best and the last run on the tracks that were run lately, and on that of the farthest run of all,
/// kept in ghosts.txt; see docs/formats.md. Assisted runs have their own.
class GhostLibrary {
public:
    /// In metres. A run that ends before this is a false start.
    static constexpr int shortestRun = 50;

    static kiln::SavedFormat format();

    GhostLibrary(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {}

    /// The last run is left out if it is also the best.
    std::vector<Rival> rivalsOn(const Track& track, bool assisted) const;
    std::optional<Ghost> find(Rival::Kind kind, const Track& track, bool assisted) const;
    std::optional<Track> farthestTrack(bool assisted) const;

    /// As the last, and as the best if it is. A false start is neither.
    void keep(const Ghost& ghost, bool assisted);
    void reload() { file_.sync(); }

private:
    kiln::SavedFile file_;
};

} // namespace robodash
