#pragma once

#include "engine/assets/asset.h"

#include <list>

namespace kiln {

class AssetCache {
public:
    AssetCache(const Files& files, const Log& log) : files_(files), log_(log) {}

    /// Loads it, unless that has been done. A missing or broken asset logs its name and cause and yields the
    /// stand-in.
    template <class T>
    Asset<T> get(std::string_view name, const AssetKind<T>& kind) {
        Asset<T> asset = getLater(name, kind);
        asset.slot_->load();
        return asset;
    }

    /// For what the first picture may not need. It is loaded when it is first used, or by `preloadNext`.
    template <class T>
    Asset<T> getLater(std::string_view name, const AssetKind<T>& kind) {
        using Slot = typename Asset<T>::Slot;
        std::shared_ptr<AssetSlot> slot = find(name, &typeTag<T>);
        if (!slot) {
            slot = std::make_shared<Slot>(name, files_, log_, kind);
            entries_.push_back({&typeTag<T>, slot});
        }
        return Asset<T>(std::static_pointer_cast<Slot>(std::move(slot)));
    }

    /// Leaves other work of that kind to `preloadNext`.
    void doLater(std::function<void()> job) { jobs_.push_back(std::move(job)); }
    /// Does one piece of what was left for later, or loads one asset whose file has now been downloaded.
    /// False if there was nothing to do.
    bool preloadNext();

    /// See Files::complete.
    bool complete() const { return files_.complete(); }

    /// Loads again each asset whose files have changed, and says whether any was replaced.
    /// One that no longer loads keeps what it had.
    bool reloadChanged();

    /// Forgets one asset, which is freed once nothing holds it. Asking for it again loads it again.
    void forget(std::string_view name);
    /// Forgets everything. Assets that are still held live on, but are no longer reloaded.
    void clear() { entries_.clear(); }

private:
    struct Entry {
        const void* type = nullptr;
        std::shared_ptr<AssetSlot> slot;
    };

    // Its address tells types apart without run-time type information.
    template <class T>
    static inline char typeTag = 0;

    std::shared_ptr<AssetSlot> find(std::string_view name, const void* type) const;
    void catchUpWithDownloads();

    const Files& files_;
    const Log& log_;
    std::vector<Entry> entries_;
    std::list<std::function<void()>> jobs_;
    bool caughtUp_ = files_.complete();
};

} // namespace kiln
