#pragma once

#include "engine/core/text.h"

#include <functional>
#include <map>
#include <vector>

namespace kiln {

/// What becomes of a value when two copies of it meet: those of two tabs, or an import and what is here.
enum class Merge {
    /// A record, a level, or 1 for something found.
    Highest,
    /// A best time.
    Lowest,
    /// A setting: the one that was changed last.
    Latest,
    /// A total, to which each copy adds its own increase.
    Counter,
    /// For a key that declares nothing. A number goes on the way that this copy moved it.
    Onward,
};

struct SavedKey {
    using Check = std::function<Result<>(std::string_view text)>;

    /// In lower case. One that ends in * stands for every key that begins so.
    std::string name;
    Merge merge = Merge::Onward;
    /// Refuses a value that the game could not use.
    Check check{};
    /// Another key, whose winning copy also gives this one, as a best time does its ghost. A * here stands
    /// for the same as in the name. Where the copies of that key are equal, this one's own rule decides.
    std::string with{};
    /// For Highest and Lowest: what is compared in place of the number.
    std::function<std::int64_t(std::int64_t)> rank{};

    static SavedKey number(std::string name, Merge merge, std::int64_t lowest, std::int64_t highest);
    /// The words must outlive the key.
    static SavedKey choice(std::string name, std::span<const std::string_view> words);
    static SavedKey counter(std::string name);
    static SavedKey bytes(std::string name, std::string with = {});

    /// A setting of any other kind; `parse` takes the text and returns a Result.
    template <class Parse>
    static SavedKey parsed(std::string name, Parse parse) {
        return {std::move(name), Merge::Latest, [parse](std::string_view text) {
                    const auto value = parse(text);
                    return value ? Result<>() : value.error();
                }};
    }
};

struct SavedValue {
    std::string text;
    /// For Merge::Latest, in milliseconds since 1970; zero if that is not known.
    std::int64_t changed = 0;

    bool operator==(const SavedValue&) const = default;
};

/// By key, in lower case.
using SavedValues = std::map<std::string, SavedValue, std::less<>>;

/// One of the files that a game keeps; see docs/formats.md.
struct SavedFormat {
    std::string name;
    /// The one that this release writes.
    int version = 1;
    /// Others are kept as they are.
    std::vector<SavedKey> keys{};
    /// Brings an entry of an earlier version up to this one, before it is checked. Emptying the key drops
    /// it.
    std::function<void(int version, std::string& key, std::string& value)> migrate{};
    /// After each merge: drops what is too old to matter, from a file that would otherwise grow for ever.
    std::function<void(SavedValues& values)> prune{};

    /// Null for a key that is not declared.
    const SavedKey* find(std::string_view key) const;
    Merge mergeOf(std::string_view key) const;
    /// The key that it goes with; empty if there is none.
    std::string ownerOf(std::string_view key) const;
};

} // namespace kiln
