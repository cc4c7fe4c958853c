#include "engine/save/fallback_storage.h"

namespace kiln {

Result<std::optional<std::string>> FallbackStorage::load(std::string_view name) const {
    const Result<std::optional<std::string>> text = real_->load(name);
    if (text) {
        unreadable_.erase(std::string(name));
    } else {
        unreadable_[std::string(name)] = text.error();
    }
    const auto kept = unsaved_.find(name);
    if (kept != unsaved_.end() && (!text || *text == kept->second.instead)) {
        return std::optional(kept->second.text);
    }
    return text ? *text : std::nullopt;
}

Result<> FallbackStorage::save(std::string_view name, std::string_view text) {
    const auto unreadable = unreadable_.find(name);
    const Result<> saved = unreadable != unreadable_.end() ? unreadable->second : real_->save(name, text);
    if (saved) {
        unsaved_.erase(std::string(name));
        return {};
    }
    const bool first = unsaved_.empty();
    const Result<std::optional<std::string>> there = real_->load(name);
    unsaved_[std::string(name)] = {std::string(text), there ? *there : std::nullopt};
    if (first) {
        log_.warning("storage", "Your progress and choices will not be kept: ", saved.error().message);
    }
    return {};
}

} // namespace kiln
