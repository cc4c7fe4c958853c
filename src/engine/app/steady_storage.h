#pragma once

#include "engine/core/log.h"
#include "engine/platform/files.h"

#include <map>
#include <memory>

namespace kiln {

/// Storage that always works. Once the real one has failed, that is reported and the rest is kept in memory,
/// from where it can still be exported.
class SteadyStorage final : public Storage {
public:
    SteadyStorage(std::unique_ptr<Storage> real, const Log& log) : real_(std::move(real)), log_(log) {}

    Result<std::optional<std::string>> load(std::string_view name) const override;
    Result<> save(std::string_view name, std::string_view text) override;

    bool failed() const { return failed_; }

private:
    void fail(const Error& error) const;

    std::unique_ptr<Storage> real_;
    const Log& log_;
    std::map<std::string, std::string, std::less<>> unsaved_;
    /// After any failure nothing is written, so what could not be read is never overwritten.
    mutable bool failed_ = false;
};

} // namespace kiln
