#include "lava/view/render/posed_mesh.h"

namespace lava {
namespace {

/// From the first vertex to one past the last.
using VertexRun = glm::ivec2;

int lengthOf(VertexRun run) {
    return run.y - run.x;
}

VertexRun runOf(const kiln::MeshSection& section) {
    return {section.firstVertex, section.firstVertex + section.vertexCount};
}

/// What shows of a mesh, and the longest stretch inside that which does not.
struct Showing {
    VertexRun whole{};
    VertexRun gap{};

    /// In the order of the vertices.
    void add(VertexRun run) {
        if (lengthOf(whole) == 0) {
            whole.x = run.x;
        } else if (run.x - whole.y > lengthOf(gap)) {
            gap = {whole.y, run.x};
        }
        whole.y = run.y;
    }
};

void selectRows(kiln::Shader& shader, PoseTable::Rows rows, glm::ivec2 hiddenParts = {}) {
    shader.set("uRows", glm::vec4(rows.first, rows.count, hiddenParts));
}

kiln::DrawDesc drawOf(VertexRun run, int copies = 1) {
    return {.firstVertex = run.x, .vertexCount = lengthOf(run), .instances = copies};
}

} // namespace

PlacedSection PlacedSection::of(const kiln::MeshSection& section, const Pose& pose) {
    const glm::vec3 scale = glm::abs(pose.transform.scale);
    const glm::vec3 center = pose.transform.apply(section.center);
    // A shy part shrinks toward its origin.
    const float retreat = pose.shy ? glm::distance(center, pose.transform.position) : 0;
    return {center, section.radius * std::max({scale.x, scale.y, scale.z}) + retreat};
}

void PosedMesh::draw(kiln::Device& device, kiln::Shader& shader, const Selection& selection) const {
    const std::span<const kiln::MeshSection> shapes = mesh->sections();
    Showing showing;
    int firstCopy = copies;
    int lastCopy = -1;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const VertexRun run = glm::clamp(runOf(shapes[index]), selection.firstVertex, selection.endVertex);
        const int part = shapes[index].part;
        if (lengthOf(run) == 0 || (part >= selection.hiddenParts.x && part < selection.hiddenParts.y)) {
            continue;
        }
        for (int copy = 0; copy < copies; ++copy) {
            if (sections[copy * shapes.size() + index].showsIn(selection.frustum)) {
                showing.add(run);
                firstCopy = std::min(firstCopy, copy);
                lastCopy = std::max(lastCopy, copy);
            }
        }
    }
    if (lastCopy < 0) {
        return;
    }
    const int shownCopies = lastCopy + 1 - firstCopy;
    selectRows(shader, {rows.first + firstCopy * rows.count, rows.count}, selection.hiddenParts);
    constexpr int verticesWorthADraw = 3000;
    if (selection.split && lengthOf(showing.gap) > verticesWorthADraw) {
        device.draw(shader, *mesh, drawOf({showing.whole.x, showing.gap.x}, shownCopies));
        showing.whole.x = showing.gap.y;
    }
    device.draw(shader, *mesh, drawOf(showing.whole, shownCopies));
}

void PosedMesh::drawArc(kiln::Device& device, kiln::Shader& shader, const kiln::Frustum& frustum) const {
    Showing showing;
    for (std::size_t index = 0; index < sections.size() / 2; ++index) {
        if (sections[index].showsIn(frustum)) {
            showing.add(runOf(mesh->sections()[index]));
        }
    }
    const VertexRun wrapped(showing.gap.y, showing.gap.x + mesh->vertexCount() / 2);
    selectRows(shader, rows);
    device.draw(shader, *mesh, drawOf(lengthOf(wrapped) < lengthOf(showing.whole) ? wrapped : showing.whole));
}

void drawFirstParts(kiln::Device& device, kiln::Shader& shader, const kiln::Mesh& mesh,
                    PoseTable::Rows rows) {
    const std::size_t parts = std::min(static_cast<std::size_t>(rows.count), mesh.sections().size());
    if (parts > 0) {
        selectRows(shader, rows);
        device.draw(shader, mesh, drawOf({0, runOf(mesh.sections()[parts - 1]).y}));
    }
}

} // namespace lava
