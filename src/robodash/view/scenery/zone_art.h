#pragma once

#include "engine/sprites/sprite_sheet.h"
#include "robodash/gen/zone.h"

namespace robodash {

/// From a zone's NAME_sky.txt; see docs/formats.md.
struct Sky {
    glm::vec4 top{0, 0, 0, 1};
    glm::vec4 middle = top;
    glm::vec4 horizon{1, 0, 1, 1};
    /// In metres, from the middle of the view.
    glm::vec2 sun{};
    float sunSize = 0;
    glm::vec4 sunColor{};
    glm::vec4 sunGlow{};
    /// What the far, middle and near strips continue as, downward.
    std::array<glm::vec4, 3> below{};
};

/// All that one zone is drawn with.
struct ZoneArt {
    /// A backdrop's "near" strip alone.
    struct Strip {
        kiln::SpriteSheet sheet;
    };

    /// `detail` is as in Art. Until a page has downloaded a zone's art, it gets the first zone's.
    static ZoneArt load(kiln::Device& device, kiln::AssetCache& assets, Zone zone, float detail);

    /// Loads or paints a little of a zone's art into the cache. Returns false once there is nothing left to
    /// do. `load` does whatever is left.
    static bool prepare(kiln::Device& device, kiln::AssetCache& assets, Zone zone, float detail);

    /// So that its memory is freed once nothing holds it. The scenery and the backdrop take the longest to
    /// paint.
    static void forget(kiln::AssetCache& assets, Zone zone, bool keepSlowest);

    Zone zone{};
    /// The edges of the ground, props, decoration and the trap.
    kiln::Asset<kiln::SpriteSheet> scenery;
    kiln::Asset<kiln::SpriteSheet> setPieces;
    /// The parallax strips, at half size since all but one are out of focus.
    kiln::Asset<kiln::SpriteSheet> backdrop;
    kiln::Asset<Strip> inFocus;
    kiln::Asset<kiln::Texture> ground;
    kiln::Asset<Sky> sky;
};

} // namespace robodash
