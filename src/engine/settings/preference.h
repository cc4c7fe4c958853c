#pragma once

#include "engine/gfx/quality.h"
#include "engine/input/pad_mapper.h"

namespace kiln {

/// One row of the settings menu, and the key by which its value is asked for.
struct Preference {
    enum class Page { Player, Picture, Sound, Gamepad, Main };

    /// Saved under this, so it must never change. Its text is `setting.NAME` in the string table.
    std::string_view name;
    Page page = Page::Main;
    /// A choice is its place among these, and its text is `choice.WORD`, or else the word.
    std::span<const std::string_view> choices;
    /// Without choices: the lowest, the highest and the step, and a key of the string table to show it with.
    glm::ivec3 range{};
    std::string_view format;
    int initial = 0;
    /// It is off at first where the system asks for reduced motion.
    bool moves = false;
};

/// One that is off or on.
struct Toggle : Preference {
    static constexpr std::array<std::string_view, 2> words = {"off", "on"};

    constexpr Toggle(const Preference& preference) : Preference(preference) { choices = words; }
};

/// Those that every game has.
namespace preference {

using enum Preference::Page;

inline constexpr std::array<std::string_view, 5> languageWords = {"auto", "en", "de", "es", "fr"};
inline constexpr std::array<std::string_view, 4> qualityWords = {"low", "medium", "high", "auto"};
inline constexpr std::array<std::string_view, 5> frameLimitWords = {"off", "30", "60", "120", "144"};

inline constexpr Preference language{.name = "language", .page = Main, .choices = languageWords};
inline constexpr Preference quality{
    .name = "quality", .page = Picture, .choices = qualityWords, .initial = qualityNames.size()};
inline constexpr Preference frameLimit{.name = "frame limit", .page = Picture, .choices = frameLimitWords};
inline constexpr Toggle shake({.name = "shake", .page = Picture, .initial = 1, .moves = true});
inline constexpr Toggle flashes({.name = "flashes", .page = Picture, .initial = 1, .moves = true});
inline constexpr Toggle overlay({.name = "overlay", .page = Picture});
inline constexpr Preference music{
    .name = "music", .page = Sound, .range = {0, 100, 10}, .format = "settings.percent", .initial = 100};
inline constexpr Preference effects{
    .name = "effects", .page = Sound, .range = {0, 100, 10}, .format = "settings.percent", .initial = 100};
inline constexpr Toggle rumble({.name = "rumble", .page = Gamepad, .initial = 1});
inline constexpr Preference deadZone{.name = "dead zone",
                                     .page = Gamepad,
                                     .range = PadMapper::deadZoneRange,
                                     .format = "settings.percent",
                                     .initial = PadMapper::defaultDeadZone};

} // namespace preference
} // namespace kiln
