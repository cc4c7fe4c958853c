#include "robodash/gen/set_piece.h"

#include "engine/core/exact_math.h"
#include "engine/core/fixed_step.h"

namespace robodash {
namespace {

using Deck = SetPiece::Deck;
using DeckPose = SetPiece::DeckPose;

// In ticks.
constexpr int warningTicks = 32;
constexpr int bellStepTicks = 86;
constexpr float liftStart = 45;
constexpr float liftEnd = 690;
constexpr int gazeStart = 135;
constexpr int gazeEnd = 170;

// The flood rises at this speed, from this far below the floor to as far below the brim.
constexpr float floodSpeed = 1.9F;
constexpr float floodMargin = 1.5F;

float warningOf(int ticksLeft) {
    return 1 - kiln::progress(static_cast<float>(ticksLeft), 0, warningTicks);
}

DeckPose plank(const Deck& deck, Beat beat) {
    constexpr float gravity = 24;
    const float falling = kiln::toSeconds(std::max(0, beat.sinceCue - deck.lead));
    return {deck.home - glm::vec2(0, gravity * falling * falling / 2), falling == 0,
            warningOf(deck.lead - beat.sinceCue)};
}

// Each leaves the far bank once in two periods.
DeckPose beast(const Deck& deck, Beat beat) {
    const float seconds = kiln::toSeconds((beat.clock + deck.lead) % (2 * SetPiece::period));
    return {deck.home - glm::vec2(SetPiece::beastSpeed * seconds, 0)};
}

DeckPose pallet(const Deck& deck, Beat beat) {
    const float turn = static_cast<float>((beat.clock + deck.lead) % SetPiece::period) / SetPiece::period;
    const float angle = kiln::tau * (deck.contrary ? -turn : turn);
    return {deck.home + SetPiece::millRadius * glm::vec2(kiln::exact::sin(angle), kiln::exact::cos(angle))};
}

DeckPose bellStep(const Deck& deck, Beat beat) {
    const int ticksLeft = bellStepTicks - (beat.clock + deck.lead) % SetPiece::bellPeriod;
    return {deck.home, ticksLeft > 0, warningOf(ticksLeft)};
}

} // namespace

Beat Beat::earlier() const {
    return {clock + 2 * SetPiece::period - 1, std::max(0, sinceCue - 1)};
}

float SetPiece::cue() const {
    return span.left.x + (isShaft() ? 2.0F : kind == Kind::Bridge || kind == Kind::Cart ? 0.0F : -3.0F);
}

DeckPose SetPiece::poseOf(const Deck& deck, Beat beat) const {
    switch (kind) {
    case Kind::Bridge:
        return plank(deck, beat);
    case Kind::Stampede: {
        const DeckPose pose = beast(deck, beat);
        return {pose.top, covers(pose.top.x)};
    }
    case Kind::Windmills:
        return pallet(deck, beat);
    case Kind::Bells:
        return bellStep(deck, beat);
    case Kind::Lift:
        return {deck.home +
                glm::vec2(0, rise * kiln::progress(static_cast<float>(beat.sinceCue), liftStart, liftEnd))};
    default:
        return {deck.home};
    }
}

float SetPiece::floodLevel(Beat beat) const {
    return span.left.y - floodMargin + std::min(floodSpeed * kiln::toSeconds(beat.sinceCue), rise);
}

SetPiece::Gaze SetPiece::gazeAt(Beat beat) {
    constexpr float opening = 70;
    const int tick = beat.clock % gazePeriod;
    return {tick < gazeEnd ? kiln::progress(static_cast<float>(tick), gazeStart - opening, gazeStart) : 0,
            tick >= gazeStart && tick < gazeEnd, (gazeStart - tick + gazePeriod) % gazePeriod};
}

float SetPiece::wayToShelter(float x) const {
    constexpr float mercy = 0.45F;
    const auto next =
        std::ranges::find_if(shelters, [x](const Span& shelter) { return shelter.at(1).x + mercy > x; });
    const float safety = next != shelters.end() ? next->left.x - mercy : span.at(1).x;
    return covers(x) ? std::max(0.0F, safety - x) : 0;
}

// What harms is smaller than what is drawn, so that a near miss is a miss.
bool SetPiece::harms(const kiln::Rect& body, Beat beat) const {
    const float x = body.center().x;
    if (!covers(x)) {
        return false;
    }
    switch (kind) {
    case Kind::Stampede:
        return std::ranges::any_of(decks, [&](const Deck& deck) {
            const glm::vec2 middle = poseOf(deck, beat).top - glm::vec2(0, 0.7F * beastSize.y);
            return kiln::Rect::around(middle, 0.65F * beastSize).overlaps(body);
        });
    case Kind::Flood:
        return body.at(0, 0.3F).y < floodLevel(beat);
    case Kind::Eye:
        return gazeAt(beat).burns &&
               wayToShelter(body.at(0.25F, 0).x) + wayToShelter(body.at(0.75F, 0).x) > 0;
    default:
        return std::ranges::any_of(
            obstacles, [&body](const kiln::Rect& obstacle) { return obstacle.grown(-0.2F).overlaps(body); });
    }
}

} // namespace robodash
