#include "robodash/screens/workshop_pages.h"
#include "robodash/view/hud/goals.h"

namespace robodash {
namespace {

/// The robots or the paints in a grid, with the one in focus spelt out beside it.
class UnlocksPage final : public WorkshopPage {
public:
    UnlocksPage(Context& context, Board& board, std::span<const Unlock> shelf)
        : context_(context), theme_(context.theme), board_(board), shelf_(shelf),
          tuning_(*loadTuning(context.services.assets)) {
        constexpr int columns = 4;
        for (int index = 0; index < std::ssize(shelf_); ++index) {
            const glm::vec2 cell(index % columns, index / columns);
            board_.place(firstItem + index, glm::vec2(10.6F, 37) + cell * glm::vec2(13.2F, 39), {21, 36});
            shown_ = isChosen(shelf_[index]) ? index : shown_;
        }
    }

    void choose(int index) override {
        const Unlock& unlock = shelf_[index];
        Outfit outfit = context_.profile.workshop.outfit();
        outfit.starter = unlock.starter.value_or(outfit.starter);
        outfit.paint = unlock.paint.value_or(outfit.paint);
        if (unlock.goal.isMet(context_.profile.totals())) {
            context_.profile.workshop.choose(outfit);
        }
    }

    void draw(float seconds) override {
        const Totals totals = context_.profile.totals();
        shown_ = board_.focus() >= firstItem ? board_.focus() - firstItem : shown_;
        for (int index = 0; index < std::ssize(shelf_); ++index) {
            drawTile(index, shelf_[index].goal.isMet(totals), index == shown_ ? seconds : 0);
        }
        drawDetails(shelf_[shown_], totals, seconds);
    }

private:
    HeroLook lookWith(const Unlock& unlock) const {
        const Outfit outfit = context_.profile.outfit();
        return {unlock.starter.value_or(outfit.starter), unlock.paint.value_or(outfit.paint)};
    }

    bool isChosen(const Unlock& unlock) const {
        const Outfit outfit = context_.profile.outfit();
        return unlock.starter == outfit.starter || unlock.paint == outfit.paint;
    }

    std::string_view titleOf(const Unlock& unlock) const {
        const HeroLook look = lookWith(unlock);
        return theme_.say(unlock.starter ? Name("robot.", nameOf(look.starter))
                                         : Name("paint.", nameOf(look.paint)));
    }

    // The one that the seed puts together changes as it is looked at.
    Loadout loadoutWith(const Unlock& unlock, float seconds) const {
        return loadoutOf(lookWith(unlock).starter, unlock.starter ? static_cast<std::uint32_t>(seconds) : 0);
    }

    void drawRobot(const Unlock& unlock, glm::vec2 feet, float metre, float seconds, glm::vec4 shade) const {
        Robot robot({.build = loadoutWith(unlock, seconds).build}, {}, tuning_);
        robot.runner.floor.emplace();
        theme_.sprites(poseHero(*context_.art.robots, robot, lookWith(unlock), {.seconds = seconds}).all(),
                       feet, metre, shade);
    }

    void drawTile(int index, bool had, float seconds) const {
        const float unit = theme_.safeArea().unit;
        const Unlock& unlock = shelf_[index];
        const kiln::Rect tile = board_.rect(firstItem + index);
        board_.tile(firstItem + index, isChosen(unlock));
        theme_.canvas().box(kiln::Rect::around(tile.at(0.5F, 0.43F), glm::vec2(18, 27) * unit),
                            {kiln::faded(ink::muted, had ? 0.6F : 0.35F), 1.5F * unit});
        drawRobot(unlock, tile.at(0.44F, 0.7F), 8.7F * unit, seconds, had ? ink::white : ink::dark);
        if (unlock.paint) {
            theme_.canvas().box(kiln::Rect::around(tile.at(0.5F, 0.77F), glm::vec2(18, 3) * unit),
                                {colorOf(*unlock.paint), unit});
        }
        if (!had) {
            theme_.icon("icon.lock", tile.at(0.76F, 0.17F), 6 * unit);
        }
        theme_.canvas().text(
            tile.at(0.5F, 0.89F), titleOf(unlock),
            {.height = 4 * unit, .color = had ? ink::cream : ink::muted, .maxWidth = 18.5F * unit});
    }

    void drawDetails(const Unlock& unlock, const Totals& totals, float seconds) const {
        const Area safe = theme_.safeArea();
        const kiln::Rect panel = safe.around({77, 56.5F}, {66, 75});
        const kiln::Rect foot = safe.around({77, 87}, {59, 6.6F});
        const bool had = unlock.goal.isMet(totals);
        theme_.panel(panel, safe.unit);
        theme_.canvas().text(safe.at(77, 26), titleOf(unlock),
                             {.height = 7.5F * safe.unit, .color = ink::gold});
        if (unlock.starter) {
            drawLoadout(*unlock.starter, loadoutWith(unlock, seconds));
        } else {
            theme_.canvas().box(safe.around({77, 55}, glm::vec2(46)), {ink::slate, 23 * safe.unit});
            drawRobot(unlock, safe.at(76.3F, 72), 19 * safe.unit, seconds, ink::white);
        }
        if (had) {
            theme_.canvas().text(foot.center(),
                                 theme_.say(isChosen(unlock) ? "workshop.chosen" : "workshop.choose"),
                                 {.height = 4.4F * safe.unit,
                                  .color = isChosen(unlock) ? ink::good : ink::hero,
                                  .maxWidth = foot.size.x});
        } else {
            drawProgress(theme_, foot, describe(theme_, unlock.goal), totals[unlock.goal.measure],
                         unlock.goal.target);
        }
    }

    void drawLoadout(Starter starter, const Loadout& loadout) const {
        const Area safe = theme_.safeArea();
        theme_.canvas().paragraph(safe.at(77, 34), theme_.say(Name("robot.", nameOf(starter), ".about")),
                                  {.height = 3.8F * safe.unit,
                                   .color = ink::cream,
                                   .maxWidth = 59 * safe.unit,
                                   .maxHeight = 19 * safe.unit});
        for (int slot = 0; slot < slotCount; ++slot) {
            const Part& part = loadout.build.at(static_cast<Slot>(slot));
            const glm::vec2 at = safe.at(62.6F + 17 * static_cast<float>(slot % 2), slot < 2 ? 56 : 66);
            theme_.part(part.base, at, 8 * safe.unit);
            theme_.canvas().text(
                at + glm::vec2(5.2F * safe.unit, 0), theme_.say(Name("part.", nameOf(part.base))),
                {3.3F * safe.unit, colorOf(part.rarity), kiln::Align::Left, {}, 20 * safe.unit});
        }
        const int cells = cellsOf(loadout.build.battery) + loadout.extraCells;
        for (int cell = 0; cell < cells; ++cell) {
            theme_.icon("icon.cell", safe.at(77 + 1.3F * static_cast<float>(2 * cell + 1 - cells), 76.5F),
                        6 * safe.unit);
        }
    }

    Context& context_;
    const Theme& theme_;
    Board& board_;
    std::span<const Unlock> shelf_;
    Tuning tuning_;
    int shown_ = 0;
};

} // namespace

std::unique_ptr<WorkshopPage> createRobotsPage(Context& context, Board& board) {
    return std::make_unique<UnlocksPage>(context, board, std::span(unlocks).first(starterCount));
}

std::unique_ptr<WorkshopPage> createPaintsPage(Context& context, Board& board) {
    return std::make_unique<UnlocksPage>(context, board, std::span(unlocks).subspan(starterCount));
}

} // namespace robodash
