#include "lava/editor/arena_code.h"

#include "engine/assets/deflate.h"
#include "lava/match/codes.h"

namespace lava {

std::string packBlueprint(const Blueprint& blueprint) {
    return kiln::deflate(blueprint.format());
}

kiln::Result<Blueprint> unpackBlueprint(std::string_view bytes) {
    constexpr int longestLine = 250;
    const kiln::Result<std::string> text = kiln::inflate(bytes, longestLine * Blueprint::maxThings);
    return text ? Blueprint::parse("the arena", *text) : text.error();
}

std::string formatArenaCode(const Blueprint& blueprint) {
    const kiln::Code code{codeRules.game, kiln::CodeKind::Arena, 1, packBlueprint(blueprint)};
    return code.payload.size() <= kiln::Code::maxBytes ? kiln::formatCode(code) : "";
}

} // namespace lava
