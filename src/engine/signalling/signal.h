#pragma once

#include "engine/platform/network.h"
#include "engine/platform/webrtc.h"

namespace kiln {

/// What peers tell each other through trackers. Each says all that its sender has to say to that peer, so any
/// may be lost or repeated.
struct Signal {
    static constexpr PeerId everyone = 0;

    PeerId to = everyone;
    /// Rises with each that its sender makes.
    std::uint32_t sequence = 0;
    /// Which try at a connection it is about. The end that offers numbers them, from 1.
    std::uint32_t attempt = 0;
    bool leaving = false;
    /// Without one, it says only that its sender is there and has no connection.
    std::optional<SessionDescription> description;

    bool operator==(const Signal&) const = default;
};

std::string writeSignal(const Signal& signal);
std::optional<Signal> readSignal(std::string_view bytes);

} // namespace kiln
