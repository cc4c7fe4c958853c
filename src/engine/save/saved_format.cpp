#include "engine/save/saved_format.h"

#include "engine/core/base64.h"
#include "engine/save/counter.h"

#include <algorithm>

namespace kiln {

SavedKey SavedKey::number(std::string name, Merge merge, std::int64_t lowest, std::int64_t highest) {
    SavedKey key =
        parsed(std::move(name), [=](std::string_view text) { return parseInteger(text, lowest, highest); });
    key.merge = merge;
    return key;
}

SavedKey SavedKey::choice(std::string name, std::span<const std::string_view> words) {
    return parsed(std::move(name), [words](std::string_view text) { return parseChoice(text, words); });
}

SavedKey SavedKey::counter(std::string name) {
    SavedKey key = parsed(std::move(name), Counter::parse);
    key.merge = Merge::Counter;
    return key;
}

SavedKey SavedKey::bytes(std::string name, std::string with) {
    SavedKey key = parsed(std::move(name), decodeBase64);
    key.with = std::move(with);
    return key;
}

const SavedKey* SavedFormat::find(std::string_view key) const {
    const auto found = std::ranges::find_if(keys, [key](const SavedKey& known) {
        const std::string_view pattern = known.name;
        return pattern.ends_with('*') ? key.starts_with(pattern.substr(0, pattern.size() - 1))
                                      : key == pattern;
    });
    return found == keys.end() ? nullptr : &*found;
}

Merge SavedFormat::mergeOf(std::string_view key) const {
    const SavedKey* known = find(key);
    return known != nullptr ? known->merge : Merge::Onward;
}

std::string SavedFormat::ownerOf(std::string_view key) const {
    const SavedKey* known = find(key);
    if (known == nullptr || !known->with.ends_with('*')) {
        return known != nullptr ? known->with : "";
    }
    return concat(known->with.substr(0, known->with.size() - 1), key.substr(known->name.size() - 1));
}

} // namespace kiln
