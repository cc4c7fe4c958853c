#include "engine/core/fixed_step.h"
#include "robodash/screens/board.h"
#include "robodash/screens/friends/race_hud.h"

namespace robodash {
namespace {

// Long enough to see the robot burst, or cross the line.
constexpr int ticksBeforeStandings = kiln::toTicks(0.7F);

/// A race's result, which fills in as the others finish, and a rematch.
class StandingsScreen final : public kiln::Screen {
public:
    explicit StandingsScreen(Context& context)
        : context_(context), theme_(context.theme), race_(*context.race), board_(context, Items, Rematch) {}

    void handleInput(float) override {
        layOut();
        if (ticks_ < ticksBeforeStandings) {
            return context_.input.ignoreMashing();
        }
        const kiln::MenuEvent event = board_.operate();
        if (event.kind != kiln::MenuEvent::Kind::Chosen) {
            return;
        }
        if (event.item == Leave) {
            context_.askToLeaveRoom(event.device);
        } else if (!race_.room().leads()) {
            race_.askForRematch();
        } else {
            const auto go = [&race = context_.race, again = event.item == Rematch] {
                !race ? void() : again ? race->begin() : race->returnToLobby();
            };
            race_.over() ? go() : context_.media.confirmation.ask("end_race", event.device, go);
        }
    }

    void tick() override {
        // A robot that has not been scrapped stands where it has stopped.
        if (context_.run->over()) {
            context_.tickRun();
        }
        ticks_ += 1;
        if (hasWon() && !std::exchange(cheered_, true)) {
            context_.sounds.playRecord();
        }
    }
    bool frozen() const override { return !context_.run->over(); }

    void draw() override {
        const Area safe = theme_.safeArea();
        theme_.dim(0.7F * kiln::progress(static_cast<float>(ticks_), 0, ticksBeforeStandings));
        if (ticks_ < ticksBeforeStandings) {
            return;
        }
        layOut();
        const Race::Standings standings = race_.standings();
        const std::string_view winner =
            theme_.say(Name("paint.", nameOf(lanePaints[standings.places.front().lane])));
        theme_.label(safe.at(50, 9),
                     theme_.say(!race_.over() ? "race.waiting"
                                : hasWon()    ? "race.won"
                                              : "race.winner",
                                {winner}),
                     {.height = 9 * safe.unit,
                      .color = race_.over() ? ink::gold : ink::cream,
                      .maxWidth = 150 * safe.unit});
        for (int place = 0; place < static_cast<int>(standings.count); ++place) {
            drawPlace(safe.around({50, (theme_.byTouch() ? 41 : 26) + 14.5F * static_cast<float>(place)},
                                  {140, 12.5F}),
                      place, standings.places[place], safe.unit);
        }
        const bool asked = !race_.room().leads() && race_.wantsRematch(race_.ownLane().value_or(0));
        board_.button(Leave, theme_.say("room.leave"));
        board_.button(Rematch, theme_.say(asked ? "results.asked" : "race.rematch"));
        board_.button(Lobby, theme_.say("race.lobby"));
    }

private:
    enum Item { Leave, Rematch, Lobby, Items };

    bool hasWon() const { return race_.over() && race_.standings().places.front().lane == race_.ownLane(); }

    // By touch the buttons are above the table, since a thumb may still be tapping below.
    void layOut() {
        const float down = theme_.byTouch() ? 24 : 88;
        board_.place(Leave, {24.5F, down}, {34, 8.5F});
        board_.place(Rematch, {50, down}, {48, 11.5F});
        race_.room().leads() ? board_.place(Lobby, {75.5F, down}, {34, 8.5F}) : board_.remove(Lobby);
    }

    void drawPlace(const kiln::Rect& row, int place, const Race::Standing& standing, float unit) const {
        const auto& [lane, result] = standing;
        const int hundredths = result.ticks * 100 / kiln::ticksPerSecond;
        const auto text = [&](float across, std::string_view words, float height, glm::vec4 color,
                              kiln::Align align, float width) {
            theme_.canvas().text(row.at(across, 0.5F), words,
                                 {height * unit, color, align, {}, width * unit});
        };
        theme_.panel(row, unit, lane == race_.ownLane() ? ink::white : ink::slate);
        text(0.03F, theme_.say(Name("race.place.", place + 1)), 6, place == 0 ? ink::gold : ink::cream,
             kiln::Align::Left, 13);
        drawRacerDot(theme_, row.at(0.16F, 0.5F), 5 * unit, lane, lane == race_.ownLane());
        text(0.21F, theme_.say(Name("paint.", nameOf(lanePaints[lane]))), 6, colorOf(lanePaints[lane]),
             kiln::Align::Left, 30);
        text(0.44F, race_.wantsRematch(lane) ? theme_.say("race.ready") : "", 3.6F, ink::good,
             kiln::Align::Left, 22);
        text(0.97F,
             result.fate == RaceResult::Fate::Finished
                 ? theme_.say("race.time", {std::to_string(hundredths / 6000),
                                            std::to_string(100 + hundredths / 100 % 60).substr(1),
                                            std::to_string(100 + hundredths % 100).substr(1)})
                 : theme_.say(Name("race.fate.", fateNames[static_cast<int>(result.fate)]),
                              {std::to_string(result.distance)}),
             result.fate == RaceResult::Fate::Finished ? 6.5F : 4.8F,
             result.fate <= RaceResult::Fate::Finished ? ink::white : ink::muted, kiln::Align::Right, 50);
    }

    Context& context_;
    const Theme& theme_;
    Race& race_;
    Board board_;
    int ticks_ = 0;
    bool cheered_ = false;
};

} // namespace

std::unique_ptr<kiln::Screen> createStandingsScreen(Context& context) {
    return std::make_unique<StandingsScreen>(context);
}

} // namespace robodash
