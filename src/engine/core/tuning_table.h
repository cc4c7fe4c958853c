#pragma once

#include "engine/core/key_value.h"
#include "engine/core/text.h"

#include <algorithm>
#include <array>

namespace kiln {

/// One number of a game's tuning: its key in the file, its member, and the values it may take.
template <class Tuning>
struct TuningEntry {
    std::string_view key;
    float Tuning::*member;
    float lowest;
    float highest;
};

/// `tuning` with the numbers that the file gives in place of its own.
template <class Tuning, std::size_t Count>
Result<Tuning> overlayTuning(Tuning tuning, const std::array<TuningEntry<Tuning>, Count>& table,
                             const KeyValueFile& file, std::vector<std::string>& warnings) {
    static_assert(sizeof(Tuning) == Count * sizeof(float), "every member needs an entry");
    std::array<std::string_view, Count> keys;
    std::ranges::transform(table, keys.begin(), &TuningEntry<Tuning>::key);
    warnings = file.audit(keys);
    if (file.entries().empty() && warnings.empty()) {
        warnings.push_back(file.errorAt(1, "the file has no entry, so it changes nothing").message);
    }
    for (const TuningEntry<Tuning>& entry : table) {
        if (const KeyValue* given = file.find(entry.key)) {
            const Result<float> value = parseNumber(given->value, entry.lowest, entry.highest);
            if (!value) {
                return file.errorAt(given->line, concat(entry.key, ": ", value.error().message));
            }
            tuning.*entry.member = *value;
        }
    }
    return tuning;
}

/// As a file that gives every number.
template <class Tuning, std::size_t Count>
std::string formatTuning(const Tuning& tuning, const std::array<TuningEntry<Tuning>, Count>& table) {
    std::vector<KeyValue> entries;
    entries.reserve(Count);
    for (const TuningEntry<Tuning>& entry : table) {
        entries.push_back({std::string(entry.key), formatNumber(tuning.*entry.member)});
    }
    return *writeKeyValues(entries);
}

/// From text that is compiled into the game, and so cannot be wrong.
template <class Tuning, std::size_t Count>
Tuning embeddedTuning(const std::array<TuningEntry<Tuning>, Count>& table, std::string_view text) {
    std::vector<std::string> warnings;
    return *overlayTuning(Tuning{}, table, *KeyValueFile::parse("built-in tuning", text), warnings);
}

} // namespace kiln
