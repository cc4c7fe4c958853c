#pragma once

#include "engine/assets/asset_source.h"

#include <functional>
#include <memory>
#include <optional>

namespace kiln {

/// How to load one kind of asset, and what to use when that fails.
template <class T>
struct AssetKind {
    std::function<Result<T>(AssetSource&)> load;
    std::function<T()> standIn;
};

/// The kind of an asset that has no file, and is made by code that cannot fail.
template <class T>
AssetKind<T> madeBy(const std::function<T()>& make) {
    return {[make](AssetSource&) { return Result<T>(make()); }, make};
}

/// Where one asset is kept, whatever its type.
class AssetSlot {
public:
    AssetSlot(std::string_view name, const Files& files, const Log& log)
        : files_(files), log_(log), source_(std::string(name), files, log) {}
    virtual ~AssetSlot() = default;

    const AssetSource& source() const { return source_; }
    bool loaded() const { return loaded_; }
    /// A missing or broken asset logs its name and cause, and gets the stand-in. One whose file is still on
    /// its way gets that in silence.
    void load();
    /// One that no longer loads keeps what it had, and returns false.
    bool reload();

private:
    virtual Result<> read(AssetSource& source) = 0;
    virtual void useStandIn() = 0;

    const Files& files_;
    const Log& log_;
    AssetSource source_;
    bool loaded_ = false;
};

/// A share in a cached asset. It is always usable, and follows reloads.
template <class T>
class Asset {
public:
    T& operator*() const {
        if (!slot_->value) {
            slot_->load();
        }
        return *slot_->value;
    }
    T* operator->() const { return &**this; }
    /// True while it is a stand-in only because its file has not been downloaded yet.
    bool awaited() const { return slot_->source().awaitsAFile(); }

private:
    friend class AssetCache;

    class Slot final : public AssetSlot {
    public:
        Slot(std::string_view name, const Files& files, const Log& log, const AssetKind<T>& kind)
            : AssetSlot(name, files, log), kind_(kind) {}

        std::optional<T> value;

    private:
        Result<> read(AssetSource& source) override {
            Result<T> fresh = kind_.load(source);
            if (!fresh) {
                return fresh.error();
            }
            value = std::move(*fresh);
            return {};
        }
        void useStandIn() override { value = kind_.standIn(); }

        AssetKind<T> kind_;
    };

    explicit Asset(std::shared_ptr<Slot> slot) : slot_(std::move(slot)) {}

    std::shared_ptr<Slot> slot_;
};

} // namespace kiln
