#include "engine/assets/asset_cache.h"

#include <algorithm>

namespace kiln {

bool AssetCache::preloadNext() {
    if (!caughtUp_ && complete()) {
        catchUpWithDownloads();
    }
    if (!jobs_.empty()) {
        jobs_.front()();
        jobs_.pop_front();
        return true;
    }
    const auto next =
        std::ranges::find_if(entries_, [](const Entry& entry) { return !entry.slot->loaded(); });
    if (next == entries_.end()) {
        return false;
    }
    // Held, since its loader may change the list.
    std::shared_ptr(next->slot)->load();
    return true;
}

void AssetCache::catchUpWithDownloads() {
    caughtUp_ = true;
    for (const auto& [type, slot] : entries_) {
        if (slot->source().awaitsAFile() || slot->source().gainedAFile()) {
            doLater([late = slot] { late->reload(); });
        }
    }
}

bool AssetCache::reloadChanged() {
    bool replaced = false;
    // A copy, since a loader may ask for other assets.
    for (const auto& [type, slot] : std::vector(entries_)) {
        if (slot->source().changed() && slot->reload()) {
            log_.info("assets", "reloaded ", slot->source().name());
            replaced = true;
        }
    }
    return replaced;
}

void AssetCache::forget(std::string_view name) {
    std::erase_if(entries_, [name](const Entry& entry) { return entry.slot->source().name() == name; });
}

std::shared_ptr<AssetSlot> AssetCache::find(std::string_view name, const void* type) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.type == type && entry.slot->source().name() == name;
    });
    return found == entries_.end() ? nullptr : found->slot;
}

} // namespace kiln
