#include "robodash/view/hud/cards.h"

#include "robodash/sim/shop.h"
#include "robodash/view/hud/comparison.h"

#include <bit>

namespace robodash {
namespace {

using kiln::Align;
using kiln::Rect;

// In the safe area's units.
constexpr float figuresTop = 14;
constexpr float figureHeight = 3.6F;
constexpr float noteHeight = 3.3F;
constexpr float tabRoom = 8;

/// One side of a comparison.
struct Card {
    Rect rect;
    const Part& part;
    float Figure::*value;
    /// A key for what it says of a battery's charge, and the cells; nothing is said of none.
    std::string_view chargeNote;
    int charge = 0;
    /// Any other is news, and stands out.
    Modifiers known = part.modifiers;

    int notes() const { return std::popcount(part.modifiers.bits) + (charge > 0 ? 1 : 0); }
};

std::pmr::string describe(const Theme& theme, const Part& part) {
    const int potency = familyOf(part.base) == Family::Battery ? potencyOf(part) : 0;
    return theme.say(Name("about.", nameOf(part.base)), {std::to_string(potency)});
}

/// Calls `visit(modifier, name)` for each of the part's modifiers.
template <class Visitor>
void forEachModifier(const Part& part, Visitor visit) {
    for (const Modifier modifier : modifiersFor(part.base)) {
        if (part.modifiers.has(modifier)) {
            visit(modifier, modifierNames[static_cast<int>(modifier)]);
        }
    }
}

void drawFigure(const Theme& theme, const Rect& row, const Figure& figure, float value) {
    const auto tenths = [](float number) { return std::round(number * 10); };
    const float difference = tenths(value) - tenths(figure.worn);
    const glm::vec4 color = difference > 0 ? ink::good : difference < 0 ? ink::danger : ink::cream;
    const float height = row.size.y;
    const Rect track{row.at(0.33F, 0.25F), row.size * glm::vec2(0.44F, 0.5F)};
    theme.canvas().text(row.at(0, 0.5F), theme.say(figure.name),
                        {height, ink::muted, Align::Left, {}, row.size.x * 0.31F});
    theme.canvas().box(track, {kiln::faded(ink::white, 0.14F), height / 4});
    theme.canvas().box({track.corner, track.size * glm::vec2(kiln::saturate(value / figure.most), 1)},
                       {color, height / 4});
    theme.canvas().text(row.at(0.92F, 0.5F), kiln::formatNumber(tenths(value) / 10.0),
                        {height, color, Align::Right});
    if (difference != 0) {
        theme.icon("icon.arrow", row.at(0.97F, 0.5F), height * 0.9F, color, difference > 0 ? 0 : kiln::pi);
    }
}

void drawCard(const Theme& theme, const Card& card, std::span<const Figure> figures) {
    const float unit = theme.safeArea().unit;
    const auto at = [&](float across, float down) {
        return card.rect.corner + glm::vec2(across, down) * unit;
    };
    const float width = card.rect.size.x - 5 * unit;
    const Part& part = card.part;
    theme.panel(card.rect, unit, colorOf(part.rarity));
    theme.part(part.base, at(7.5F, 7), 9 * unit);
    theme.canvas().text(at(14.5F, 4), theme.nameOf(part),
                        {3.8F * unit, colorOf(part.rarity), Align::Left, {}, width - 12 * unit});
    theme.canvas().paragraph(at(14.5F, 8), describe(theme, part),
                             {2.9F * unit, ink::cream, Align::Left, {}, width - 12 * unit, 7.3F * unit});
    float down = figuresTop;
    for (const Figure& figure : figures) {
        drawFigure(theme, {at(2.5F, down), {width, 3 * unit}}, figure, figure.*card.value);
        down += figureHeight;
    }
    const auto note = [&](std::string_view text, glm::vec4 color) {
        theme.canvas().text(at(2.5F, down + 1.6F), text, {2.9F * unit, color, Align::Left, {}, width});
        down += noteHeight;
    };
    forEachModifier(part, [&](Modifier modifier, std::string_view name) {
        note(
            theme.say("modifier.line", {theme.say(Name("modifier.", name)), theme.say(Name("about.", name))}),
            card.known.has(modifier) ? ink::gold : ink::good);
    });
    if (card.charge > 0) {
        note(theme.say(card.chargeNote, {std::to_string(card.charge)}), ink::hero);
    }
}

/// Words on a tab under a card, after the button of `action` if that is not empty. By touch, the tab is
/// itself that button.
void drawTab(const Theme& theme, const Rect& card, std::string_view action, std::string_view words,
             glm::vec4 color) {
    const float unit = theme.safeArea().unit;
    const bool isButton = !action.empty() && theme.byTouch();
    const bool hasCap = !action.empty() && !isButton;
    const float height = 3.7F * unit;
    const float capWidth = std::min(theme.promptWidth(action, 4.4F * unit, true), 14 * unit);
    const float indent = hasCap ? capWidth + 1.5F * unit : 0;
    const float width = std::min(theme.canvas().textWidth(words, height), card.size.x - indent - 4 * unit);
    const glm::vec2 size =
        isButton ? glm::vec2(card.size.x, 10 * unit) : glm::vec2(indent + width + 4 * unit, 6.6F * unit);
    const Rect tab = Rect::around(card.at(0.5F, 1) + glm::vec2(0, size.y / 2 + 0.7F * unit), size);
    const glm::vec2 start = tab.center() - glm::vec2((indent + width) / 2, 0);
    theme.canvas().box(tab, {isButton ? color : kiln::faded(ink::dark, 0.92F), 2 * unit});
    if (hasCap) {
        theme.prompt(action, start + glm::vec2(capWidth / 2, 0), 4.4F * unit, true, capWidth);
    }
    theme.makeTappable(action, tab);
    theme.canvas().text(start + glm::vec2(indent, 0), words,
                        {height, isButton ? ink::dark : color, Align::Left, {}, width});
}

/// Over a card: each combination that the part makes, and the other part would not.
void drawComboFlags(const Theme& theme, const Rect& card, const Build& with, const Build& without) {
    const float unit = theme.safeArea().unit;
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

void drawPriceTab(const Theme& theme, const Rect& card, const State& state, int price) {
    if (price > state.tally.scrapHeld) {
        drawTab(theme, card, "", theme.say("offer.dear", {std::to_string(price)}), ink::danger);
    } else {
        drawTab(theme, card, "swap",
                theme.say(price > 0 ? "offer.buy" : "offer.swap", {std::to_string(price)}), ink::hero);
    }
}

/// For what is not a part: a picture, and the words under `key`. Returns where it is.
Rect drawSmallCard(const Theme& theme, std::string_view picture, std::string_view key, float top) {
    const Area safe = theme.safeArea();
    const Rect card = safe.around({50, top + 12}, {66, 14});
    const float width = 49 * safe.unit;
    theme.panel(card, safe.unit, ink::good);
    theme.icon(picture, card.at(0.12F, 0.5F), 9.5F * safe.unit);
    theme.canvas().text(card.at(0.23F, 0.32F), theme.say(key),
                        {4.2F * safe.unit, ink::good, Align::Left, {}, width});
    theme.canvas().text(card.at(0.23F, 0.7F), theme.say(Name(key, ".about")),
                        {3.2F * safe.unit, ink::cream, Align::Left, {}, width});
    return card;
}

/// A worn part beside what would take its place, which holds `charge` full cells. Returns where the two cards
/// are.
std::array<Rect, 2> drawComparison(const Theme& theme, const Simulation& simulation, const Part& part,
                                   int charge, int arm, float top) {
    const Area safe = theme.safeArea();
    const Player& player = simulation.state().player;
    const Design& design = player.robot.design;
    const Comparison comparison(design, part, arm, simulation.rules().tuning, player.extraCells);
    const int leftBehind = player.health() + charge - player.cellsWith(comparison.swapped().battery);
    Card worn{{}, design.build.slot(familyOf(part.base), arm), &Figure::worn, "offer.keeps", leftBehind};
    Card offered{{}, part, &Figure::offered, "offer.holds", charge, worn.part.modifiers};
    const float height = figuresTop + figureHeight * static_cast<float>(comparison.figures().size()) +
                         noteHeight * static_cast<float>(std::max(worn.notes(), offered.notes())) + 1.3F;
    const glm::vec2 middle = safe.at(50, std::min(top, 100 - tabRoom - height));
    const glm::vec2 size = glm::vec2(54, height) * safe.unit;
    worn.rect = {middle - glm::vec2(size.x + 4 * safe.unit, 0), size};
    offered.rect = {middle + glm::vec2(4 * safe.unit, 0), size};
    drawCard(theme, worn, comparison.figures());
    drawCard(theme, offered, comparison.figures());
    theme.icon("icon.arrow", middle + glm::vec2(0, size.y / 2), 6 * safe.unit, ink::white, kiln::pi / 2);
    drawComboFlags(theme, worn.rect, design.build, comparison.swapped());
    drawComboFlags(theme, offered.rect, comparison.swapped(), design.build);
    return {worn.rect, offered.rect};
}

} // namespace

void drawOffer(const Theme& theme, const Simulation& simulation, const Loot& loot, float top) {
    const State& state = simulation.state();
    if (!loot.part) {
        const Rect card = drawSmallCard(theme, "repair", "offer.kit", top);
        return state.player.wounds == 0 ? drawTab(theme, card, "", theme.say("offer.unhurt"), ink::muted)
                                        : drawPriceTab(theme, card, state, loot.price);
    }
    const int arm = state.player.offerArm;
    const auto [worn, offered] = drawComparison(theme, simulation, *loot.part, loot.charge, arm, top);
    drawPriceTab(theme, offered, state, loot.price);
    if (familyOf(loot.part->base) == Family::Arm) {
        drawTab(theme, worn, "down", theme.say(arm == 0 ? "offer.left" : "offer.right"), ink::cream);
    } else {
        drawTab(theme, worn, "", theme.say("offer.worn"), ink::cream);
    }
}

void drawService(const Theme& theme, const Simulation& simulation, Service service, float top) {
    const State& state = simulation.state();
    const Slot slot = state.player.upgradeSlot;
    const std::optional<int> price = priceOf(service, state, slot);
    if (service == Service::Upgrade && price) {
        const Part better = upgraded(state.player.robot.design.build.at(slot));
        const auto [worn, offered] =
            drawComparison(theme, simulation, better, 0, slot == Slot::RightArm ? 1 : 0, top);
        drawTab(theme, worn, "down", theme.say("service.another"), ink::cream);
        return drawPriceTab(theme, offered, state, *price);
    }
    const Rect card =
        drawSmallCard(theme, Name("icon.service.", nameOf(service)), Name("service.", nameOf(service)), top);
    price ? drawPriceTab(theme, card, state, *price)
          : drawTab(theme, card, "", theme.say("service.sold_out"), ink::muted);
}

void drawBuild(const Theme& theme, const Area& safe, const Rect& rect, const Build& build) {
    const float unit = safe.unit;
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
        forEachModifier(part, [&](Modifier, std::string_view name) {
            theme.canvas().text(row + glm::vec2(rect.size.x, down * unit), theme.say(Name("modifier.", name)),
                                {2.8F * unit, ink::gold, Align::Right, {}, 14 * unit});
            down += 2.8F;
        });
        row.y += rect.size.y / 4;
    }
}

} // namespace robodash
