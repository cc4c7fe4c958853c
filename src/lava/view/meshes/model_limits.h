#pragma once

#include "engine/assets/model.h"
#include "lava/sim/arena/arena.h"

namespace lava {

/// Once a mesh has this many, no more plants grow in it and any other model is a stand-in.
inline constexpr int maxMeshTriangles = 1'000'000;

/// The most triangles that a model may have. A mesh holds every copy of one, so the more copies there can be,
/// the fewer it gets.
inline std::size_t triangleLimitOf(std::string_view model) {
    constexpr auto inHundreds =
        std::to_array<std::string_view>({"grass", "flower", "mushroom", "pebbles", "chunk"});
    constexpr auto inDozens =
        std::to_array<std::string_view>({"rock", "geyser", "spire", "arm", "hammer", "hammer_frame"});
    if (std::ranges::count(inHundreds, model) > 0) {
        return 1000;
    }
    return std::ranges::count(inDozens, model) + std::ranges::count(propNames, model) > 0
               ? 5000
               : kiln::maxModelTriangles;
}

} // namespace lava
