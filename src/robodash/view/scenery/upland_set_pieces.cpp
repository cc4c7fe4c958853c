// The set pieces of the shrines, the town and the heights.

#include "robodash/view/scenery/set_piece_painter.h"

namespace robodash {

using kiln::faded;
using kiln::progress;
using kiln::rgb;

void SetPiecePainter::flood() const {
    constexpr glm::vec4 water = rgb(0xF05C9C);
    const Span& floor = piece_.span;
    const float level = piece_.floodLevel(beat_);
    if (plane_ == Plane::BehindGround) {
        shaft();
        for (int spout = 0; spout < 3; ++spout) {
            const float side = spout % 2 == 0 ? -1 : 1;
            const glm::vec2 head =
                floor.at(spout % 2 == 0 ? 1 : 0) + glm::vec2(0, 4 + 6.3F * static_cast<float>(spout));
            const glm::vec2 mouth = head + glm::vec2(1.4F * side, -0.15F);
            if (beat_.sinceCue > 0 && mouth.y > level) {
                line(mouth, {mouth.x, level}, 0.4F + 0.05F * std::sin(seconds_ * 30), faded(water, 0.45F));
            }
            put("flood.spout", head, {{side, 1}});
        }
    } else if (plane_ == Plane::OverRobots && level > floor.left.y) {
        constexpr int waves = 7;
        constexpr float waveDepth = 0.6F;
        const float depth = std::max(0.0F, level - waveDepth - floor.left.y);
        fill({floor.left, {floor.width, depth}}, faded(water, 0.8F), faded(rgb(0x701C68), 0.92F));
        for (int wave = 0; wave < waves; ++wave) {
            const float swell = progress(level - floor.left.y, 0, waveDepth);
            put("flood.wave", {floor.at((static_cast<float>(wave) + 0.5F) / waves).x, level},
                {{floor.width / waves / 2 * (std::sin(seconds_ * 9) < 0 ? -1.0F : 1.0F), swell},
                 0,
                 faded(ink::white, 0.8F)});
        }
    }
}

// A bell swings while its steps are there.
void SetPiecePainter::bells() const {
    const float beam = piece_.span.left.y + 7.2F;
    for (const SetPiece::Deck& step : piece_.decks) {
        const SetPiece::DeckPose pose = poseOf(step);
        const glm::vec4 color = step.lead == 0 ? ink::gold : rgb(0x7CF0B8);
        if (plane_ == Plane::BehindGround) {
            const glm::vec2 hook(step.home.x, step.home.y + 7.5F);
            line(hook, {hook.x, beam + 12}, 0.08F, rgb(0x434070));
            put("bell", hook,
                {.rotation = pose.solid ? 0.3F * std::sin(seconds_ * kiln::tau) : 0,
                 .color = pose.solid ? color : color * rgb(0x8078A8)});
        } else if (plane_ == Plane::OverGround) {
            put("bell.outline", pose.top, {.color = color});
            const glm::vec2 tremble(0.05F * pose.warning * std::sin(seconds_ * 60), 0);
            put("bell.step", pose.top + tremble,
                {.color = faded(color, pose.solid ? 1 - 0.6F * pose.warning : 0)});
        }
    }
}

void SetPiecePainter::lift() const {
    const glm::vec2 car = poseOf(piece_.decks.front()).top;
    if (plane_ == Plane::BehindGround) {
        shaft();
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec2 foot = car + glm::vec2(5.2F * side, 0);
            const glm::vec2 head(foot.x, piece_.span.left.y + piece_.rise + 4);
            line(foot, head, 0.1F, rgb(0xC89858));
            put("lift.wheel", head - glm::vec2(0.85F * side, 0), {.rotation = car.y * side});
        }
    } else if (plane_ == Plane::OverGround) {
        put("lift.car", car);
    }
}

