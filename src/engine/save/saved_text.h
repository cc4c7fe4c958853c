#pragma once

// A saved file's values as key-value text, and back.

#include "engine/core/key_value.h"
#include "engine/save/saved_format.h"

namespace kiln {

inline constexpr std::size_t mostSavedEntries = 5000;

/// What could be made of a saved file.
struct SavedReading {
    /// Those that are good, in this release's version.
    SavedValues values;
    /// Names this store in its counters. It is never exported, or two machines would count as one.
    std::string writer;
    /// Why some of the file is not among the values.
    std::vector<Error> faults;
    /// For the keys that the format does not declare, which are kept.
    std::vector<Error> remarks;
    /// It is a later release's, and nothing has been read.
    bool newer = false;
};

/// Of a damaged file, it reads each line that is whole.
SavedReading readSavedText(const SavedFormat& format, std::string_view text);
/// `fileName` is for messages.
SavedReading readSavedEntries(const SavedFormat& format, std::string_view fileName,
                              std::vector<KeyValue> entries);

std::vector<KeyValue> savedEntries(const SavedFormat& format, const SavedValues& values);
/// Refuses what would not read back.
Result<std::string> writeSavedText(const SavedFormat& format, const SavedValues& values,
                                   const std::string& writer);

} // namespace kiln
