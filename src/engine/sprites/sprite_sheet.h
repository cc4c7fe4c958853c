#pragma once

#include "engine/gfx/gpu_assets.h"
#include "engine/sprites/sprite.h"

#include <map>

namespace kiln {

/// An image and the named frames in it. Frames point into the sheet, so ask again after it has been reloaded.
class SpriteSheet {
public:
    /// The stand-in, in which every name is the magenta chequerboard.
    explicit SpriteSheet(Device& device);
    /// From an index file; see docs/formats.md. If `only` names a frame, the sheet has just that one, and its
    /// rows of the image.
    static Result<SpriteSheet> load(Device& device, AssetSource& source, Painting painting = {},
                                    std::string_view only = {});

    /// As for a Texture.
    bool paintMore(int rows) { return image_->paintMore(rows); }

    bool has(std::string_view name) const { return animations_.contains(name); }
    /// A name that the sheet lacks is the whole image in one unit, so the gap shows and the game goes on.
    const Animation& animation(std::string_view name) const;
    const Frame& frame(std::string_view name) const { return animation(name).frames.front(); }

private:
    explicit SpriteSheet(Texture image);

    std::unique_ptr<Texture> image_;
    std::map<std::string, Animation, std::less<>> animations_;
    Animation missing_;
};

AssetKind<SpriteSheet> spriteSheetKind(Device& device, const Painting& painting = {});

} // namespace kiln
