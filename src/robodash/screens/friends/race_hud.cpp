#include "robodash/screens/friends/race_hud.h"

#include "robodash/view/actors/hero.h"

namespace robodash {

void drawRacerDot(const Theme& theme, glm::vec2 center, float size, int lane, bool own) {
    const auto disc = [&](float share, glm::vec4 color) {
        theme.canvas().box(kiln::Rect::around(center, glm::vec2(size * share)), {color, size});
    };
    disc(own ? 1.6F : 1.25F, ink::dark);
    disc(own ? 1.35F : 1, own ? ink::white : ink::dark);
    disc(1, colorOf(lanePaints[lane]));
}

void drawRaceHud(const Theme& theme, const Race& race) {
    const Area safe = theme.safeArea();
    const kiln::Rect bar =
        kiln::Rect::around({safe.at(50, 0).x, 13.2F * safe.unit}, glm::vec2(56, 1.4F) * safe.unit);
    theme.canvas().box(bar.grown(0.5F * safe.unit), {ink::dark, 1.2F * safe.unit});
    theme.canvas().box(bar, {ink::slate, 0.7F * safe.unit});
    theme.canvas().line(bar.at(1, -1.2F), bar.at(1, 2.2F), 0.9F * safe.unit, ink::gold);
    const Race::Standings standings = race.standings();
    for (int place = static_cast<int>(standings.count) - 1; place >= 0; --place) {
        const auto& [lane, result] = standings.places[place];
        const bool out = result.fate > RaceResult::Fate::Finished;
        const float share =
            kiln::saturate(static_cast<float>(result.distance) / static_cast<float>(race.plan().metres()));
        drawRacerDot(theme, bar.at(share, 0.5F), (out ? 1.6F : 2.8F) * safe.unit, lane,
                     lane == race.ownLane());
        if (lane == race.ownLane()) {
            theme.label(bar.at(0, 0.5F) - glm::vec2(3.5F * safe.unit, 0),
                        theme.say(Name("race.place.", place + 1)),
                        {5 * safe.unit, place == 0 ? ink::gold : ink::cream, kiln::Align::Right});
        }
    }
    if (const double left = race.secondsToStart(); left > -0.7) {
        theme.label(safe.at(50, 42),
                    left > 0
                        ? theme.say("results.number", {std::to_string(static_cast<int>(std::ceil(left)))})
                        : theme.say("race.go", {}),
                    {.height = 20 * safe.unit, .color = ink::gold});
    }
}

} // namespace robodash
