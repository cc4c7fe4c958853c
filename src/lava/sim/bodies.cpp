#include "lava/sim/bodies.h"

#include "engine/core/fixed_step.h"
#include "lava/sim/arena/terrain.h"

namespace lava {
namespace {

using namespace kiln::physics3d;

constexpr int triggerCount = 3;
// The cone's tip is this far behind the eye, so that it already has some width at the golem's own chest.
constexpr float shoveSetBack = 1;

TriangleMesh collisionMesh(const Arena& arena, int piece) {
    TriangleMesh mesh;
    const auto add = [&mesh](const std::vector<Face>& faces) {
        for (const Face& face : faces) {
            mesh.corners.insert(mesh.corners.end(), face.corners.begin(), face.corners.end());
        }
    };
    add(shapeTerrain(arena, piece));
    for (const Prop& prop : arena.pieces[piece].props) {
        add(shapeProp(arena.pieces[piece], prop));
    }
    return mesh;
}

} // namespace

Bodies::Bodies(const Tuning& tuning, const std::array<float, maxSeats>& golemSizes)
    : world_(maxPieces + maxSeats + triggerCount),
      lava_(world_.add({HalfSpace{}, BodyKind::Trigger, layer::lava})),
      shove_(world_.add({Cone{tuning.shoveRadius, tuning.shoveRange + shoveSetBack}, BodyKind::Trigger, 0})),
      rock_(world_.add({Sphere{rockRadius}, BodyKind::Trigger, 0})) {
    for (int seat = 0; seat < maxSeats; ++seat) {
        golems_[seat] = world_.add(
            {Capsule{golemRadius * golemSizes[seat], golemHeight * golemSizes[seat] - golemClearance},
             BodyKind::Dynamic, layer::golem(seat), seat});
    }
}

bool Bodies::addPiece(const Arena& arena) {
    if (pieces_.size() == arena.pieces.size()) {
        return false;
    }
    const auto piece = static_cast<int>(pieces_.size());
    pieces_.push_back(world_.add({collisionMesh(arena, piece), BodyKind::Kinematic, layer::ground, piece}));
    return true;
}

void Bodies::place(const State& state, const Ground& ground) {
    world_.place(lava_, {.position = up * ground.lavaLevel()});
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
        const Slab& slab = ground[piece];
        world_.place(
            pieces_[piece],
            {.position = slab.offset(), .yaw = slab.angles.x, .pitch = slab.angles.y, .roll = slab.angles.z});
    }
    placeGolems(state);
}

void Bodies::moveGolems(State& state) {
    placeGolems(state);
    world_.step(kiln::tickSeconds);
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (Golem& golem = state.golems[seat]; golem.alive) {
            golem.position += world_.position(golems_[seat]) - golem.center();
            golem.velocity = world_.velocity(golems_[seat]);
        }
    }
}

void Bodies::aimShove(const Golem& golem) {
    world_.place(
        shove_,
        {.position = golem.eye() - golem.aim() * shoveSetBack, .yaw = golem.yaw(), .pitch = golem.pitch()});
}

bool Bodies::inShove(const Rock& rock) {
    world_.place(rock_, {.position = rock.position});
    return world_.overlap(rock_, shove_);
}

std::optional<Hit> Bodies::castRay(const Ground& ground, glm::vec3 from, glm::vec3 to) const {
    // In metres: more than any prop leans out over its piece's edge.
    constexpr float overhang = 4;
    const float reach = glm::distance(from, to) / 2 + overhang;
    std::optional<Hit> nearest;
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
        const Slab& slab = ground[piece];
        const Piece& shape = ground.arena().pieces[piece];
        if (glm::distance(flat(slab.toPiece((from + to) / 2.0F)), flat(shape.center)) > shape.reach + reach) {
            continue;
        }
        std::optional<Hit> hit = world_.castRayInBody(pieces_[piece], slab.toPiece(from), slab.toPiece(to));
        if (hit && (!nearest || hit->fraction < nearest->fraction)) {
            hit->point = slab.toWorld(hit->point);
            hit->normal = slab.rotation * hit->normal;
            nearest = hit;
        }
    }
    return nearest;
}

void Bodies::placeGolems(const State& state) {
    for (int seat = 0; seat < maxSeats; ++seat) {
        const Golem& golem = state.golems[seat];
        world_.place(golems_[seat],
                     {.position = golem.center(), .velocity = golem.velocity, .present = golem.alive});
    }
}

} // namespace lava
