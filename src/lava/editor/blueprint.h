#pragma once

#include "lava/editor/thing.h"

namespace lava {

/// An arena as its file says it, line by line. Unlike an Arena it can be edited, and may be unplayable.
struct Blueprint {
    /// More than any playable arena has.
    static constexpr std::size_t maxThings = 2000;

    /// An island with four spawns.
    static Blueprint starter();
    /// Only a line that cannot be read is refused. The error names the file, the line and the cause.
    static kiln::Result<Blueprint> parse(const std::string& fileName, std::string_view text);
    /// The text of its file, whose last lines are the things, in order.
    std::string format() const;

    /// Keeps what an arena's name can hold of this.
    void rename(std::string_view text);

    std::string name;
    Landscape landscape{};
    Palette palette;
    HouseRules houseRules;
    std::vector<Thing> things;

    bool operator==(const Blueprint&) const = default;
};

struct PaletteSlot {
    /// As an arena file has it.
    std::string_view name;
    glm::vec4 Palette::*color;
};
inline constexpr auto paletteSlots = std::to_array<PaletteSlot>({{"ground", &Palette::ground},
                                                                 {"rim", &Palette::rim},
                                                                 {"cliff", &Palette::cliff},
                                                                 {"leaves", &Palette::leaves},
                                                                 {"crystal", &Palette::crystal}});

} // namespace lava
