#include "robodash/view/hud/hud.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/shop.h"
#include "robodash/view/hud/cards.h"
#include "robodash/view/hud/goals.h"

namespace robodash {
namespace {

constexpr float announcementLength = 3;
constexpr float memoryLength = 13;
// A comparison would hide a fight from someone who is only running past.
constexpr float secondsToCompare = 0.45F;

} // namespace

void Hud::recount(int memory) {
    memory_ = memory;
    memorySeconds_ = memoryLength;
}

void Hud::announce(std::string_view text, glm::vec4 color, std::string_view subtitle) {
    announcement_ = text;
    subtitle_ = subtitle;
    announcementColor_ = color;
    announcementSeconds_ = announcementLength;
}

void Hud::animate(float seconds) {
    const bool slow = std::abs(state_.player.robot.runner.velocity.x) < 3;
    seconds_ += seconds;
    // It gives way to the boards of a junction's exits.
    const bool choosing = simulation_.stage().section.fork && !state_.exitTaken &&
                          state_.player.robot.runner.position.x > hall::step.left.x - 6;
    announcementSeconds_ = std::max(0.0F, announcementSeconds_ - seconds * (choosing ? 6.0F : 1));
    // It gives way sooner to a robot that runs on from the junction.
    memorySeconds_ =
        std::max(0.0F, memorySeconds_ - seconds * (state_.storm.awake && !state_.remembered ? 3.0F : 1));
    offerSeconds_ = !state_.player.offer && !state_.player.service ? 0
                    : slow                                         ? secondsToCompare
                                                                   : offerSeconds_ + seconds;
}

bool Hud::comparing() const {
    return (state_.offer() != nullptr || state_.player.service) && offerSeconds_ >= secondsToCompare;
}

bool Hud::cardsAreLow() const {
    return comparing() && state_.offer() != nullptr && !theme_.byTouch() && memorySeconds_ == 0 &&
           state_.guardian() == nullptr &&
           world_.toScreen(state_.offer()->position).y < theme_.safeArea().at(0, 55).y;
}

void Hud::draw() const {
    const Area safe = theme_.safeArea();
    const kiln::Rect screen = theme_.canvas().screen();
    const kiln::Rect inside = screen.grown(-3 * safe.unit);
    const float hurt = 1 - kiln::progress(static_cast<float>(state_.player.robot.ticksSinceHit), 0, 25);
    if (hurt > 0 && theme_.flashes()) {
        // Only the top and the bottom redden, so that the robot stays clear.
        const glm::vec2 band = screen.size * glm::vec2(1, 0.3F);
        const glm::vec4 red = kiln::faded(ink::danger, 0.5F * hurt);
        theme_.canvas().gradient({screen.corner, band}, red, kiln::faded(ink::danger, 0));
        theme_.canvas().gradient({screen.at(0, 0.7F), band}, kiln::faded(ink::danger, 0), red);
    }
    drawLoot();
    drawElites();
    if (comparing() && state_.player.service) {
        drawService(theme_, simulation_, *state_.player.service, 16);
    } else if (comparing()) {
        drawOffer(theme_, simulation_, *state_.offer(), cardsAreLow() ? 59 : 16);
    }
    drawHealth(inside.corner, safe.unit);
    const Robot* guardian = state_.guardian();
    const bool recounting = guardian == nullptr && memorySeconds_ > 0;
    // The touch buttons push a memory's card to where the dials are, and low cards reach there too.
    if (!(recounting && theme_.byTouch()) && !cardsAreLow()) {
        drawArms(inside.at(0, 1), safe.unit);
    }
    drawScore(inside.at(1, 0), safe.unit);
    drawChainRepair(inside.at(1, 0), safe.unit);
    drawStormGauge(safe);
    theme_.label(inside.at(0.5F, 0) + glm::vec2(0, 3.5F * safe.unit),
                 theme_.say("hud.distance", {std::to_string(state_.tally.distance)}),
                 {.height = 7.5F * safe.unit});
    if (announcementSeconds_ > 0) {
        drawAnnouncement(safe);
    }
    if (guardian != nullptr) {
        drawGuardianBar(safe, *guardian);
    } else if (recounting) {
        drawMemory(safe);
    } else if (!comparing()) {
        drawMissionsPanel(safe);
    }
}

void Hud::drawMissionsPanel(const Area& safe) const {
    // Outside a hall the ground rises, and the robot would run behind it.
    const float shownUntil = hasShop(simulation_.stage().section.number) ? 14 : 0.5F;
    const float away = kiln::progress(state_.player.robot.runner.position.x, shownUntil, shownUntil + 4);
    if (workshop_ == nullptr || workshop_->activeMissions().empty() || away == 1) {
        return;
    }
    // It slides off the screen, which is no fault of the layout.
    std::optional<kiln::Layout::Scrolling> leaving;
    if (away > 0) {
        leaving.emplace(theme_.canvas().layout());
    }
    const kiln::Rect panel = safe.around({theme_.byTouch() ? 47 : 54, 90.7F + 50 * away * away}, {76, 17.4F});
    theme_.panel(panel, safe.unit);
    drawMissions(theme_, {panel.at(0.04F, 0.05F), panel.size * glm::vec2(0.92F, 0.9F)}, *workshop_);
}

void Hud::drawAnnouncement(const Area& safe) const {
    const float pop = kiln::progress(announcementLength - announcementSeconds_, 0, 0.12F);
    const float opacity = kiln::progress(announcementSeconds_, 0, 0.4F);
    // Clear of a comparison's cards, a memory's card and the touch buttons.
    const bool low = comparing() && !cardsAreLow();
    const float down = !low ? 23 : memorySeconds_ > 0 || state_.guardian() != nullptr ? 68 : 80;
    const float width = (low && theme_.byTouch() ? 90.0F : 110.0F) * safe.unit;
    theme_.label(safe.at(50, down), announcement_,
                 {.height = (5 + 3.5F * pop) * safe.unit,
                  .color = kiln::faded(announcementColor_, opacity),
                  .maxWidth = width});
    theme_.label(safe.at(50, down + 7.5F), subtitle_,
                 {.height = 4.2F * safe.unit, .color = kiln::faded(ink::cream, opacity), .maxWidth = width});
}

void Hud::drawGuardianBar(const Area& safe, const Robot& guardian) const {
    const int zone = indexOf(simulation_.stage().section.zone());
    const kiln::Rect bar = safe.around({53, 93}, {theme_.byTouch() ? 66 : 76, 3.4F});
    const float share = kiln::saturate(guardian.health / guardian.fullHealth);
    kiln::Canvas& canvas = theme_.canvas();
    canvas.box(bar.grown(0.7F * safe.unit), {ink::dark, 1.5F * safe.unit});
    canvas.box(bar, {ink::slate, safe.unit});
    canvas.box({bar.corner, bar.size * glm::vec2(share, 1)},
               {guardian.mind.phase == Phase::Rest ? ink::gold : ink::danger, safe.unit});
    for (int phase = 1; phase < Guardian::phases; ++phase) {
        const float across = static_cast<float>(phase) / Guardian::phases;
        canvas.line(bar.at(across, 0), bar.at(across, 1), 0.6F * safe.unit, ink::dark);
    }
    theme_.icon(Name("icon.", zone), bar.at(0, 0) - glm::vec2(4.5F * safe.unit, 0), 10 * safe.unit);
    theme_.label(bar.at(0, 0) + glm::vec2(1.5F, -3.4F) * safe.unit,
                 theme_.say(Name("guardian.", guardianNames[zone])),
                 {4 * safe.unit, ink::cream, kiln::Align::Left});
    if (guardian.mind.phase == Phase::Rest) {
        theme_.label(bar.at(1, 0) - glm::vec2(0, 3.4F * safe.unit), theme_.say("hud.exposed"),
                     {4 * safe.unit, ink::gold, kiln::Align::Right});
    }
}

void Hud::drawMemory(const Area& safe) const {
    const float away = 1 - kiln::progress(std::min(memorySeconds_, memoryLength - memorySeconds_), 0, 0.3F);
    // Clear of the touch buttons, where there are any.
    const kiln::Rect card = safe.around({theme_.byTouch() ? 38 : 61, 88 + 40 * away * away}, {124, 19});
    const auto at = [&](float across, float down) {
        return card.corner + glm::vec2(across, down) * safe.unit;
    };
    theme_.panel(card, safe.unit, ink::gold);
    theme_.icon("memory", at(8, 9.5F), 11 * safe.unit);
    theme_.canvas().text(at(16, 3.8F), theme_.say(Name("memory.", memory_ + 1, ".title")),
                         {4 * safe.unit, ink::gold, kiln::Align::Left});
    theme_.canvas().text(at(121, 3.8F),
                         theme_.say("hud.memory", {std::to_string(memory_ + 1), std::to_string(memoryCount)}),
                         {3 * safe.unit, ink::muted, kiln::Align::Right});
    theme_.canvas().paragraph(
        at(16, 9), theme_.say(Name("memory.", memory_ + 1)),
        {3.5F * safe.unit, ink::cream, kiln::Align::Left, {}, 105 * safe.unit, 11 * safe.unit});
}

void Hud::drawHealth(glm::vec2 corner, float unit) const {
    const Player& player = state_.player;
    const float throb = player.health() == 1 ? 1 + 0.15F * std::sin(seconds_ * 10) : 1;
    // Many cells close up, to stay clear of the distance.
    const float step = std::min(5.0F, 60 / static_cast<float>(player.cells()));
    for (int cell = 0; cell < player.cells(); ++cell) {
        const bool full = cell < player.health();
        theme_.icon(full ? "icon.cell" : "icon.cell_empty",
                    corner + glm::vec2(2.5F + step * static_cast<float>(cell), 3.5F) * unit,
                    7 * unit * (full ? throb : 1));
    }
    theme_.icon("scrap.0", corner + glm::vec2(2.5F, 11) * unit, 5 * unit);
    theme_.label(corner + glm::vec2(6, 11) * unit, std::to_string(state_.tally.scrapHeld),
                 {5 * unit, ink::gold, kiln::Align::Left});
    float down = 17;
    forEachCombo(player.robot.design.build, [&](Combo combo) {
        theme_.label(corner + glm::vec2(0, down * unit),
                     theme_.say(Name("combo.", comboNames[static_cast<int>(combo)])),
                     {3.8F * unit, ink::gold, kiln::Align::Left, {}, 24 * unit});
        down += 4.4F;
    });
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
    // Touch buttons carry their own names.
    const auto prompt = [&](std::string_view action, glm::vec2 center) {
        if (!theme_.byTouch()) {
            theme_.prompt(action, center + glm::vec2(0, 6 * unit), 3.8F * unit, true, 12 * unit);
        }
    };
    for (const int index : {0, 1}) {
        const Arm& arm = robot.arms[index];
        const Part& part = robot.design.build.arms[index];
        const glm::vec2 center = dial(index, arm.level > 0 ? arm.level : 1,
                                      arm.overheated  ? ink::danger
                                      : arm.level > 0 ? ink::fire
                                                      : colorOf(part.rarity));
        theme_.part(part.base, center, 8.8F * unit);
        prompt(index == 0 ? "left_arm" : "right_arm", center);
    }
    const bool ready = robot.runner.dashesUsed < robot.gait.dashes;
    const float spent =
        static_cast<float>(robot.runner.dashCooldownTicks) / static_cast<float>(robot.gait.dashCooldownTicks);
    const glm::vec2 center = dial(2, ready ? 1 : 1 - spent, ready ? ink::hero : ink::muted);
    theme_.icon("icon.dash", center, 6 * unit, ready ? ink::hero : kiln::faded(ink::muted, 0.5F));
    prompt("dash", center);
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

void Hud::drawPrice(glm::vec2 above, int price) const {
    const float metre = world_.pixelsPerMetre();
    const std::string digits = std::to_string(price);
    const float left = (theme_.canvas().textWidth(digits, 0.6F * metre) - 0.65F * metre) / 2;
    theme_.icon("scrap.0", above - glm::vec2(left + 0.38F * metre, 0), 0.55F * metre);
    theme_.label(above - glm::vec2(left, 0), digits,
                 {0.6F * metre, price > state_.tally.scrapHeld ? ink::muted : ink::gold, kiln::Align::Left});
}

void Hud::drawLoot() const {
    const kiln::Layout::Scrolling inTheWorld(theme_.canvas().layout());
    const float metre = world_.pixelsPerMetre();
    for (const Service service : allServices) {
        const std::optional<int> price = priceOf(service, state_, state_.player.upgradeSlot);
        if (price && hasShop(simulation_.stage().section.number) && !comparing()) {
            drawPrice(world_.toScreen(placeOf(service) + glm::vec2(0, 3.1F)), *price);
        }
    }
    state_.loot.forEach([&](kiln::Handle handle, const Loot& loot) {
        const glm::vec2 above = world_.toScreen(loot.position + glm::vec2(0, 2.75F));
        if (loot.price > 0) {
            drawPrice(above, loot.price);
        } else if (loot.part && glm::distance(loot.position, state_.player.robot.center()) < 7 &&
                   (handle != state_.player.offer || offerSeconds_ < secondsToCompare)) {
            // Nothing can be swapped from this far, so by touch it must not look like a button.
            theme_.byTouch() ? theme_.icon("icon.arrow", above, 0.65F * metre, ink::white, kiln::pi)
                             : theme_.prompt("swap", above, 0.65F * metre, true);
        }
    });
}

} // namespace robodash
