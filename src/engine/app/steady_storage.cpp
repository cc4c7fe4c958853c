#include "engine/app/steady_storage.h"

#include <utility>

namespace kiln {

Result<std::optional<std::string>> SteadyStorage::load(std::string_view name) const {
    if (const auto kept = unsaved_.find(name); kept != unsaved_.end()) {
        return std::optional(kept->second);
    }
    Result<std::optional<std::string>> text = real_->load(name);
    if (!text) {
        fail(text.error());
        return std::optional<std::string>();
    }
    return text;
}

Result<> SteadyStorage::save(std::string_view name, std::string_view text) {
    if (const Result<> saved = failed_ ? Result<>() : real_->save(name, text); !saved) {
        fail(saved.error());
    }
    if (failed_) {
        unsaved_[std::string(name)] = text;
    }
    return {};
}

void SteadyStorage::fail(const Error& error) const {
    if (!std::exchange(failed_, true)) {
        log_.warning("storage", "Your progress and choices will not be kept: ", error.message);
    }
}

} // namespace kiln
