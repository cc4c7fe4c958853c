#include "lava/editor/arena_library.h"

#include "engine/core/base64.h"
#include "lava/editor/arena_code.h"

#include <random>

namespace lava {
namespace {

constexpr std::string_view arenaKeyStart = "arena ";

std::vector<std::string> newestFirst(const kiln::SavedValues& values) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : values) {
        if (key.starts_with(arenaKeyStart)) {
            keys.push_back(key);
        }
    }
    std::ranges::sort(keys, std::greater(),
                      [&values](const std::string& key) { return std::tie(values.at(key).changed, key); });
    return keys;
}

// An empty value keeps another copy of the game from bringing the arena back.
void forgetOldErasures(kiln::SavedValues& values) {
    constexpr int mostErasures = 500;
    int erasures = 0;
    for (const std::string& key : newestFirst(values)) {
        if (values.at(key).text.empty() && ++erasures > mostErasures) {
            values.erase(key);
        }
    }
}

} // namespace

kiln::SavedFormat ArenaLibrary::format() {
    return {.name = "arenas.txt", .keys = {kiln::SavedKey::bytes("arena *")}, .prune = forgetOldErasures};
}

std::vector<ArenaLibrary::Entry> ArenaLibrary::entries() const {
    std::vector<Entry> all;
    for (const std::string& key : newestFirst(file_.values())) {
        const std::string id = key.substr(arenaKeyStart.size());
        if (std::optional<Blueprint> blueprint = find(id)) {
            all.push_back({id, std::move(*blueprint)});
        }
    }
    return all;
}

std::optional<Blueprint> ArenaLibrary::find(const std::string& id) const {
    const std::string bytes = file_.bytes(kiln::concat(arenaKeyStart, id));
    const kiln::Result<Blueprint> blueprint = bytes.empty() ? kiln::Error{} : unpackBlueprint(bytes);
    return blueprint ? std::optional(*blueprint) : std::nullopt;
}

bool ArenaLibrary::keep(Entry& entry, const Blueprint& blueprint) {
    reload();
    const std::string id =
        find(entry.id) == entry.blueprint ? entry.id : kiln::concat(std::random_device()());
    const std::string key = kiln::concat(arenaKeyStart, id);
    const std::string text = kiln::encodeBase64(packBlueprint(blueprint));
    std::size_t arenas = 1;
    std::size_t bytes = text.size();
    for (const auto& [other, value] : file_.values()) {
        arenas += other != key && !value.text.empty() ? 1 : 0;
        bytes += other != key ? value.text.size() : 0;
    }
    // An import may have brought more than the limit, and those can still be edited.
    if (bytes > mostBytes || (id != entry.id && arenas > mostArenas)) {
        return false;
    }
    file_.set(key, text);
    file_.save();
    entry = {id, blueprint};
    return true;
}

bool ArenaLibrary::adopt(const Blueprint& blueprint) {
    Entry fresh;
    return std::ranges::count(entries(), blueprint, &Entry::blueprint) > 0 || keep(fresh, blueprint);
}

void ArenaLibrary::erase(const std::string& id) {
    file_.set(kiln::concat(arenaKeyStart, id), "");
    file_.save();
}

} // namespace lava
