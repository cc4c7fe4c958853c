#pragma once

#include "engine/save/saved_file.h"
#include "robodash/run/progress/saved_run.h"

namespace robodash {

/// The runs that have not ended, kept in runs.txt; see docs/formats.md. Each has keys of its own, so no tab
/// can write over another's.
class SuspendedRuns {
public:
    /// Later runs have higher ones.
    using Id = std::int64_t;

    struct Entry {
        Id id = 0;
        SavedRun run;
    };

    static kiln::SavedFormat format();

    SuspendedRuns(kiln::Storage& storage, const kiln::Log& log);

    /// The last one saved first, but any that has reached a junction before one that has not.
    std::span<const Entry> all() const { return entries_; }
    Id newId() const;

    void keep(Id id, const SavedRun& run);
    /// It ended in this section. Where another tab has taken the same run farther, that one goes on.
    void end(Id id, int section);
    void reload();

private:
    kiln::SavedFile file_;
    std::vector<Entry> entries_;
};

} // namespace robodash
