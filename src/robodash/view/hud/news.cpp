// What the HUD says of the storm, the chain, elites and set pieces.

#include "robodash/view/hud/hud.h"

namespace robodash {

void Hud::report(const Event& event) {
    using enum Event::Kind;
    const Section& section = simulation_.stage().section;
    if (event.kind == StormWoke && section.number == 1) {
        announce(theme_.say("hud.storm"), ink::cream, theme_.say("hud.storm.hint"));
    } else if (event.kind == SurgeWarned) {
        announce(theme_.say("hud.surge"), ink::danger, theme_.say("hud.surge.hint"));
    } else if (event.kind == Outran) {
        announce(theme_.say("hud.outran"), ink::gold);
    } else if (event.kind == Sighted && section.setPiece) {
        const Name key("set_piece.", nameOf(section.setPiece->kind));
        announce(theme_.say(key), ink::gold, theme_.say(Name(key, ".hint")));
    }
}

void Hud::drawStormGauge(const Area& safe) const {
    const Storm& storm = state_.storm;
    const float gap = state_.stormGap();
    if (!storm.awake || state_.riding || state_.duel.progress != Duel::Progress::Ahead) {
        return;
    }
    const bool alarmed = storm.surge == Storm::Surge::Warning || storm.surge == Storm::Surge::Raging;
    const glm::vec2 center(7 * safe.unit, safe.at(0, 36).y);
    const float throb = alarmed || gap < 4 ? std::sin(seconds_ * 12) : 0;
    theme_.icon("icon.storm", center, ((alarmed ? 11.0F : 8.0F) + throb) * safe.unit);
    theme_.label(center + glm::vec2(0, 7.5F * safe.unit),
                 gap > 1 ? theme_.say("hud.distance", {std::to_string(static_cast<int>(gap))})
                         : theme_.say("hud.run", {}),
                 {.height = 4 * safe.unit,
                  .color = storm.recoil > 0     ? ink::hero
                           : gap < 4 || alarmed ? ink::danger
                                                : ink::cream});
}

// A pip for each kill that it takes to recharge a cell.
void Hud::drawChainRepair(glm::vec2 corner, float unit) const {
    constexpr float width = 16;
    const int needed = killsPerRepair(simulation_.rules().tuning, simulation_.stage().section.number);
    if (state_.player.wounds == 0 || state_.tally.chain == 0) {
        return;
    }
    const float pitch = width / static_cast<float>(needed);
    const kiln::Rect bar{corner + glm::vec2(-20, 16.5F) * unit, glm::vec2(width, 2) * unit};
    theme_.canvas().box(bar.grown(0.4F * unit), {ink::dark, unit / 2});
    for (int pip = 0; pip < needed; ++pip) {
        theme_.canvas().box({bar.corner + glm::vec2(pitch * (static_cast<float>(pip) + 0.1F), 0) * unit,
                             glm::vec2(0.8F * pitch, 2) * unit},
                            {pip < state_.tally.chain % needed ? ink::good : ink::slate});
    }
    theme_.icon("icon.cell", corner + glm::vec2(-1.5F, 17.5F) * unit, 4.5F * unit);
}

void Hud::drawElites() const {
    const kiln::Layout::Scrolling inTheWorld(theme_.canvas().layout());
    state_.enemies.forEach([&](kiln::Handle, const Robot& enemy) {
        if (enemy.design.elite && state_.playArea().contains(enemy.center())) {
            const Name combo("combo.", comboNames[static_cast<int>(*enemy.design.elite)]);
            theme_.label(world_.toScreen(enemy.runner.position + glm::vec2(0, enemy.gait.size.y + 1.9F)),
                         theme_.say("hud.elite", {theme_.say(combo)}),
                         {.height = 0.55F * world_.pixelsPerMetre(), .color = ink::gold});
        }
    });
}

} // namespace robodash
