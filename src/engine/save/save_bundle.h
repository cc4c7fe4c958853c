#pragma once

#include "engine/save/saved_file.h"

namespace kiln {

/// All of one game's saved files as a single key-value file; see docs/formats.md.
class SaveBundle {
public:
    /// Why a file cannot be imported.
    enum class Refusal { NotASave, OtherGame, Newer, CutOff, Damaged };

    /// Damaged files are set aside first, as when a game opens them.
    static Result<std::string> pack(Storage& storage, const Log& log, std::string_view game,
                                    std::span<const SavedFormat> formats);

    /// Whether this is meant to be one, though it may still be refused.
    static bool resembles(std::string_view text);
    /// One bad value refuses it whole. The formats must outlive the bundle.
    static Result<SaveBundle> parse(const std::string& name, std::string_view text, std::string_view game,
                                    std::span<const SavedFormat> formats, Refusal& why);

    /// Merges it with what is stored.
    Result<> unpack(Storage& storage, const Log& log) const;

private:
    std::vector<std::pair<const SavedFormat*, SavedValues>> files_;
};

} // namespace kiln
