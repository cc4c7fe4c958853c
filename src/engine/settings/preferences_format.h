#pragma once

// Private to the preferences: their keys in preferences.txt, and what each may hold.

#include "engine/settings/preferences.h"

namespace kiln {

inline constexpr std::string_view detectedLayoutWord = "auto";

SavedFormat preferencesFormat(std::span<const Preference> settings, std::span<const Action> actions);

std::string settingKey(const Preference& setting, int player);

/// The number of a key or a button that may be bound.
template <class Control>
Result<Control> parseControl(std::string_view text) {
    const Result<std::int64_t> number = parseInteger(text, 0, keyCount - 1);
    if (!number || !isBindable(static_cast<Control>(*number))) {
        return Error{concat("'", text, "' is not the number of a key or a button that can be bound")};
    }
    return static_cast<Control>(*number);
}

/// Nothing where the layout is to be detected.
Result<std::optional<PadLayout>> parseLayoutChoice(std::string_view text);

} // namespace kiln
