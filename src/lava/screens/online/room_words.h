#pragma once

// What the lobby and the room's page say of an online room.

#include "lava/screens/context.h"

namespace lava {

/// The code in place of the lobby's heading, and under it how the room stands.
void drawRoomHeading(const Context& context, const Area& safe);
/// For those who cannot change them.
void drawHostsChoices(const Context& context, const Area& safe, std::string_view arena);
/// Over a seat's card: whether its machine is the host, and its ping if it is another.
void drawConnectionOf(const Context& context, int seat, const kiln::Rect& card, float unit);

/// The names of a machine's golems, or a word for one that only watches.
std::pmr::string namesAt(const Context& context, int slot);
std::pmr::string pingOf(const Context& context, int slot);

} // namespace lava
