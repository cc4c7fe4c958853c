#include "robodash/screens/board.h"

namespace robodash {
namespace {

/// Today's rule and medals, the streak, and the weeks before.
class DailyScreen final : public kiln::Screen {
public:
    explicit DailyScreen(Context& context) : context_(context), board_(context, Items, Go) {
        board_.place(Back, {24.5F, 91}, {34, 8.5F});
        board_.place(Go, {50, 91}, {48, 11});
        board_.place(Earlier, {70.5F, 91}, {20, 8.5F});
        board_.place(Later, {83.5F, 91}, {20, 8.5F});
    }

    void handleInput(float) override {
        const kiln::MenuEvent event = board_.operate();
        const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
        if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
            context_.screens.go(ScreenId::Title);
        } else if (chosen && event.item == Go) {
            context_.play(World::daily());
        } else if (chosen) {
            weeksAgo_ = std::clamp(weeksAgo_ + (event.item == Earlier ? 1 : -1), 0, mostWeeks);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const Track track = World::daily().track;
        const int today = dayOf(track.seed).value_or(0);
        theme.dim(0.78F);
        theme.label(safe.at(50, 7), theme.say("title.daily"), {.height = 8 * safe.unit, .color = ink::hero});
        drawRule(safe, track);
        drawMedals(safe, context_.profile.dailies.on(today).farthest());
        drawStreak(safe, today);
        for (int column = 0; column < daysShown; ++column) {
            const int day = today - daysShown * weeksAgo_ - (daysShown - 1 - column);
            drawDay(safe.around({11.3F + 12.9F * static_cast<float>(column), 70}, {21, 23}), day,
                    day == today);
        }
        board_.button(Back, theme.say("menu.back"));
        board_.button(Go, theme.say("title.play"));
        board_.button(Earlier, theme.say("daily.earlier"));
        board_.button(Later, theme.say("daily.later"));
    }

private:
    enum Item { Back, Go, Earlier, Later, Items };

    static constexpr int daysShown = 7;
    static constexpr int mostWeeks = 520;

    void drawRule(const Area& safe, const Track& track) const {
        const Theme& theme = context_.theme;
        const kiln::Rect panel = safe.around({30.4F, 31}, {89, 34});
        theme.panel(panel, safe.unit, ink::hero);
        theme.canvas().text(panel.at(0.5F, 0.15F), theme.say("daily.rule"),
                            {.height = 3.6F * safe.unit, .color = ink::muted});
        theme.canvas().text(panel.at(0.5F, 0.36F), theme.say(Name("rule.", nameOf(track.twist))),
                            {.height = 8 * safe.unit, .color = ink::gold, .maxWidth = 82 * safe.unit});
        theme.canvas().paragraph(panel.at(0.5F, 0.6F),
                                 theme.say(Name("rule.", nameOf(track.twist), ".about")),
                                 {.height = 4 * safe.unit,
                                  .color = ink::cream,
                                  .maxWidth = 80 * safe.unit,
                                  .maxHeight = 13 * safe.unit});
    }

    void drawMedals(const Area& safe, int best) const {
        const Theme& theme = context_.theme;
        const kiln::Rect panel = safe.around({75.8F, 31}, {67, 34});
        theme.panel(panel, safe.unit);
        for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
            const float across = 0.3F * static_cast<float>(medal) - 0.1F;
            const bool won = medalFor(best) >= medal;
            theme.medal(medal, panel.at(across, 0.33F), 15 * safe.unit, won);
            theme.canvas().text(
                panel.at(across, 0.65F),
                theme.say("hud.distance", {std::to_string(medalDistances[static_cast<int>(medal)])}),
                {.height = 4 * safe.unit, .color = won ? ink::gold : ink::cream});
        }
        theme.canvas().text(panel.at(0.5F, 0.86F),
                            theme.say(best > 0 ? "daily.best" : "daily.unrun", {std::to_string(best)}),
                            {.height = 3.8F * safe.unit, .color = ink::muted, .maxWidth = 60 * safe.unit});
    }

    void drawStreak(const Area& safe, int today) const {
        const Theme& theme = context_.theme;
        const DailyLog& dailies = context_.profile.dailies;
        const int streak = dailies.streak(today);
        theme.icon("icon.streak", safe.at(7.2F, 53.2F), 6.5F * safe.unit,
                   streak > 0 ? ink::white : ink::slate);
        theme.label(safe.at(9.8F, 53.5F), theme.say("daily.streak", {std::to_string(streak)}),
                    {4.6F * safe.unit, ink::gold, kiln::Align::Left});
        theme.label(safe.at(94.5F, 53.5F),
                    theme.say("daily.tally", {std::to_string(dailies.longestStreak()),
                                              std::to_string(dailies.daysWith(Medal::Bronze))}),
                    {3.8F * safe.unit, ink::muted, kiln::Align::Right});
    }

    void drawDay(const kiln::Rect& cell, int day, bool isToday) const {
        const Theme& theme = context_.theme;
        const float unit = theme.safeArea().unit;
        const DailyLog::Day result = context_.profile.dailies.on(day);
        const std::uint32_t date = seedOfDay(day);
        const bool assisted = result.assistedDistance > result.distance;
        const kiln::TextStyle small{.height = 3.3F * unit, .color = ink::muted, .maxWidth = 19 * unit};
        theme.panel(cell, unit, isToday ? ink::hero : ink::slate);
        theme.canvas().text(cell.at(0.5F, 0.15F),
                            theme.say(isToday ? "daily.today" : "daily.date",
                                      {std::to_string(date % 100),
                                       theme.say(Name("month.", static_cast<int>(date / 100 % 100)))}),
                            small);
        if (const Medal medal = medalFor(result.farthest()); medal != Medal::None) {
            theme.medal(medal, cell.at(0.5F, 0.48F), 10 * unit, true);
        } else if (result.farthest() > 0) {
            theme.icon("icon.streak", cell.at(0.5F, 0.48F), 7 * unit);
        }
        if (result.farthest() > 0) {
            theme.canvas().text(
                cell.at(0.5F, 0.84F),
                theme.say(assisted ? "daily.assisted" : "hud.distance", {std::to_string(result.farthest())}),
                {.height = (assisted ? 3 : 3.8F) * unit,
                 .color = assisted ? ink::good : ink::cream,
                 .maxWidth = 19 * unit});
        }
    }

    Context& context_;
    Board board_;
    int weeksAgo_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createDailyScreen(Context& context) {
    return std::make_unique<DailyScreen>(context);
}

} // namespace robodash
