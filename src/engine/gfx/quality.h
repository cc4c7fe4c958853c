#pragma once

#include <array>
#include <string_view>

namespace kiln {

enum class Quality { Low, Medium, High };
inline constexpr std::array<std::string_view, 3> qualityNames = {"low", "medium", "high"};

} // namespace kiln
