#pragma once

// The Session Description Protocol (RFC 8866), as far as one data channel needs it.

#include "engine/platform/webrtc.h"

namespace kiln {

inline constexpr std::size_t maxCandidates = 24;

/// Takes only the lines that it knows, and of the candidates only those for UDP. Nothing if one is missing.
std::optional<SessionDescription> readSdp(std::string_view text);

/// Only the lines that `readSdp` takes.
std::string writeSdpAttributes(const SessionDescription& description);

/// A whole offer or answer for a browser, without the candidates.
std::string writeSdp(const SessionDescription& description, bool offer);

} // namespace kiln
