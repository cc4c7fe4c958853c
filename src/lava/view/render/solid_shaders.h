#pragma once

#include "lava/view/render/render_level.h"

namespace lava {

/// The shaders for what has a pose. Each does no more for a pixel than its things need, since a software
/// renderer pays for every branch, taken or not. Copies share the shaders.
class SolidShaders {
public:
    enum Use {
        /// The arena and the figures, with every light and shadow.
        Ground,
        /// The same in a view with no spot light, which is most of the time.
        GroundWithoutSpots,
        /// Golems and plants, whose faces are small enough for a lamp to light evenly.
        Detail,
        /// Likewise, and nothing shadows it.
        Debris,
        Horizon,
        UseCount,
    };

    SolidShaders(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level);

    kiln::Shader& operator[](Use use) const { return *shaders_[use]; }

    /// In all that have the uniform.
    template <class Value>
    void set(std::string_view uniform, const Value& value) const {
        for (const kiln::Asset<kiln::Shader>& shader : shaders_) {
            shader->set(uniform, value);
        }
    }

private:
    std::array<kiln::Asset<kiln::Shader>, UseCount> shaders_;
};

} // namespace lava
