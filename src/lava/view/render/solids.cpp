#include "lava/view/render/solids.h"

#include "lava/sim/directions.h"

namespace lava {
namespace {

constexpr float ownHandsFieldOfView = kiln::radians(66);
// In a smaller view a tuft of grass is a stray pixel.
constexpr float fewestRowsForPlants = 200;
constexpr Pose absentPose{.transform = {.scale = glm::vec3(0)}};

glm::ivec2 partsOfGolem(int seat) {
    return seat == noSeat ? glm::ivec2(0) : glm::ivec2(seat, seat + 1) * int{GolemPoses::PartCount};
}

} // namespace

Solids::Solids(kiln::Device& device, kiln::AssetCache& assets)
    : device_(device), assets_(assets), meshes_(buildMeshes(device, assets, hats_)),
      backdrops_(getBackdrops(device, assets)), poses_(device) {
    sections_.reserve(4096);
    figures_.reserve(32);
    viewRows_.reserve(maxSeats);
}

void Solids::setArena(std::shared_ptr<const ArenaMesh> mesh) {
    arenaReach_ = mesh == arenaMesh_ ? arenaReach_ : 0;
    arenaMesh_ = std::move(mesh);
}

void Solids::reloadModels() {
    meshes_ = buildMeshes(device_, assets_, hats_);
    forgetBackdrops(assets_);
    backdrops_ = getBackdrops(device_, assets_);
}

void Solids::prepare(const Scenery& scenery, std::span<const View> views) {
    if (std::exchange(hats_, scenery.hats) != scenery.hats) {
        meshes_.golems = buildGolems(device_, assets_, hats_);
    }
    poses_.clear();
    placeMeshes(scenery);
    for (const PlacedSection& section : arena_.sections) {
        arenaReach_ = std::max(arenaReach_, glm::length(flat(section.center)) + section.radius);
    }
    rocks_ = poses_.add(scenery.rocks);
    viewRows_.clear();
    for (const View& view : views) {
        ViewRows& rows = viewRows_.emplace_back();
        if (view.seat != noSeat && view.hands) {
            if (const std::optional<GolemPoses>& golem = scenery.golems[view.seat]) {
                rows.hands = poses_.add(golem->ownHands);
            }
        }
        rows.rocks = placeCrowd(meshes_.rocks, scenery.rocks, view);
    }
    // Last, so that debris is what goes missing if the table fills.
    for (std::size_t index = 0; index < views.size(); ++index) {
        viewRows_[index].chunks = placeCrowd(meshes_.chunks, scenery.chunks, views[index]);
    }
    poses_.upload();
}

void Solids::placeMeshes(const Scenery& scenery) {
    Backdrop& backdrop = *backdrops_[static_cast<int>(scenery.landscape)];
    std::size_t count = backdrop.mesh().sections().size() + meshes_.golems.sections().size() +
                        (arenaMesh_ ? arenaMesh_->mesh.sections().size() : 0);
    for (const Figure& figure : scenery.figures) {
        count += figure.mesh->sections().size();
    }
    sections_.clear();
    sections_.reserve(count);

    horizon_ = place(backdrop.mesh(), backdrop.poses(scenery.seconds));
    arena_ = arenaMesh_ ? place(arenaMesh_->mesh, scenery.pieces) : PosedMesh{};

    std::array<Pose, std::size_t{maxSeats} * GolemPoses::PartCount> parts;
    parts.fill(absentPose);
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (const std::optional<GolemPoses>& golem = scenery.golems[seat]) {
            std::ranges::copy(golem->body, parts.begin() + partsOfGolem(seat).x);
        }
    }
    golems_ = place(meshes_.golems, parts);
    placeFigures(scenery.figures);
}

// Figures with the same mesh and as many poses become the copies in one draw.
void Solids::placeFigures(std::span<const Figure> figures) {
    figures_.clear();
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& first = figures[index];
        const auto alike = [&first](const Figure& other) {
            return other.mesh == first.mesh && other.poses.size() == first.poses.size();
        };
        if (std::ranges::any_of(figures.first(index), alike)) {
            continue;
        }
        PosedMesh& batch = figures_.emplace_back(place(*first.mesh, first.poses));
        for (const Figure& other : figures.subspan(index + 1)) {
            if (alike(other) && place(*other.mesh, other.poses).rows.count == batch.rows.count) {
                batch.copies += 1;
                batch.sections = std::span(sections_).last(batch.copies * first.mesh->sections().size());
            }
        }
    }
}

