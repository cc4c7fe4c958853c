#include "lava/sim/ground.h"

#include "engine/core/fixed_step.h"

namespace lava {
namespace {

// A brittle piece stays away for the first of these, and rises again over the second.
constexpr float awaySeconds = 3.5F;
constexpr float risingSeconds = 1.2F;
constexpr float risingDepth = 9;

// As kiln::facing turns things, with exact maths.
glm::mat3 rotationOf(glm::vec3 angles) {
    const glm::vec3 sine(kiln::exact::sin(angles.x), kiln::exact::sin(angles.y), kiln::exact::sin(angles.z));
    const glm::vec3 cosine(kiln::exact::cos(angles.x), kiln::exact::cos(angles.y),
                           kiln::exact::cos(angles.z));
    return glm::mat3(cosine.x, 0, -sine.x, 0, 1, 0, sine.x, 0, cosine.x) *
           glm::mat3(1, 0, 0, 0, cosine.y, sine.y, 0, -sine.y, cosine.y) *
           glm::mat3(cosine.z, sine.z, 0, -sine.z, cosine.z, 0, 0, 0, 1);
}

void breakUnderfoot(Slab& slab, const Piece& piece, float seconds) {
    const float falling = seconds - piece.motion.brittleSeconds;
    const float left = 1 - kiln::progress(falling, awaySeconds, awaySeconds + risingSeconds);
    slab.doom = kiln::saturate((seconds + kiln::tickSeconds) / piece.motion.brittleSeconds);
    slab.lift -= falling < awaySeconds ? SuddenDeath::fallIn(falling) : risingDepth * left * left;
}

// It rises at the start of its stretch, and near the end it shakes and then sinks.
void floatDownstream(Slab& slab, const Piece& piece, float seconds, float depth) {
    constexpr float shakingSeconds = 2;
    const Motion& motion = piece.motion;
    const float share = glm::fract(piece.center.z / motion.drift + 0.5F + seconds / motion.driftSeconds);
    const float afloat = share * motion.driftSeconds;
    const float left = motion.driftSeconds - afloat;
    const float under = 1 - kiln::progress(std::min(afloat, left), 0, risingSeconds);
    slab.drift = (share - 0.5F) * motion.drift - piece.center.z;
    slab.lift -= depth * under * under;
    slab.doom = std::max(slab.doom,
                         under > 0 ? 1 : kiln::progress(left, risingSeconds + shakingSeconds, risingSeconds));
}

} // namespace

Ground::Ground(const Arena& arena, const SuddenDeath& suddenDeath, const State& state)
    : arena_(&arena), seconds_(kiln::toSeconds(state.clock)), lavaLevel_(suddenDeath.lavaLevel(seconds_)) {
    const float seconds = seconds_;
    for (int index = 0; index < std::ssize(arena.pieces); ++index) {
        const Motion& motion = arena.pieces[index].motion;
        Slab& slab = slabs_[index];
        slab.angles = {motion.orbitSeconds != 0 ? kiln::tau * seconds / motion.orbitSeconds : 0,
                       state.tilt * motion.tilt};
        if (slab.angles != glm::vec3(0)) {
            slab.rotation = rotationOf(slab.angles);
        }
        if (motion.bob != 0) {
            slab.lift = motion.bob * kiln::exact::sin(kiln::tau * seconds / motion.bobSeconds);
        }
        if (state.trodden[index] > 0) {
            breakUnderfoot(slab, arena.pieces[index], kiln::toSeconds(state.clock - state.trodden[index]));
        }
        if (const Piece& piece = arena.pieces[index]; motion.drift != 0) {
            // Deep enough to hide it, and to sink whoever is still aboard.
            const float depth =
                piece.center.y + std::abs(motion.bob) + golemHeight - suddenDeath.lavaLevel(0);
            floatDownstream(slab, piece, seconds, depth);
        }
        if (seconds > suddenDeath.crackTime(index)) {
            slab.doom = std::max(slab.doom, kiln::progress(seconds, suddenDeath.crackTime(index),
                                                           suddenDeath.dropTime(index)));
            slab.lift -= suddenDeath.drop(index, seconds);
        }
    }
}

std::optional<float> Ground::heightOn(int piece, glm::vec2 spot) const {
    const Piece& shape = arena_->pieces[piece];
    const Slab& slab = slabs_[piece];
    // A tilt is gentle enough that what is under a spot hardly depends on the height it is asked from.
    const glm::vec2 own = shape.motion.turns() ? flat(slab.toPiece(raised(spot, shape.center.y + slab.lift)))
                                               : spot - flat(slab.offset());
    if (!shape.covers(own)) {
        return std::nullopt;
    }
    return slab.toWorld(raised(own, shape.heightAt(own))).y;
}

int Ground::pieceAt(glm::vec2 spot) const {
    int highest = noPiece;
    float top = lavaLevel_;
    for (int index = 0; index < std::ssize(arena_->pieces); ++index) {
        if (const std::optional<float> height = slabs_[index].stands() ? heightOn(index, spot) : std::nullopt;
            height > top) {
            highest = index;
            top = height.value_or(top);
        }
    }
    return highest;
}

int ticksToRegrow(const Piece& piece) {
    return kiln::toTicks(piece.motion.brittleSeconds + awaySeconds + risingSeconds);
}

// Neighbours in the file take turns.
float geyserTime(int geyser, int clock) {
    constexpr int cycle = kiln::toTicks(4);
    return kiln::toSeconds((clock + geyser % 2 * cycle / 2) % cycle) - kiln::toSeconds(cycle) +
           eruptionSeconds;
}

} // namespace lava
