#pragma once

#include "engine/platform/webrtc.h"

namespace kiln {

struct Servers {
    static constexpr std::size_t maxTextBytes = 65'536;
    static constexpr std::size_t maxOfAKind = 8;

    std::vector<std::string> trackers;
    std::vector<IceServer> ice;
};

/// Addresses with commas, blanks or line breaks between. A # before a word begins a comment.
/// In an address, {shard} becomes one hexadecimal digit of `topic`, which spreads rooms over 16 servers.
Result<Servers> parseServers(std::string_view text, std::string_view topic = {});

} // namespace kiln
