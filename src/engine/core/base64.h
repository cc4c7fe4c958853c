#pragma once

#include "engine/core/result.h"

#include <string_view>

namespace kiln {

/// In the alphabet for URLs, without padding (RFC 4648, section 5).
std::string encodeBase64(std::string_view bytes);
Result<std::string> decodeBase64(std::string_view text);

} // namespace kiln
