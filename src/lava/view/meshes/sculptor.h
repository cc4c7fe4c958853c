#pragma once

#include "engine/core/random.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava {

inline kiln::Material matte(std::uint32_t rgb) {
    return {.color = kiln::rgb(rgb)};
}

inline kiln::Material glowing(std::uint32_t rgb) {
    return {.color = kiln::rgb(rgb), .glows = true};
}

/// Adds simple faceted shapes to one part of a mesh, in a frame of its own.
struct Sculptor {
    /// A level of a turned shape, with the material from there to the next.
    struct Ring {
        float radius = 0;
        float height = 0;
        kiln::Material material;
    };
    struct Turning {
        int sides = 6;
        /// The share of its radius by which each corner may stray.
        float roughness = 0;
    };

    /// The same, in a frame that is placed within this one's.
    Sculptor at(const kiln::Transform& local) const { return {builder, random, frame.place(local), part}; }

    /// Corners go anticlockwise from outside.
    void triangle(glm::vec3 first, glm::vec3 second, glm::vec3 third, const kiln::Material& material) const;
    void quad(const std::array<glm::vec3, 4>& corners, const kiln::Material& material) const;
    /// An upright rectangle that faces +z.
    void panel(glm::vec3 middle, glm::vec2 size, const kiln::Material& material) const;
    /// Standing on `foot`, without a floor.
    void block(glm::vec3 foot, glm::vec3 size, const kiln::Material& material) const;
    /// About the y axis, from the bottom up, with a flat side toward +z. A radius of zero closes an end.
    void lathe(std::initializer_list<Ring> rings, Turning turning) const;

    SolidBuilder& builder;
    kiln::Random& random;
    kiln::Transform frame;
    int part = 0;
};

} // namespace lava
