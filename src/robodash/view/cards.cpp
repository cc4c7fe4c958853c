#include "robodash/view/cards.h"

#include "engine/core/fixed_step.h"

#include <bit>

namespace robodash {
namespace {

using kiln::Align;
using kiln::Rect;

struct Figure {
    std::string_view name;
    float value = 0;
    /// What fills the bar.
    float most = 1;
};

/// Two figures of a part, as they would be on this robot. More is always better.
std::array<Figure, 2> figuresOf(const Part& part, Design design, const Tuning& tuning) {
    const Family family = familyOf(part.base);
    design.build.slot(family, 0) = part;
    const Gait gait = gaitOf(design, tuning);
    if (family == Family::Legs) {
        return {{{"figure.speed", gait.runSpeed, 16}, {"figure.jump", gait.jumpHeight, 7.5F}}};
    }
    if (family == Family::Arm) {
        const Weapon weapon = weaponOf(part, design.build.battery);
        return {{{"figure.damage", std::round(weapon.damagePerSecond()), 250},
                 {"figure.reach", weapon.reach, 20}}};
    }
    const float dashesPerSecond = 1 / kiln::toSeconds(gait.dashCooldownTicks);
    return {
        {{"figure.cells", static_cast<float>(cellsOf(part)), 10}, {"figure.dashes", dashesPerSecond, 3.2F}}};
}

std::pmr::string describe(const Theme& theme, const Part& part) {
    const int potency = familyOf(part.base) == Family::Battery ? potencyOf(part) : 0;
    return theme.say(Name("about.", nameOf(part.base)), {std::to_string(potency)});
}

/// Calls `visit(name)` for each of the part's modifiers.
template <class Visitor>
void forEachModifier(const Part& part, Visitor visit) {
    for (const Modifier modifier : modifiersFor(part.base)) {
        if (part.modifiers.has(modifier)) {
            visit(modifierNames[static_cast<int>(modifier)]);
        }
    }
}

void drawFigure(const Theme& theme, const Rect& row, const Figure& figure, float other) {
    const auto tenths = [](float value) { return std::round(value * 10); };
    const float difference = tenths(figure.value) - tenths(other);
    const glm::vec4 color = difference > 0 ? ink::good : difference < 0 ? ink::danger : ink::cream;
    const float height = row.size.y;
    const Rect track{row.at(0.33F, 0.25F), row.size * glm::vec2(0.44F, 0.5F)};
    theme.canvas().text(row.at(0, 0.5F), theme.say(figure.name),
                        {height, ink::muted, Align::Left, {}, row.size.x * 0.31F});
    theme.canvas().box(track, {kiln::faded(ink::white, 0.14F), height / 4});
    theme.canvas().box({track.corner, track.size * glm::vec2(kiln::saturate(figure.value / figure.most), 1)},
                       {color, height / 4});
    theme.canvas().text(row.at(0.92F, 0.5F), kiln::formatNumber(tenths(figure.value) / 10.0),
                        {height, color, Align::Right});
    if (difference != 0) {
        theme.icon("icon.arrow", row.at(0.97F, 0.5F), height * 0.9F, color, difference > 0 ? 0 : kiln::pi);
    }
}

/// `rival` is the part that its figures are coloured against.
void drawCard(const Theme& theme, const Simulation& simulation, const Rect& card, const Part& part,
              const Part& rival) {
    const float unit = theme.stage().unit;
    const auto at = [&](float across, float down) { return card.corner + glm::vec2(across, down) * unit; };
    const float width = card.size.x - 5 * unit;
    const Design& design = simulation.state().player.robot.design;
    theme.panel(card, unit, colorOf(part.rarity));
    theme.part(part.base, at(7.5F, 7), 9 * unit);
    theme.canvas().text(at(14.5F, 4), theme.nameOf(part),
                        {3.8F * unit, colorOf(part.rarity), Align::Left, {}, width - 12 * unit});
    theme.canvas().paragraph(at(14.5F, 8), describe(theme, part),
                             {2.9F * unit, ink::cream, Align::Left, {}, width - 12 * unit, 7.3F * unit});
    const auto figures = figuresOf(part, design, simulation.rules().tuning);
    const auto others = figuresOf(rival, design, simulation.rules().tuning);
    float down = 14;
    for (std::size_t index = 0; index < figures.size(); ++index, down += 3.6F) {
        drawFigure(theme, {at(2.5F, down), {width, 3 * unit}}, figures[index], others[index].value);
    }
    forEachModifier(part, [&](std::string_view name) {
        theme.canvas().text(
            at(2.5F, down + 1.6F),
            theme.say("modifier.line", {theme.say(Name("modifier.", name)), theme.say(Name("about.", name))}),
            {2.9F * unit, ink::gold, Align::Left, {}, width});
        down += 3.3F;
    });
}

/// Words on a tab under a card, after the button of `action` if that is not empty.
void drawTab(const Theme& theme, const Rect& card, std::string_view action, std::string_view words,
             glm::vec4 color) {
    const float unit = theme.stage().unit;
    const float height = 3.7F * unit;
    const float indent = action.empty() ? 0 : theme.promptWidth(action, 4.4F * unit, true) + 1.5F * unit;
    const float width = std::min(theme.canvas().textWidth(words, height), card.size.x - indent - 4 * unit);
    const Rect tab =
        Rect::around(card.at(0.5F, 1) + glm::vec2(0, 4 * unit), {indent + width + 4 * unit, 6.6F * unit});
    const glm::vec2 start = tab.at(0, 0.5F) + glm::vec2(2 * unit, 0);
    theme.canvas().box(tab, {kiln::faded(ink::dark, 0.92F), 2 * unit});
    if (!action.empty()) {
        theme.prompt(action, start + glm::vec2((indent - 1.5F * unit) / 2, 0), 4.4F * unit, true);
    }
    theme.canvas().text(start + glm::vec2(indent, 0), words, {height, color, Align::Left, {}, width});
}

/// Over a card: each combination that the part makes, and the other part would not.
void drawComboFlags(const Theme& theme, const Rect& card, const Build& with, const Build& without) {
    const float unit = theme.stage().unit;
    glm::vec2 corner = card.corner + glm::vec2(2, -3.6F) * unit;
    forEachCombo(with, [&](Combo combo) {
        if (!makes(without, combo)) {
            const std::pmr::string text =
                theme.say("offer.combo", {theme.say(Name("combo.", comboNames[static_cast<int>(combo)]))});
            const Rect flag{corner, {theme.canvas().textWidth(text, 3.2F * unit) + 3 * unit, 4.6F * unit}};
            theme.canvas().box(flag, {ink::gold, 1.2F * unit});
            theme.canvas().text(flag.center(), text, {.height = 3.2F * unit, .color = ink::dark});
            corner.x += flag.size.x + unit;
        }
    });
}

void drawTakeTab(const Theme& theme, const Rect& card, const State& state, const Loot& loot) {
    const std::string price = std::to_string(loot.price);
    if (!loot.part && state.player.wounds == 0) {
        drawTab(theme, card, "", theme.say("offer.unhurt"), ink::muted);
    } else if (loot.price > state.tally.scrapHeld) {
        drawTab(theme, card, "", theme.say("offer.dear", {price}), ink::danger);
    } else {
        drawTab(theme, card, "swap", theme.say(loot.price > 0 ? "offer.buy" : "offer.swap", {price}),
                ink::hero);
    }
}

} // namespace

void drawOffer(const Theme& theme, const Simulation& simulation, const Loot& loot, float top) {
    const Area stage = theme.stage();
    const State& state = simulation.state();
    if (!loot.part) {
        const Rect card = stage.around({50, top + 12}, {50, 13});
        theme.panel(card, stage.unit, ink::good);
        theme.icon("repair", card.at(0.15F, 0.5F), 9 * stage.unit);
        theme.canvas().text(card.at(0.3F, 0.33F), theme.say("offer.kit"),
                            {3.8F * stage.unit, ink::good, Align::Left});
        theme.canvas().text(card.at(0.3F, 0.7F), theme.say("offer.kit.about"),
                            {2.9F * stage.unit, ink::cream, Align::Left});
        return drawTakeTab(theme, card, state, loot);
    }
    const Family family = familyOf(loot.part->base);
    const Part& worn = state.player.robot.design.build.slot(family, state.player.offerArm);
    const int lines = std::max(std::popcount(worn.modifiers.bits), std::popcount(loot.part->modifiers.bits));
    const glm::vec2 size = glm::vec2(54, 22.5F + 3.3F * static_cast<float>(lines)) * stage.unit;
    const Rect left{stage.at(50, top) - glm::vec2(size.x + 4 * stage.unit, 0), size};
    const Rect right{stage.at(50, top) + glm::vec2(4 * stage.unit, 0), size};
    drawCard(theme, simulation, left, worn, worn);
    drawCard(theme, simulation, right, *loot.part, worn);
    theme.icon("icon.arrow", (left.center() + right.center()) / 2.0F, 6 * stage.unit, ink::white,
               kiln::pi / 2);
    const Build& now = state.player.robot.design.build;
    Build swapped = now;
    swapped.slot(family, state.player.offerArm) = *loot.part;
    drawComboFlags(theme, left, now, swapped);
    drawComboFlags(theme, right, swapped, now);
    drawTakeTab(theme, right, state, loot);
    if (family == Family::Arm) {
        drawTab(theme, left, "down", theme.say(state.player.offerArm == 0 ? "offer.left" : "offer.right"),
                ink::cream);
    } else {
        drawTab(theme, left, "", theme.say("offer.worn"), ink::cream);
    }
}

void drawBuild(const Theme& theme, const Area& stage, const Rect& rect, const Build& build) {
    const float unit = stage.unit;
    glm::vec2 row = rect.at(0, 0.125F);
    for (const Part& part : {build.arms[0], build.arms[1], build.legs, build.battery}) {
        const float width = rect.size.x - 27 * unit;
        const std::pmr::string about = describe(theme, part);
        theme.part(part.base, row + glm::vec2(5 * unit, 0), 8 * unit);
        theme.canvas().text(row + glm::vec2(12, -1.9F) * unit, theme.nameOf(part),
                            {3.7F * unit, colorOf(part.rarity), Align::Left, {}, width});
        theme.canvas().text(row + glm::vec2(12, 2) * unit, about,
                            {2.9F * unit, ink::muted, Align::Left, {}, width});
        float down = -1.4F * static_cast<float>(std::popcount(part.modifiers.bits) - 1);
        forEachModifier(part, [&](std::string_view name) {
            theme.canvas().text(row + glm::vec2(rect.size.x, down * unit), theme.say(Name("modifier.", name)),
                                {2.8F * unit, ink::gold, Align::Right, {}, 14 * unit});
            down += 2.8F;
        });
        row.y += rect.size.y / 4;
    }
}

} // namespace robodash
