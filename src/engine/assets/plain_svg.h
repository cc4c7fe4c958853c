#pragma once

#include "engine/core/result.h"

#include <string_view>

namespace kiln {

/// The same drawing in the terms that NanoSVG knows. That library takes any file, and leaves out or paints
/// black what it does not know, so the error names the first feature that it would get wrong. It is empty if
/// the drawing has no shape.
Result<std::string> toPlainSvg(std::string_view text);

} // namespace kiln