PosedMesh Solids::place(const kiln::Mesh& mesh, std::span<const Pose> poses) {
    const PoseTable::Rows rows = poses_.add(poses);
    for (const kiln::MeshSection& section : mesh.sections()) {
        sections_.push_back(
            PlacedSection::of(section, section.part < rows.count ? poses[section.part] : absentPose));
    }
    return {&mesh, rows, 1, std::span(sections_).last(mesh.sections().size())};
}

PoseTable::Rows Solids::placeCrowd(const kiln::Mesh& crowd, std::span<const Pose> poses, const View& view) {
    const kiln::Frustum frustum = frustumOf(view.camera.viewProjection());
    PoseTable::Rows rows = poses_.add({});
    for (const Pose& pose : poses) {
        if (rows.count < std::ssize(crowd.sections()) &&
            PlacedSection::of(crowd.sections()[0], pose).showsIn(frustum)) {
            rows.count += poses_.add({&pose, 1}).count;
        }
    }
    return rows;
}

kiln::Frustum Solids::frustumOf(const glm::mat4& viewProjection) const {
    return culling_ ? kiln::Frustum(viewProjection) : kiln::Frustum();
}

void Solids::drawShadows(kiln::Shader& shader, const ShadowPass& pass) {
    const kiln::Frustum frustum = frustumOf(pass.viewProjection);
    shader.set("uPoses", poses_.texture());
    shader.set("uViewProjection", pass.viewProjection);
    golems_.draw(device_, shader, {.frustum = frustum, .hiddenParts = partsOfGolem(pass.owner)});
    for (const PosedMesh& figure : figures_) {
        figure.draw(device_, shader, {frustum});
    }
    if (pass.withRocks) {
        drawFirstParts(device_, shader, meshes_.rocks, rocks_);
    }
    if (arenaMesh_) {
        arena_.draw(device_, shader, {.frustum = frustum, .endVertex = arenaMesh_->shadowVertices});
    }
}

// Roughly nearest first, so that less is shaded and then covered.
void Solids::drawView(const SolidShaders& shaders, SolidShaders::Use ground, const View& view, int index) {
    const ViewRows& rows = viewRows_[index];
    shaders.set("uPoses", poses_.texture());
    shaders.set("uEye", view.camera.position);
    shaders.set("uRim", 1.0F);

    // The hands have their own lens, which keeps them in a shallow view, and no shadow, being inside one.
    kiln::Camera lens = view.camera;
    lens.fieldOfView = std::max(lens.fieldOfView, ownHandsFieldOfView);
    kiln::Shader& debris = shaders[SolidShaders::Debris];
    debris.set("uViewProjection", lens.viewProjection());
    drawFirstParts(device_, debris, meshes_.ownHands, rows.hands);

    const glm::mat4 viewProjection = view.camera.viewProjection();
    const kiln::Frustum frustum = frustumOf(viewProjection);
    shaders.set("uViewProjection", viewProjection);
    drawFirstParts(device_, debris, meshes_.rocks, rows.rocks);
    drawFirstParts(device_, debris, meshes_.chunks, rows.chunks);
    golems_.draw(device_, shaders[SolidShaders::Detail],
                 {.frustum = frustum, .hiddenParts = partsOfGolem(view.seat), .split = true});
    for (const PosedMesh& figure : figures_) {
        figure.draw(device_, shaders[ground], {frustum});
    }

    shaders.set("uRim", 0.0F);
    if (arenaMesh_) {
        const int firstPlant = arenaMesh_->shadowVertices;
        arena_.draw(device_, shaders[ground], {.frustum = frustum, .endVertex = firstPlant});
        if (view.camera.viewport.size.y >= fewestRowsForPlants) {
            arena_.draw(device_, shaders[SolidShaders::Detail],
                        {.frustum = frustum, .firstVertex = firstPlant});
        }
    }
    horizon_.drawArc(device_, shaders[SolidShaders::Horizon], frustum);
}

} // namespace lava
