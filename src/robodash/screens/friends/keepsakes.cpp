#include "robodash/screens/friends/keepsakes.h"

namespace robodash {

// A clip goes on for this long after the robot has burst.
constexpr int ticksOfWreck = kiln::toTicks(0.8F);

Keepsakes::Keepsakes(Context& context) : context_(context), lastTick_(context.run->state().tick) {
    const RunRules& rules = context.run->simulation().rules();
    challenge_ = {.seed = rules.seed,
                  .twist = rules.twist,
                  .starter = rules.starter,
                  .helped = rules.assists.any() || !context.flags.setsRecords(),
                  .distance = context.run->state().tally.distance};
    context.shareCode = challenge_.formatCode();
}

void Keepsakes::saveGhost() const {
    context_.media.sharer.saveFile(GhostFile::fileEnding,
                                   GhostFile{challenge_, context_.keeper.value().ghost()}.save());
}

void Keepsakes::saveClip() {
    context_.flashback = context_.run->flashBackTo(lastTick_ + ticksOfWreck - kiln::ClipRecorder::ticks);
    context_.clip.emplace(context_.media.sharer);
    rolling_ = false;
}

void Keepsakes::handleInput() {
    if (context_.clip && (context_.clip->finished() ||
                          std::ranges::any_of(context_.input.menuInputs(), &kiln::MenuInput::back))) {
        context_.clip.reset();
        context_.showRun(*context_.run);
    }
}

void Keepsakes::tick() {
    // Few enough for no frame to be long.
    constexpr int ticksUnseen = 150;
    if (!context_.clip) {
        return;
    }
    Run& flashback = *context_.flashback;
    const auto early = [&] {
        return flashback.state().tick < lastTick_ + ticksOfWreck - kiln::ClipRecorder::ticks;
    };
    for (int count = 0; count < ticksUnseen && early(); ++count) {
        flashback.tick();
    }
    if (!early() && !std::exchange(rolling_, true)) {
        context_.showRun(flashback);
    }
    if (rolling_ && context_.clip->takeTick()) {
        flashback.tick();
        context_.view.observeTick();
        context_.sounds.observe(flashback.simulation(), 1);
    }
}

void Keepsakes::draw() {
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    if (std::exchange(posing_, false)) {
        drawPoster();
        context_.media.sharer.savePicture();
    } else if (context_.clip) {
        theme.logo(safe.around({11, 9}, {35, 13.7F}));
        theme.label(
            safe.at(97, 8),
            theme.say("hud.distance", {std::to_string(rolling_ ? context_.flashback->state().tally.distance
                                                               : challenge_.distance)}),
            {8 * safe.unit, ink::white, kiln::Align::Right});
        context_.clip->draw(theme, skin);
    }
}

void Keepsakes::drawPoster() const {
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    const State& state = context_.run->state();
    const auto line = [&](float down, std::string_view text, float height, glm::vec4 color) {
        theme.label(safe.at(68, down), text,
                    {.height = height * safe.unit, .color = color, .maxWidth = 100 * safe.unit});
    };
    Robot robot(state.player.robot.design, {}, context_.run->simulation().rules().tuning);
    robot.runner.floor.emplace();
    theme.dim(0.45F);
    theme.canvas().box(safe.around({21, 48}, {62, 62}), {kiln::faded(ink::cream, 0.85F), 31 * safe.unit});
    theme.sprites(
        poseHero(*context_.art.robots, robot, {challenge_.starter, context_.profile.outfit().paint}, {})
            .all(),
        safe.at(19.5F, 72), 23 * safe.unit, ink::white);
    theme.logo(safe.around({68, 17}, {67, 26}));
    line(44, theme.say("hud.distance", {std::to_string(challenge_.distance)}), 21, ink::gold);
    line(60,
         theme.say("poster.figures",
                   {std::to_string(state.tally.score()), std::to_string(state.tally.longestChain)}),
         5.4F, ink::white);
    line(68, theme.say(Name("zone.", zoneNames[indexOf(context_.run->simulation().stage().section.zone())])),
         5, ink::hero);
    theme.panel(safe.around({50, 89}, {168, 15}), safe.unit, ink::gold);
    theme.canvas().text(safe.at(5, 89), theme.say("poster.dare"),
                        {4.6F * safe.unit, ink::cream, kiln::Align::Left, {}, 52 * safe.unit});
    theme.canvas().text(safe.at(95, 89), context_.shareCode,
                        {6.4F * safe.unit, ink::gold, kiln::Align::Right, {}, 104 * safe.unit});
}

} // namespace robodash
