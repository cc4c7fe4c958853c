#include "robodash/view/hud.h"

#include "engine/core/fixed_step.h"
#include "robodash/view/cards.h"

namespace robodash {
namespace {

constexpr float announcementLength = 2.4F;
// A comparison would hide a fight from someone who is only running past.
constexpr float secondsToCompare = 0.45F;

} // namespace

void Hud::announce(std::string_view text, glm::vec4 color) {
    announcement_ = text;
    announcementColor_ = color;
    announcementSeconds_ = announcementLength;
}

void Hud::animate(float seconds) {
    const bool slow = std::abs(state_.player.robot.runner.velocity.x) < 3;
    seconds_ += seconds;
    announcementSeconds_ = std::max(0.0F, announcementSeconds_ - seconds);
    offerSeconds_ = !state_.player.offer ? 0 : slow ? secondsToCompare : offerSeconds_ + seconds;
}

void Hud::draw() const {
    const Area stage = theme_.stage();
    const kiln::Rect screen = theme_.canvas().screen();
    const kiln::Rect inside = screen.grown(-3 * stage.unit);
    const float hurt = 1 - kiln::progress(static_cast<float>(state_.player.robot.ticksSinceHit), 0, 25);
    if (hurt > 0) {
        theme_.canvas().box(screen, {kiln::faded(ink::danger, 0.22F * hurt)});
    }
    drawLoot();
    drawHealth(inside.corner, stage.unit);
    drawArms(inside.at(0, 1), stage.unit);
    drawScore(inside.at(1, 0), stage.unit);
    drawStormWarning(stage);
    theme_.label(inside.at(0.5F, 0) + glm::vec2(0, 3.5F * stage.unit),
                 theme_.say("hud.distance", {std::to_string(state_.tally.distance)}),
                 {.height = 7.5F * stage.unit});
    if (announcementSeconds_ > 0 && offerSeconds_ < secondsToCompare) {
        const float pop = kiln::progress(announcementLength - announcementSeconds_, 0, 0.12F);
        theme_.label(
            stage.at(50, 23), announcement_,
            {.height = (5 + 3 * pop) * stage.unit,
             .color = kiln::faded(announcementColor_, kiln::progress(announcementSeconds_, 0, 0.4F))});
    }
}

void Hud::drawHealth(glm::vec2 corner, float unit) const {
    const Player& player = state_.player;
    const float throb = player.health() == 1 ? 1 + 0.15F * std::sin(seconds_ * 10) : 1;
    for (int cell = 0; cell < player.cells(); ++cell) {
        const bool full = cell < player.health();
        theme_.icon(full ? "icon.cell" : "icon.cell_empty",
                    corner + glm::vec2(2.5F + 5 * static_cast<float>(cell), 3.5F) * unit,
                    7 * unit * (full ? throb : 1));
    }
    theme_.icon("scrap.0", corner + glm::vec2(2.5F, 11) * unit, 5 * unit);
    theme_.label(corner + glm::vec2(6, 11) * unit, std::to_string(state_.tally.scrapHeld),
                 {5 * unit, ink::gold, kiln::Align::Left});
}

void Hud::drawArms(glm::vec2 corner, float unit) const {
    const Robot& robot = state_.player.robot;
    const auto dial = [&](int index, float share, glm::vec4 color) {
        const glm::vec2 center = corner + glm::vec2(5.5F + 13 * static_cast<float>(index), -7.5F) * unit;
        theme_.canvas().box(kiln::Rect::around(center, glm::vec2(11 * unit)), {ink::slate, 5.5F * unit});
        theme_.canvas().arc(center, 5.1F * unit, {kiln::faded(ink::white, 0.2F), 0.8F * unit});
        if (share > 0) {
            theme_.canvas().arc(center, 5.1F * unit, {color, 0.8F * unit, 0, kiln::tau * share});
        }
        return center;
    };
    const glm::vec2 below(0, 6 * unit);
    for (const int index : {0, 1}) {
        const Arm& arm = robot.arms[index];
        const Part& part = robot.design.build.arms[index];
        const glm::vec2 center = dial(index, arm.level > 0 ? arm.level : 1,
                                      arm.overheated  ? ink::danger
                                      : arm.level > 0 ? ink::fire
                                                      : colorOf(part.rarity));
        theme_.part(part.base, center, 8.8F * unit);
        theme_.prompt(index == 0 ? "left_arm" : "right_arm", center + below, 3.8F * unit, true);
    }
    const bool ready = robot.runner.dashesUsed < robot.gait.dashes;
    const float spent =
        static_cast<float>(robot.runner.dashCooldownTicks) / static_cast<float>(robot.gait.dashCooldownTicks);
    const glm::vec2 center = dial(2, ready ? 1 : 1 - spent, ready ? ink::hero : ink::muted);
    theme_.icon("icon.dash", center, 6 * unit, ready ? ink::hero : kiln::faded(ink::muted, 0.5F));
    theme_.prompt("dash", center + below, 3.8F * unit, true);
}

void Hud::drawScore(glm::vec2 corner, float unit) const {
    const Tally& tally = state_.tally;
    theme_.label(corner + glm::vec2(0, 3.5F * unit), theme_.say("hud.score", {std::to_string(tally.score())}),
                 {5 * unit, ink::cream, kiln::Align::Right});
    if (tally.chain > 1) {
        const float left =
            kiln::saturate(kiln::toSeconds(tally.chainTicks) / simulation_.rules().tuning.chainSeconds);
        theme_.label(corner + glm::vec2(0, 10 * unit), theme_.say("hud.chain", {std::to_string(tally.chain)}),
                     {(5 + 2.5F * kiln::progress(left, 0.94F, 1)) * unit, ink::gold, kiln::Align::Right});
        theme_.canvas().box({corner + glm::vec2(-20 * left, 13.5F) * unit, glm::vec2(20 * left, 1) * unit},
                            {ink::gold, unit / 2});
    }
}

void Hud::drawStormWarning(const Area& stage) const {
    const float gap = state_.player.robot.runner.position.x - state_.storm;
    if (!state_.stormAwake || state_.riding || gap > 24) {
        return;
    }
    const glm::vec2 center(7 * stage.unit, stage.at(0, 40).y);
    theme_.icon("icon.storm", center, (8 + std::sin(seconds_ * 9)) * stage.unit);
    theme_.label(center + glm::vec2(0, 7 * stage.unit),
                 gap > 1 ? theme_.say("hud.distance", {std::to_string(static_cast<int>(gap))})
                         : theme_.say("hud.run", {}),
                 {.height = 4 * stage.unit, .color = gap < 10 ? ink::danger : ink::cream});
}

void Hud::drawLoot() const {
    const float metre = world_.pixelsPerMetre();
    state_.loot.forEach([&](kiln::Handle handle, const Loot& loot) {
        const glm::vec2 above = world_.toScreen(loot.position + glm::vec2(0, 2.75F));
        if (loot.price > 0) {
            theme_.icon("scrap.0", above - glm::vec2(0.5F * metre, 0), 0.6F * metre);
            theme_.label(above - glm::vec2(0.1F * metre, 0), std::to_string(loot.price),
                         {0.65F * metre, loot.price > state_.tally.scrapHeld ? ink::muted : ink::gold,
                          kiln::Align::Left});
        } else if (loot.part && glm::distance(loot.position, state_.player.robot.center()) < 7 &&
                   (handle != state_.player.offer || offerSeconds_ < secondsToCompare)) {
            theme_.prompt("swap", above, 0.65F * metre, true);
        }
    });
    if (const Loot* offer = state_.offer(); offer != nullptr && offerSeconds_ >= secondsToCompare) {
        drawOffer(theme_, simulation_, *offer);
    }
}

} // namespace robodash
