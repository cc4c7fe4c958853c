#pragma once

#include "engine/share/code.h"
#include "engine/share/shared_file.h"

#include <array>

namespace lava {

inline constexpr std::array<kiln::CodeRules::Known, 3> codeKinds = {
    {{kiln::CodeKind::Room}, {kiln::CodeKind::Arena}, {kiln::CodeKind::Challenge}}};
inline constexpr kiln::CodeRules codeRules{'L', codeKinds};
inline constexpr kiln::SharedFormat replayFormat{codeRules.game, 'P'};

} // namespace lava
