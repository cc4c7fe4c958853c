#pragma once

#include "engine/core/result.h"

#include <string_view>

namespace kiln {

/// As a zlib stream (RFC 1950).
std::string deflate(std::string_view bytes);
/// Refuses a stream that would come to more than `maxBytes`.
Result<std::string> inflate(std::string_view stream, int maxBytes);

} // namespace kiln
