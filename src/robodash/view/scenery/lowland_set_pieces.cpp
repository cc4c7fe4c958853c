// The set pieces of the scrapfields and the farms.

#include "robodash/view/scenery/set_piece_painter.h"

namespace robodash {

// The main cable stays, and each plank's hanger goes with it.
void SetPiecePainter::bridge() const {
    constexpr glm::vec4 cable = kiln::rgb(0x5E2E30);
    const auto cableAt = [this](float x) {
        const float share = 2 * (x - piece_.span.left.x) / piece_.span.width - 1;
        return glm::vec2(x, piece_.span.left.y + 3 + 3.5F * share * share);
    };
    for (const SetPiece::Deck& plank : piece_.decks) {
        const SetPiece::DeckPose pose = poseOf(plank);
        const float x = plank.home.x;
        if (plane_ == Plane::BehindGround) {
            line(cableAt(x - 1.02F), cableAt(x + 1.02F), 0.16F, cable);
            const glm::vec2 snapped = cableAt(x) + glm::vec2(0.3F * std::sin(seconds_ * 5 + x), -1.2F);
            line(cableAt(x), pose.solid ? pose.top : snapped, 0.06F, cable);
        } else if (plane_ == Plane::OverGround) {
            const float tumble = (plank.home.y - pose.top.y) * 0.25F * std::sin(x * 2.1F);
            put(plank.contrary ? "bridge.cracked" : "bridge.plank", pose.top,
                {.rotation = tumble + 0.07F * pose.warning * std::sin(seconds_ * 55 + x)});
        }
    }
    if (plane_ == Plane::BehindGround) {
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec2 foot = piece_.span.at((side + 1) / 2) + glm::vec2(0.6F * side, 0);
            line(foot + glm::vec2(0, 6.5F), foot + glm::vec2(5.5F * side, -0.2F), 0.16F, cable);
            put("bridge.pylon", foot);
        }
    }
}

void SetPiecePainter::track() const {
    for (const Mass& mass : section_.masses) {
        for (std::size_t index = 1; index < mass.columns.size(); ++index) {
            const glm::vec2 from(mass.columns[index - 1].x, mass.columns[index - 1].top);
            const glm::vec2 to(mass.columns[index].x, mass.columns[index].top);
            const float count = piece_.covers((from.x + to.x) / 2) ? std::round(to.x - from.x) : 0;
            for (int rail = 0; rail < static_cast<int>(count); ++rail) {
                put("cart.rail", glm::mix(from, to, (static_cast<float>(rail) + 0.5F) / count),
                    {{glm::distance(from, to) / count, 1}, angleOf(to - from)});
            }
        }
    }
}

void SetPiecePainter::cart() const {
    const glm::vec2 end(piece_.span.at(1).x, section_.routeHeight(piece_.span.at(1).x));
    if (plane_ == Plane::BehindGround) {
        put("cart.stop", end + glm::vec2(1.7F, 0));
    } else if (plane_ == Plane::OverGround) {
        track();
        for (const kiln::Rect& obstacle : piece_.obstacles) {
            const bool isSignal = obstacle.size.x > 2;
            if (isSignal) {
                line(obstacle.at(0.1F, 1), obstacle.at(0.1F, 1) + glm::vec2(0, 14), 0.14F, ink::dark);
                line(obstacle.at(0.9F, 1), obstacle.at(0.9F, 1) + glm::vec2(0, 14), 0.14F, ink::dark);
            }
            put(isSignal ? "cart.signal" : "cart.buffer", obstacle.at(0.5F, 0));
        }
    } else {
        const glm::vec2 feet = moment_.playerFeet() - glm::vec2(0, moment_.seat);
        const glm::vec2 velocity = moment_.now.player.robot.runner.velocity;
        const bool ridden = piece_.covers(feet.x);
        const glm::vec2 base = ridden ? feet : feet.x < end.x ? piece_.span.left : end;
        const float slope = (section_.routeHeight(base.x + 1) - section_.routeHeight(base.x - 3)) / 4;
        const float tilt = !ridden           ? 0
                           : velocity.y != 0 ? 0.016F * velocity.y
                                             : 0.8F * slope + 0.015F * std::sin(seconds_ * 45);
        put("cart", base + rotated({0, 0.15F}, tilt), {glm::vec2(0.9F), tilt});
        for (const float axle : {-0.5F, 0.5F}) {
            put("cart.wheel", base + rotated({axle, 0.38F}, tilt), {.rotation = -3 * base.x});
        }
    }
}

// Behind the ground, so that the banks hide them.
void SetPiecePainter::stampede() const {
    if (plane_ != Plane::BehindGround) {
        return;
    }
    put("stampede.sign", piece_.span.left + glm::vec2(-2, 2.2F));
    for (const SetPiece::Deck& beast : piece_.decks) {
        const glm::vec2 hooves = poseOf(beast).top - glm::vec2(0, SetPiece::beastSize.y);
        if (hooves.x < piece_.span.left.x - SetPiece::beastSize.x) {
            continue;
        }
        const float stride = hooves.x * 2.4F + static_cast<float>(beast.lead);
        for (int puff = 0; puff < 3; ++puff) {
            const float age = glm::fract(seconds_ * 2.5F + static_cast<float>(puff) / 3);
            batch_.add({art_.robots->frame("fx.smoke"), hooves + glm::vec2(1 + 1.6F * age, 0.2F + 0.4F * age),
                        glm::vec2(0.5F + 0.7F * age), stride, kiln::faded(ink::cream, 0.7F * (1 - age))});
        }
        for (const float hip : {-0.6F, -0.3F, 0.65F, 0.95F}) {
            put("beast.leg", hooves + glm::vec2(hip, 0.62F), {.rotation = 0.7F * std::sin(stride + 4 * hip)});
        }
        put("beast", hooves + glm::vec2(0, 0.04F * std::sin(stride)), {.rotation = 0.04F * std::cos(stride)});
    }
}

void SetPiecePainter::windmills() const {
    if (plane_ != Plane::OverGround) {
        return;
    }
    for (const SetPiece::Deck& pallet : piece_.decks) {
        const glm::vec2 top = poseOf(pallet).top;
        const glm::vec2 hub = pallet.home - glm::vec2(0, 0.15F);
        if (pallet.lead == 0) {
            put("mill", hub, {glm::vec2(1.25F)});
        }
        put("mill.sail", hub, {{1, pallet.contrary ? -1 : 1}, angleOf(top - pallet.home)});
        put("mill.hub", hub, {.rotation = angleOf(top - pallet.home)});
        put("mill.pallet", top);
    }
}

} // namespace robodash
