#pragma once

#include "engine/save/saved_file.h"
#include "lava/editor/blueprint.h"

namespace lava {

/// "My arenas", kept in arenas.txt; see docs/formats.md.
class ArenaLibrary {
public:
    static constexpr std::size_t mostArenas = 100;
    /// Of all of them as they are stored, which leaves room for the rest of an exported save.
    static constexpr std::size_t mostBytes = 600'000;

    struct Entry {
        /// Empty for one that has yet to be kept.
        std::string id{};
        Blueprint blueprint;
    };

    static kiln::SavedFormat format();

    ArenaLibrary(kiln::Storage& storage, const kiln::Log& log) : file_(storage, log, format()) {}

    /// The one that was changed last comes first.
    std::vector<Entry> entries() const;
    /// Replaces the entry's blueprint, here and in the storage. If another copy of the game has changed it
    /// meanwhile, that one's stays, and the entry gets a new id. It is false, and changes nothing, if there
    /// is no room.
    bool keep(Entry& entry, const Blueprint& blueprint);
    /// Unless it is there already.
    bool adopt(const Blueprint& blueprint);
    void erase(const std::string& id);
    void reload() { file_.sync(); }

private:
    std::optional<Blueprint> find(const std::string& id) const;

    kiln::SavedFile file_;
};

} // namespace lava
