#include "robodash/screens/workshop_pages.h"
#include "robodash/view/hud/goals.h"

namespace robodash {
namespace {

/// The three missions with a hint for each, the lifetime totals, and a race against the best run.
class MissionsPage final : public WorkshopPage {
public:
    MissionsPage(Context& context, Board& board) : context_(context), theme_(context.theme), board_(board) {
        context.profile.ghosts.reload();
        farthest_ = context.profile.ghosts.farthestTrack(context.profile.outfit().assists.any());
        if (farthest_) {
            board_.place(firstItem, {80.5F, 86}, {47, 9});
        }
    }

    void choose(int) override {
        context_.play(
            {World::Source::Chosen, farthest_.value_or(Track{}), context_.profile.outfit().starter});
    }

    void draw(float) override {
        drawActive(theme_.safeArea());
        drawLifetime(theme_.safeArea());
        board_.button(firstItem, theme_.say("workshop.race"));
    }

private:
    void drawActive(const Area& safe) const {
        const Workshop& workshop = context_.profile.workshop;
        const kiln::Rect panel = safe.around({34, 56.5F}, {104, 75});
        theme_.panel(panel, safe.unit);
        theme_.canvas().text(safe.at(34, 25.5F),
                             theme_.say("workshop.done", {std::to_string(workshop.missionsDone()),
                                                          std::to_string(missionCount)}),
                             {.height = 5.4F * safe.unit, .color = ink::gold});
        float down = 35;
        for (const int place : workshop.activeMissions()) {
            const Mission& mission = missions[place];
            drawProgress(theme_, safe.around({34, down}, {95, 7.6F}), describe(theme_, mission),
                         workshop.progressOf(place), mission.target);
            theme_.canvas().paragraph(
                safe.at(7.3F, down + 6.5F),
                theme_.say(Name("hint.", featNames[static_cast<int>(mission.feat)])),
                {3.5F * safe.unit, ink::muted, kiln::Align::Left, {}, 95 * safe.unit, 9 * safe.unit});
            down += 20.5F;
        }
        if (workshop.activeMissions().empty()) {
            theme_.medal(Medal::Gold, panel.center(), 30 * safe.unit, true);
        }
    }

    void drawLifetime(const Area& safe) const {
        const Totals totals = context_.profile.totals();
        const std::array rows = {std::pair{"lifetime.runs", context_.profile.workshop.lifetime().runs},
                                 std::pair{"lifetime.metres", totals[Measure::Metres]},
                                 std::pair{"lifetime.kills", totals[Measure::Kills]},
                                 std::pair{"lifetime.scrap", totals[Measure::Scrap]},
                                 std::pair{"lifetime.farthest", totals[Measure::Farthest]},
                                 std::pair{"results.chain", totals[Measure::Chain]}};
        theme_.panel(safe.around({80.5F, 56.5F}, {54, 75}), safe.unit);
        theme_.canvas().text(safe.at(80.5F, 25.5F), theme_.say("lifetime.heading"),
                             {.height = 5.4F * safe.unit, .color = ink::gold, .maxWidth = 47 * safe.unit});
        float down = 35;
        for (const auto& [name, value] : rows) {
            theme_.canvas().text(safe.at(67.3F, down), theme_.say(name),
                                 {3.8F * safe.unit, ink::muted, kiln::Align::Left, {}, 29 * safe.unit});
            theme_.canvas().text(safe.at(93.7F, down), std::to_string(value),
                                 {4.4F * safe.unit, ink::cream, kiln::Align::Right, {}, 17 * safe.unit});
            down += 8;
        }
    }

    Context& context_;
    const Theme& theme_;
    Board& board_;
    std::optional<Track> farthest_;
};

} // namespace

std::unique_ptr<WorkshopPage> createMissionsPage(Context& context, Board& board) {
    return std::make_unique<MissionsPage>(context, board);
}

} // namespace robodash
