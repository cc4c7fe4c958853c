#include "engine/assets/strings.h"

namespace kiln {
namespace {

Result<Strings> parseStrings(const KeyValueFile& file, std::vector<std::string>& warnings) {
    std::vector<std::string_view> keys;
    for (const KeyValue& entry : file.entries()) {
        keys.emplace_back(entry.key);
    }
    warnings = file.audit(keys);
    return Strings(file);
}

} // namespace

Strings::Strings(const KeyValueFile& file) {
    for (const KeyValue& entry : file.entries()) {
        texts_[toLowerCase(entry.key)] = entry.value;
    }
}

std::string_view Strings::get(std::string_view key) const {
    const auto found = texts_.find(key);
    return found == texts_.end() ? key : found->second;
}

std::pmr::string Strings::format(std::pmr::memory_resource* memory, std::string_view key,
                                 std::initializer_list<std::string_view> arguments) const {
    std::pmr::string text(memory);
    for (std::string_view rest = get(key); !rest.empty();) {
        const bool placeholder = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}';
        const int index = placeholder ? rest[1] - '0' : -1;
        if (index >= 0 && index < std::ssize(arguments)) {
            text += std::data(arguments)[index];
            rest.remove_prefix(3);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return text;
}

std::string Strings::joined() const {
    std::string all;
    for (const auto& [key, text] : texts_) {
        all += text;
    }
    return all;
}

AssetKind<Strings> stringsKind() {
    return {[](AssetSource& source) { return source.parseKeyValues(parseStrings); },
            [] { return Strings(); }};
}

} // namespace kiln