void SetPiecePainter::awnings() const {
    const Runner& runner = moment_.now.player.robot.runner;
    for (const SetPiece::Deck& awning : piece_.decks) {
        if (plane_ == Plane::BehindGround) {
            put("awning.house", awning.home, {{1.15F, 1.3F}});
        } else if (plane_ == Plane::OverGround) {
            // It still quivers while the robot that it threw is on its way up.
            const glm::vec2 offset = runner.position - awning.home;
            const bool threw = runner.velocity.y > 0 && offset.y >= 0 && std::abs(offset.x) < awning.width;
            const float sag = threw ? 0.35F * std::cos(2.5F * offset.y) * (1 - progress(offset.y, 0, 4)) : 0;
            put("awning", awning.home - glm::vec2(0, sag), {{1 + 0.3F * sag, 1 - sag}});
        }
    }
}

void SetPiecePainter::gale() const {
    if (plane_ == Plane::BehindGround) {
        put("gale.horn", piece_.span.left - glm::vec2(2.6F, 0),
            {glm::vec2(1 + 0.02F * std::sin(seconds_ * 7))});
        // Each gust keeps its own way, which a fixed seed gives it anew every frame.
        kiln::Random random(1);
        for (int gust = 0; gust < 70; ++gust) {
            const glm::vec2 start{random.between(0, piece_.span.width - 7), random.between(-4, 8)};
            const float age = glm::fract(seconds_ * 0.8F + random.between(0, 1));
            put("gale.gust", piece_.span.left + start + glm::vec2(7, 3) * age,
                {glm::vec2(random.between(0.6F, 1.1F)), 0.4F, faded(ink::white, 3.4F * age * (1 - age))});
        }
    } else if (plane_ == Plane::OverGround) {
        constexpr int clouds = 8;
        for (const kiln::Rect& wall : piece_.obstacles) {
            for (int cloud = 0; cloud < clouds; ++cloud) {
                const glm::vec2 place = wall.grown(-1).at(0.5F, static_cast<float>(cloud) / (clouds - 1));
                const float phase = seconds_ * 3 + place.y * 2;
                put("gale.cloud", place + glm::vec2(0.12F * std::sin(phase), 0),
                    {{cloud % 2 == 0 ? 1 : -1, 1}, 0.06F * std::cos(phase)});
            }
        }
    }
}

// It keeps pace with the robot, high in the sky.
void SetPiecePainter::eye() const {
    const SetPiece::Gaze gaze = SetPiece::gazeAt(beat_);
    const Span& floor = piece_.span;
    if (plane_ == Plane::BehindGround) {
        const glm::vec2 eye(std::clamp(view_.center().x + 2, floor.at(0.12F).x, floor.at(0.88F).x),
                            floor.left.y + 7.6F + 0.15F * std::sin(seconds_ * 2));
        const float open = progress(gaze.warning, 0, 0.8F);
        const glm::vec2 glance = 0.45F * open * kiln::directionOr(moment_.playerFeet() - eye, glm::vec2(0));
        put("eye", eye);
        put("eye.white", eye, {{1, open}});
        put("eye.iris", eye + glance * glm::vec2(1.5F, 0.4F), {{0.6F + 0.4F * open, open}});
        for (const Span& shelter : piece_.shelters) {
            fill({shelter.left, {shelter.width, 3.1F}}, faded(rgb(0x1A3AA4), 0.55F),
                 faded(rgb(0x1A3AA4), 0.25F));
            put("eye.shelter", shelter.at(0.5F));
        }
    } else if (plane_ == Plane::OverRobots) {
        // Red light falls wherever it will burn.
        const glm::vec4 light =
            faded(gaze.burns ? rgb(0xFF5A3C) : ink::danger, gaze.burns ? 0.68F : 0.3F * gaze.warning);
        float from = floor.left.x;
        const auto shine = [&](float to) {
            fill({{from, floor.left.y}, {to - from, 9}}, faded(light, 0), light);
        };
        for (const Span& shelter : piece_.shelters) {
            shine(shelter.left.x);
            from = shelter.at(1).x;
        }
        shine(floor.at(1).x);
    }
}

} // namespace robodash
