#pragma once

#include "engine/scene/frustum.h"
#include "lava/view/render/pose_table.h"

namespace lava {

/// Where a section of a mesh is in the world.
struct PlacedSection {
    glm::vec3 center{};
    /// Zero when it is hidden.
    float radius = 0;

    static PlacedSection of(const kiln::MeshSection& section, const Pose& pose);
    bool showsIn(const kiln::Frustum& frustum) const { return radius > 0 && frustum.touches(center, radius); }
};

/// Copies of a mesh from SolidBuilder, in one frame's poses. Draws cost more than vertices, so culling trims
/// it to one or two runs of vertices and one run of copies, which may take in some that do not show.
struct PosedMesh {
    struct Selection {
        const kiln::Frustum& frustum;
        /// The parts from x up to y are left out.
        glm::ivec2 hiddenParts{};
        /// Whether the longest stretch that does not show is worth a second draw.
        bool split = false;
        /// No vertex before the first is drawn, and none from the end on.
        int firstVertex = 0;
        int endVertex = std::numeric_limits<int>::max();
    };

    const kiln::Mesh* mesh = nullptr;
    /// Of the first copy. Those of the others follow.
    PoseTable::Rows rows;
    int copies = 0;
    /// The mesh's sections, for one copy after another.
    std::span<const PlacedSection> sections;

    void draw(kiln::Device& device, kiln::Shader& shader, const Selection& selection) const;
    /// For one copy of a mesh whose second half repeats its first.
    void drawArc(kiln::Device& device, kiln::Shader& shader, const kiln::Frustum& frustum) const;
};

/// Draws as many of a mesh's first sections as there are rows, for a mesh with one section in each part.
void drawFirstParts(kiln::Device& device, kiln::Shader& shader, const kiln::Mesh& mesh, PoseTable::Rows rows);

} // namespace lava
