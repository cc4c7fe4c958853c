#pragma once

#include "engine/core/log.h"
#include "engine/platform/host.h"

namespace kiln {

/// What a link to this game has before its `?code=`: the line in `assets/GAME/address.txt` if the publisher
/// has written one, or else the page's own address if it is in no frame. Empty where no link would work.
std::string findLinkAddress(std::string_view game, const Host& host, const Window& window, const Log& log);

/// `servers` is as --servers gave it, or empty.
std::string formatLink(std::string_view address, std::string_view code, std::string_view servers = {});

} // namespace kiln
