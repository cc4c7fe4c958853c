#pragma once

#include "engine/assets/asset_cache.h"

#include <initializer_list>
#include <map>
#include <memory_resource>

namespace kiln {

/// The text that players read. Code asks for it by lower-case key.
class Strings {
public:
    Strings() = default;
    explicit Strings(const KeyValueFile& file);

    bool has(std::string_view key) const { return texts_.contains(key); }
    /// A key that has no text stands for itself, so the gap shows and the game goes on.
    std::string_view get(std::string_view key) const;

    /// With {0}, {1} and so on replaced by the arguments, which are never themselves searched for more.
    std::pmr::string format(std::pmr::memory_resource* memory, std::string_view key,
                            std::initializer_list<std::string_view> arguments) const;
    /// Every text, one after another.
    std::string joined() const;

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

/// A key-value file. The stand-in is an empty table.
AssetKind<Strings> stringsKind();

} // namespace kiln
