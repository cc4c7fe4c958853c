#include "engine/core/fixed_step.h"
#include "lava/sim/powers.h"
#include "lava/view/hud/hud_parts.h"

namespace lava {
namespace {

// In the area's units.
constexpr float dialRadius = 4.1F;
constexpr float hintHeight = 3.8F;

struct Ability {
    Mark mark;
    /// From 0 to 1.
    float readiness = 0;
    int charges = 0;
    /// Its name among the hints, if it needs one now.
    std::string_view hint;
    Act act = Act::Throw;
};

float readinessOf(int ticksLeft, float seconds) {
    return 1 - kiln::saturate(kiln::toSeconds(ticksLeft) / seconds);
}

// The warm-up names each button when its turn comes.
bool showsHints(const State& state) {
    return state.phase != Phase::Warmup && state.round == 1 && state.clock < kiln::toTicks(30);
}

Ability throwOf(const HudContext& hud) {
    const Golem& golem = hud.golem();
    const Tuning& tuning = hud.stage().tuning;
    if (golem.wisp) {
        return {{Icon::Wisp, ink::white}, readinessOf(golem.throwCooldown, tuning.emberCooldown), 0, "ember"};
    }
    const float readiness = readinessOf(golem.throwCooldown, tuning.rockCooldown);
    return golem.holds(Power::Cluster)
               ? Ability{lookOf(Power::Cluster), readiness, hud.stage().course.power ? 0 : golem.charges,
                         "cluster"}
               : Ability{{Icon::Rock, ink::white}, readiness, 0, showsHints(hud.state()) ? "throw" : ""};
}

Ability shoveOf(const HudContext& hud) {
    const Golem& golem = hud.golem();
    const Tuning& tuning = hud.stage().tuning;
    if (golem.holds(Power::Slam) || golem.holds(Power::Dash)) {
        return {lookOf(golem.power), readinessOf(golem.shoveCooldown, tuning.powerCooldown),
                hud.stage().course.power ? 0 : golem.charges, powerNames[static_cast<int>(golem.power)],
                Act::Shove};
    }
    return {{Icon::Shove, ink::white},
            readinessOf(golem.shoveCooldown, tuning.shoveCooldown),
            0,
            showsHints(hud.state()) ? "shove" : "",
            Act::Shove};
}

void drawDial(const HudContext& hud, glm::vec2 center, float unit, const Ability& ability) {
    const Theme& theme = hud.theme;
    const float radius = dialRadius * unit;
    theme.badge(ability.mark.icon, center, radius, ability.mark.color);
    theme.canvas().arc(
        center, radius,
        {.color = cast[hud.seat].color, .stroke = 0.8F * unit, .sweep = kiln::tau * ability.readiness});
    if (ability.charges > 0) {
        theme.label(center + glm::vec2(0.75F, -0.75F) * radius, std::to_string(ability.charges),
                    {radius * 0.95F});
    }
}

/// `side` is -1 or 1, or 0 for the only one.
void drawButton(const HudContext& hud, const Area& area, float side, Ability ability) {
    const float radius = dialRadius * area.unit;
    const glm::vec2 center = area.at(50, 100) + glm::vec2(side * 1.25F, -1.5F) * radius;
    ability.mark.color = ability.readiness < 1 ? kiln::faded(ink::muted, 0.75F) : ability.mark.color;
    drawDial(hud, center, area.unit, ability);
    if (hud.player.isPerson() && !ability.hint.empty() && !hud.theme.byTouch(hud.device())) {
        hud.theme.caption(center + glm::vec2((side < 0 ? -1.5F : 1.5F) * radius, 0),
                          hud.theme.say("hint", {hud.theme.control(hud.device(), ability.act),
                                                 hud.theme.sayJoined({"hint", ability.hint})}),
                          {hintHeight * area.unit,
                           ink::white,
                           side < 0 ? kiln::Align::Right : kiln::Align::Left,
                           {},
                           area.rect.size.x / 2 - 3.2F * radius});
    }
}

glm::vec2 placeOfMoveHint(const Theme& theme, const Area& area) {
    const glm::vec2 screen = theme.canvas().screen().size;
    const glm::vec2 place = area.at(50, 100) - glm::vec2(0, dialRadius * 3.3F * area.unit);
    // On an upright phone it is as wide as the screen, and goes above the touch buttons.
    const bool raised = theme.byTouch(kiln::keyboardDevice) && screen.y > 1.3F * screen.x;
    return {place.x, raised ? std::min(place.y, screen.y - 0.55F * screen.x) : place.y};
}

std::pmr::string moveHint(const Theme& theme, kiln::DeviceId device) {
    if (!device.isKeyboard()) {
        return theme.say("hint.move.gamepad", {theme.control(device, Act::Jump)});
    }
    return theme.say(theme.byTouch(device)            ? "hint.move.touch"
                     : device == kiln::keyboardDevice ? "hint.move.keyboard"
                                                      : "hint.move.second",
                     {theme.control(device, Act::Jump), theme.moveKeys(device),
                      theme.controls(device, {Act::Left, Act::Right})});
}

} // namespace

void drawAbilities(const HudContext& hud, const Area& area) {
    const Golem& golem = hud.golem();
    if (golem.wisp || hud.stage().variants.has(Variant::ShoveOnly)) {
        drawButton(hud, area, 0, golem.wisp ? throwOf(hud) : shoveOf(hud));
    } else {
        // Each is on the side of the button that works it.
        const float throwSide = hud.device() == kiln::keyboardDevice || !hud.player.isPerson() ? -1 : 1;
        drawButton(hud, area, throwSide, throwOf(hud));
        drawButton(hud, area, -throwSide, shoveOf(hud));
    }

    glm::vec2 center = area.rect.corner + glm::vec2(5.4F, 18) * area.unit;
    if (golem.holds(Power::Skin)) {
        const float left = kiln::toSeconds(golem.charges) / hud.stage().tuning.skinSeconds;
        drawDial(hud, center, area.unit * 0.85F, {lookOf(Power::Skin), left});
        center.x += 8.5F * area.unit;
    }
    if (golem.shield > 0) {
        drawDial(hud, center, area.unit * 0.85F, {{Icon::Shield, shieldColor}, 1, golem.shield});
    }

    if (hud.player.isPerson() && golem.alive && hud.state().round == 1 && hud.stage().course.canJump &&
        (hud.state().phase != Phase::Warmup || hud.state().lesson < Lesson::Brace) && golem.blame == 0 &&
        hud.state().clock < kiln::toTicks(6)) {
        hud.theme.caption(placeOfMoveHint(hud.theme, area), moveHint(hud.theme, hud.device()),
                          {.height = hintHeight * area.unit, .maxWidth = area.rect.size.x * 0.92F});
    }
}

} // namespace lava
