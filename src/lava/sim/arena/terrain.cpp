#include "lava/sim/arena/terrain.h"

namespace lava {
namespace {

// In metres.
constexpr float facetSize = 2.2F;
constexpr float rimWidth = 0.5F;
constexpr float bumpHeight = 0.16F;
constexpr float lipHeight = 0.35F;
constexpr float courseHeight = 1.5F;
// Below the lava, even when the piece bobs.
constexpr float wallFooting = -12;

/// A closed ring of points, anticlockwise from above.
using Loop = std::vector<glm::vec3>;

void addQuad(std::vector<Face>& faces, const Loop& from, const Loop& to, std::size_t index, Surface surface) {
    const std::size_t next = (index + 1) % from.size();
    faces.push_back({{from[index], from[next], to[next]}, surface});
    faces.push_back({{from[index], to[next], to[index]}, surface});
}

/// `to` lies inside `from` on a top, and above it on a side.
void addBand(std::vector<Face>& faces, const Loop& from, const Loop& to, Surface surface) {
    for (std::size_t index = 0; index < from.size(); ++index) {
        addQuad(faces, from, to, index, surface);
    }
}

void addFan(std::vector<Face>& faces, const Loop& loop, glm::vec3 hub, Surface surface) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
        faces.push_back({{loop[index], loop[(index + 1) % loop.size()], hub}, surface});
    }
}

Loop edgeOf(const Piece& piece) {
    Loop edge;
    glm::vec2 from = piece.outline.back();
    for (const glm::vec2 to : piece.outline) {
        const int steps = std::max(1, static_cast<int>(std::round(glm::distance(from, to) / facetSize)));
        for (int step = 0; step < steps; ++step) {
            const glm::vec2 spot = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
            edge.push_back(raised(spot, piece.heightAt(spot)));
        }
        from = to;
    }
    return edge;
}

bool overlooksDrop(const Arena& arena, const Piece& piece, const Loop& edge, std::size_t index) {
    const glm::vec3 from = edge[index];
    const glm::vec3 to = edge[(index + 1) % edge.size()];
    constexpr float stride = 0.3F;
    const glm::vec3 middle = (from + to) / 2.0F;
    const glm::vec2 beyond = flat(middle) + rightOf(glm::normalize(flat(to - from))) * stride;
    const int neighbour = arena.pieceAt(beyond);
    return neighbour == noPiece || piece.motion.brittleSeconds > 0 ||
           arena.pieces[neighbour].motion != piece.motion ||
           arena.pieces[neighbour].heightAt(beyond) < middle.y - golemClearance;
}

// The edge and the rim stay on the piece's plane, so that neighbours meet exactly.
void addTop(std::vector<Face>& faces, const Arena& arena, const Piece& piece, const Loop& edge,
            kiln::Random& random) {
    const float breadth = piece.inset(flat(piece.center));
    const float rimShare =
        std::min(0.5F, (piece.motion.brittleSeconds > 0 ? rimWidth / 2 : rimWidth) / breadth);
    Loop outer;
    for (const glm::vec3 point : edge) {
        outer.push_back(glm::mix(point, piece.center, rimShare));
    }
    for (std::size_t index = 0; index < edge.size(); ++index) {
        addQuad(faces, edge, outer, index,
                overlooksDrop(arena, piece, edge, index) ? Surface::Rim : Surface::Top);
    }
    const float bump =
        piece.isBridge || piece.fabric != Fabric::Rock ? 0 : std::min(bumpHeight, breadth * 0.1F);
    const int bands = static_cast<int>(breadth / facetSize);
    for (int band = 1; band <= bands; ++band) {
        Loop inner;
        for (const glm::vec3 point : edge) {
            const float share =
                (static_cast<float>(band) + random.between(-0.2F, 0.2F)) / static_cast<float>(bands + 1);
            inner.push_back(glm::mix(point, piece.center, glm::mix(rimShare, 1.0F, share)) +
                            up * random.between(0, bump));
        }
        addBand(faces, outer, inner, Surface::Top);
        outer = inner;
    }
    addFan(faces, outer, piece.center + up * bump, Surface::Top);
}

