#pragma once

#include "engine/core/log.h"
#include "engine/platform/files.h"

#include <map>
#include <memory>

namespace kiln {

/// Storage that always works. What the real one will not take is reported and kept in memory, from where it
/// can still be exported, and each later save tries the real one again.
class FallbackStorage final : public Storage {
public:
    FallbackStorage(std::unique_ptr<Storage> real, const Log& log) : real_(std::move(real)), log_(log) {}

    Result<std::optional<std::string>> load(std::string_view name) const override;
    Result<> save(std::string_view name, std::string_view text) override;
    Result<> move(std::string_view name, std::string_view newName) override {
        return real_->move(name, newName);
    }
    void withLock(const std::function<void()>& work) override { real_->withLock(work); }
    int lane() const override { return real_->lane(); }
    int changes() const override { return real_->changes(); }
    bool lasting() const override { return real_->lasting() && unsaved_.empty(); }

private:
    struct Unsaved {
        std::string text;
        /// What the real storage held then. Once that changes, it is the one to merge with.
        std::optional<std::string> instead;
    };

    std::unique_ptr<Storage> real_;
    const Log& log_;
    std::map<std::string, Unsaved, std::less<>> unsaved_;
    /// What could not be read when it was last asked for is not written over.
    mutable std::map<std::string, Error, std::less<>> unreadable_;
};

} // namespace kiln
