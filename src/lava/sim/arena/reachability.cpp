#include "lava/sim/arena/reachability.h"

namespace lava {
namespace {

using Pieces = std::bitset<maxPieces>;

/// In metres.
struct Leap {
    float widestGap;
    float highestStep;
};

// From the ground near one piece's edge to the other's, with room to spare.
bool leadsTo(const Piece& from, const Piece& to, const Leap& leap) {
    constexpr int samples = 8;
    if (glm::distance(flat(from.center), flat(to.center)) > from.reach + to.reach + leap.widestGap + 1) {
        return false;
    }
    const float slack = std::abs(from.motion.bob) + std::abs(to.motion.bob);
    // One that stands on the other is stepped onto from beside it.
    if (from.covers(flat(to.center)) &&
        to.center.y - from.heightAt(flat(to.center)) < leap.highestStep + slack) {
        return true;
    }
    glm::vec2 start = from.outline.back();
    for (const glm::vec2 end : from.outline) {
        for (int sample = 0; sample < samples; ++sample) {
            const glm::vec2 edge = glm::mix(start, end, static_cast<float>(sample) / samples);
            const glm::vec2 landing = kiln::moveToward(edge, flat(to.center), leap.widestGap);
            if (to.covers(landing) && to.heightAt(landing) - from.heightAt(edge) < leap.highestStep + slack) {
                return true;
            }
        }
        start = end;
    }
    return false;
}

/// Roughly: whether an orbit or a drift ever brings the two together.
bool meetOnTheWay(const Piece& from, const Piece& to, const Leap& leap) {
    const bool circle = from.motion.orbitSeconds != to.motion.orbitSeconds;
    const float apart =
        circle ? glm::length(flat(from.center)) - glm::length(flat(to.center)) : from.center.x - to.center.x;
    return (circle || from.motion.drift != to.motion.drift) &&
           std::abs(apart) < from.reach + to.reach + leap.widestGap &&
           to.center.y - from.center.y <
               leap.highestStep + std::abs(from.motion.bob) + std::abs(to.motion.bob);
}

template <class Links>
Pieces spreadFrom(glm::vec3 start, const Arena& arena, Links links) {
    std::vector<int> queue = {arena.pieceAt(flat(start))};
    Pieces reached;
    reached[queue.front()] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (int piece = 0; piece < std::ssize(arena.pieces); ++piece) {
            if (!reached[piece] && links(queue[next], piece)) {
                reached[piece] = true;
                queue.push_back(piece);
            }
        }
    }
    return reached;
}

} // namespace

bool connectsSpawns(const Arena& arena) {
    constexpr Leap easyJump{3.5F, 1.8F};
    return std::ranges::all_of(arena.spawns, [&](glm::vec3 start) {
        const Pieces reached = spreadFrom(start, arena, [&](int from, int to) {
            return !arena.pieces[to].motion.travels() &&
                   leadsTo(arena.pieces[from], arena.pieces[to], easyJump);
        });
        return std::ranges::all_of(arena.spawns,
                                   [&](glm::vec3 spawn) { return reached[arena.pieceAt(flat(spawn))]; });
    });
}

std::vector<int> findUnreachablePieces(const Arena& arena) {
    constexpr Leap longJump{4.5F, 1.8F};
    constexpr Leap geyserFlight{8, 6};
    if (arena.spawns.empty()) {
        return {};
    }
    const Pieces reached = spreadFrom(arena.spawns.front(), arena, [&](int from, int to) {
        const bool hasGeyser = std::ranges::count(arena.geysers, from, &Site::piece) > 0;
        return meetOnTheWay(arena.pieces[from], arena.pieces[to], longJump) ||
               leadsTo(arena.pieces[from], arena.pieces[to], hasGeyser ? geyserFlight : longJump);
    });
    std::vector<int> unreachable;
    for (int piece = 0; piece < std::ssize(arena.pieces); ++piece) {
        if (!reached[piece]) {
            unreachable.push_back(piece);
        }
    }
    return unreachable;
}

} // namespace lava
