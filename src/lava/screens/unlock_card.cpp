#include "lava/screens/unlock_card.h"

namespace lava {
namespace {

constexpr int ticksPerPrize = kiln::toTicks(2.5F);
// A card is this many of its own units high.
constexpr float cardUnits = 15;

void drawPrizeCard(const Theme& theme, const kiln::Rect& card, Icon icon, std::string_view heading,
                   std::string_view detail) {
    const float unit = card.size.y / cardUnits;
    const float width = card.size.x - 16 * unit;
    theme.panel(card, unit);
    theme.icon(icon, card.at(0, 0.5F) + glm::vec2(6.8F * unit, 0), 9 * unit, ink::gold);
    theme.canvas().text(card.corner + glm::vec2(13, 4.1F) * unit, heading,
                        {4.4F * unit, ink::gold, kiln::Align::Left, {}, width});
    theme.canvas().text(card.corner + glm::vec2(13, 8.8F) * unit, detail,
                        {3.6F * unit, ink::white, kiln::Align::Left, {}, width});
}

} // namespace

std::string_view nameOf(const Theme& theme, Cosmetic cosmetic) {
    return theme.sayJoined({cosmetic.slotName(), cosmetic.name()});
}

void drawUnlockProgress(const Theme& theme, const kiln::Rect& card, const Unlock& unlock, int done,
                        std::string_view heading) {
    const float unit = card.size.y / cardUnits;
    drawPrizeCard(
        theme, card, Icon::Lock, theme.say(heading, {nameOf(theme, unlock.prize)}),
        theme.say("unlock.progress", {theme.sayJoined({"feat", featNames[static_cast<int>(unlock.feat)]}),
                                      std::to_string(done), std::to_string(unlock.needed)}));
    kiln::Rect bar{card.corner + glm::vec2(13, 11.8F) * unit, {card.size.x - 17 * unit, 1.4F * unit}};
    theme.canvas().box(bar, {kiln::faded(ink::muted, 0.35F), unit});
    bar.size.x =
        std::max(bar.size.y, bar.size.x * static_cast<float>(done) / static_cast<float>(unlock.needed));
    theme.canvas().box(bar, {ink::gold, unit});
}

UnlockCard::UnlockCard(Progress& progress, Sounds& sounds)
    : sounds_(sounds), fresh_(progress.claimUnlocks()), next_(progress.nextUnlock()),
      done_(next_ != nullptr ? progress.total(next_->feat) : 0) {
    progress.sync();
}

void UnlockCard::tick() {
    ++ticks_;
    if (ticks_ % ticksPerPrize == ticksPerPrize / 8 && ticks_ / ticksPerPrize < std::ssize(fresh_)) {
        sounds_.play("unlock");
    }
}

void UnlockCard::draw(const Theme& theme, const kiln::Rect& card) const {
    if (const int turn = ticks_ / ticksPerPrize; turn < std::ssize(fresh_)) {
        drawPrizeCard(theme, card, Icon::Hat, theme.say("unlock.earned", {nameOf(theme, fresh_[turn])}),
                      theme.say("unlock.earned.about", {theme.say("lobby.look")}));
        theme.canvas().box(card, {ink::gold, card.size.y * 3 / cardUnits, card.size.y * 0.7F / cardUnits});
    } else if (next_ != nullptr) {
        drawUnlockProgress(theme, card, *next_, done_, "unlock.next");
    }
}

} // namespace lava
