#pragma once

#include "engine/core/log.h"
#include "engine/platform/webrtc.h"

namespace kiln {

/// A WebSocket on libcurl. With wss://, the server's certificate must be one that the system trusts.
std::unique_ptr<WebSocket> openCurlSocket(const std::string& address, const Log& log);

} // namespace kiln
