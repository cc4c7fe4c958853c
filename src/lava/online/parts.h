#pragma once

#include "engine/core/text.h"
#include "engine/net/packet.h"

namespace lava {

/// Two runs of bytes as one.
inline std::string joinParts(std::string_view first, std::string_view second) {
    kiln::PacketWriter length;
    length.number(static_cast<std::uint32_t>(first.size()));
    return kiln::concat(kiln::asText(length.bytes()), first, second);
}

/// Of any bytes at all.
inline std::pair<std::string_view, std::string_view> splitParts(std::string_view joined) {
    kiln::PacketReader reader(kiln::asBytes(joined));
    const std::size_t length = reader.number();
    const std::string_view rest = kiln::asText(reader.rest());
    return {rest.substr(0, length), rest.substr(std::min(length, rest.size()))};
}

} // namespace lava