void addUnderside(std::vector<Face>& faces, const Arena& arena, const Piece& piece, const Loop& edge,
                  kiln::Random& random) {
    Loop upper;
    for (const glm::vec3 point : edge) {
        upper.push_back(point - up * (lipHeight * random.between(0.6F, 1.6F)));
    }
    for (std::size_t index = 0; index < edge.size(); ++index) {
        addQuad(faces, upper, edge, index,
                overlooksDrop(arena, piece, edge, index) ? Surface::Lip : Surface::Seam);
    }

    // How far in toward the middle, and how far down, as shares.
    constexpr std::array<glm::vec2, 3> profile = {{{0.08F, 0.27F}, {0.27F, 0.52F}, {0.6F, 0.78F}}};
    for (const glm::vec2 level : profile) {
        Loop lower;
        for (const glm::vec3 point : edge) {
            const float inward = level.x + random.between(-0.07F, 0.07F);
            const float downward = level.y + random.between(-0.08F, 0.08F);
            lower.push_back(glm::mix(point, piece.center, inward) -
                            up * (lipHeight + piece.depth * downward));
        }
        addBand(faces, lower, upper, Surface::Cliff);
        upper = lower;
    }
    std::ranges::reverse(upper);
    addFan(faces, upper, piece.center - up * (lipHeight + piece.depth), Surface::Cliff);
}

// Sheer, in level courses, each a quad for each stretch of the edge. Against a neighbour there is a wall too,
// which shows once that has crumbled.
void addWalls(std::vector<Face>& faces, const Arena& arena, const Piece& piece, const Loop& edge) {
    const bool masonry = piece.fabric == Fabric::Masonry;
    Loop upper = edge;
    for (glm::vec3& point : upper) {
        point.y -= lipHeight;
    }
    for (std::size_t index = 0; index < edge.size(); ++index) {
        addQuad(faces, upper, edge, index,
                overlooksDrop(arena, piece, edge, index) ? Surface::Lip : Surface::Seam);
    }
    const float lowest = std::ranges::min(upper, {}, [](glm::vec3 point) { return point.y; }).y;
    // The courses deepen toward the foot, where the lava's glare hides them.
    float level = lowest;
    for (float course = courseHeight; level > (masonry ? wallFooting : lowest - timberDepth);
         course *= 1.25F) {
        level -= masonry ? course : timberDepth;
        Loop lower = upper;
        for (glm::vec3& point : lower) {
            point.y = level;
        }
        addBand(faces, lower, upper, Surface::Cliff);
        upper = lower;
    }
    std::ranges::reverse(upper);
    addFan(faces, upper, raised(flat(piece.center), level), Surface::Cliff);
}

} // namespace

std::vector<Face> shapeTerrain(const Arena& arena, int piece) {
    kiln::Random random(piece);
    const Loop edge = edgeOf(arena.pieces[piece]);
    std::vector<Face> faces;
    addTop(faces, arena, arena.pieces[piece], edge, random);
    if (arena.pieces[piece].fabric == Fabric::Rock) {
        addUnderside(faces, arena, arena.pieces[piece], edge, random);
    } else {
        addWalls(faces, arena, arena.pieces[piece], edge);
    }
    return faces;
}

std::vector<Face> shapeProp(const Piece& piece, const Prop& prop) {
    constexpr int sides = 8;
    const float ground = piece.heightAt(prop.spot);
    Loop foot;
    Loop top;
    for (int side = 0; side < sides; ++side) {
        const glm::vec2 spot =
            prop.spot + headingOf(kiln::tau * static_cast<float>(side) / sides) * prop.radius();
        foot.push_back(raised(spot, ground));
        top.push_back(raised(spot, ground + prop.height()));
    }
    std::vector<Face> faces;
    addBand(faces, foot, top, Surface::Cliff);
    addFan(faces, top, raised(prop.spot, ground + prop.height()), Surface::Top);
    return faces;
}

} // namespace lava
