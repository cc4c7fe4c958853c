#include "robodash/screens/context.h"

#include "engine/core/fixed_step.h"

#include <random>

namespace robodash {

// Short enough to tell a friend.
static std::uint32_t randomSeed() {
    return std::random_device()() % 1'000'000;
}

World World::daily() {
    return {Source::Daily, Track::of(dailySeed(std::chrono::system_clock::now()))};
}

World World::chosen(std::uint32_t seed) {
    return seed == daily().track.seed ? daily() : World{Source::Chosen, Track::of(seed)};
}

Context::Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const Launch& given)
    : services(engine), media(*engine.media), input(engine.media->input), screens(switcher), launch(given),
      flags(given.run), art(engine.media->device, engine.assets, engine.media->window.size()),
      theme(*engine.media, engine.assets, art, controller), sounds(engine.media->audio, engine.assets),
      view(*engine.media, engine.assets, art, theme), profile(engine.storage, engine.log),
      typedCode(given.online.damagedCode()) {}

World Context::randomWorld() const {
    return {World::Source::Random, {randomSeed()}, profile.outfit().starter};
}

World Context::nextWorld() const {
    return world.source == World::Source::Random  ? randomWorld()
           : world.source == World::Source::Daily ? World::daily()
                                                  : world;
}

void Context::play(const World& chosen) {
    if (keeper) {
        keeper->giveUp();
    }
    world = chosen;
    screens.go(ScreenId::Play);
}

void Context::resume(const SuspendedRuns::Entry& entry) {
    resuming = entry;
    play(
        {entry.run.daily ? World::Source::Daily : World::Source::Random, entry.run.track, entry.run.starter});
}

void Context::leave() {
    if (keeper && run->simulation().checkpoint().section == 1) {
        keeper->giveUp();
    }
    screens.go(ScreenId::Title);
}

void Context::openCode(const kiln::Code& code) {
    if (code.kind == kiln::CodeKind::Room) {
        return enterRoom(code);
    }
    typedCode.clear();
    if (code.kind == kiln::CodeKind::Seed) {
        return play(World::chosen(code.seed));
    }
    if (const kiln::Result<Challenge> read = Challenge::read(code)) {
        challenge = *read;
        friendsGhost.reset();
        return screens.go(ScreenId::Challenge);
    }
    media.notices.show("code.newer_release", {}, kiln::Notices::Kind::Refusal);
}

void Context::enterRoom(const std::optional<kiln::Code>& code) {
    if (!launch.network) {
        return media.notices.show("online.failed.no_webrtc");
    }
    kiln::RoomRequest request{.code = code, .servers = launch.online.servers(), .seed = randomSeed()};
    leaveRoom();
    race = std::make_unique<Race>(*launch.network, services, std::move(request));
    screens.go(ScreenId::Room);
}

void Context::leaveRoom() {
    if (race) {
        view.showRivals({});
        race.reset();
    }
}

void Context::askToLeaveRoom(kiln::DeviceId asker) {
    media.confirmation.ask("leave_room", asker, [this] { screens.go(ScreenId::Title); });
}

// Everyone has the same robot and no assist, and nothing is kept.
void Context::beginRace() {
    keeper.reset();
    challenge.reset();
    heat = race->plan().heat;
    const RunRules rules{.seed = static_cast<std::uint32_t>(race->plan().seed),
                         .tuning = *loadTuning(services.assets)};
    run = std::make_unique<Run>(rules, firstCheckpoint(rules), controller, flags.autopilot);
    demonstrating = false;
    daily = false;
    controller.reset();
    view.show(*run, race->plan().metres(), lanePaints[race->ownLane().value_or(0)], "race.finish");
    view.showRivals(race->rivals());
}

void Context::beginRun() {
    keeper.reset();
    profile.sync();
    profile.ghosts.reload();
    const std::optional<SuspendedRuns::Entry> resumed = std::exchange(resuming, std::nullopt);
    // Assists are the player's, and a run that flags have changed is nobody's.
    const SavedRun fresh{.track = world.track,
                         .starter = world.starter,
                         .assists = flags.setsRecords() ? profile.outfit().assists : Assists(),
                         .daily = world.track == World::daily().track && world.starter == Starter::Stray};
    const SavedRun& plan = resumed ? resumed->run : fresh;
    const Tuning tuning = *loadTuning(services.assets);
    const RunRules rules = resumed ? plan.rules(tuning) : flags.applyTo(plan.rules(tuning));
    if (challenge && (challenge->track() != plan.track || challenge->starter != plan.starter)) {
        challenge.reset();
    }
    std::vector<Rival> rivals = profile.ghosts.rivalsOn({rules.seed, rules.twist}, rules.assists.any());
    if (challenge && friendsGhost) {
        rivals.insert(rivals.begin(), {Rival::Kind::Friend, *friendsGhost});
    }
    run = std::make_unique<Run>(rules, resumed ? plan.checkpoint : firstCheckpoint(rules), controller,
                                flags.autopilot, std::move(rivals));
    demonstrating = false;
    daily = plan.daily;
    toBeat = records().bests();
    if (flags.setsRecords()) {
        keeper.emplace(profile, run->simulation(), daily,
                       resumed ? std::optional(resumed->id) : std::nullopt);
    }
    controller.reset();
    showRun(*run);
}

void Context::showRun(const Run& shown) {
    challenge ? view.show(shown, challenge->distance, profile.outfit().paint, "challenge.flag")
              : view.show(shown, keeper ? toBeat.distance : 0, profile.outfit().paint);
}

void Context::beginDemonstration() {
    keepRecords();
    keeper.reset();
    const RunRules rules{.seed = randomSeed(),
                         .firstSection = 2,
                         .invulnerable = true,
                         .tuning = *loadTuning(services.assets)};
    run = std::make_unique<Run>(rules, firstCheckpoint(rules), controller, true);
    demonstrating = true;
    // Out of the junction, so that the first picture has the sky in it. With an edited tuning it may be
    // stuck.
    constexpr int patience = kiln::toTicks(20);
    while (run->state().tally.distance < static_cast<int>(hall::right + playAreaSize.x / 2) &&
           run->state().tick < patience) {
        run->tick();
    }
    view.show(*run, 0, profile.outfit().paint);
}

void Context::tickRun() {
    run->tick();
    if (keeper && keeper->note()) {
        loads += 1;
    }
    if (race && !demonstrating) {
        race->report(run->simulation());
    }
    view.observeTick();
    sounds.observe(run->simulation(), demonstrating ? 0.3F : 1);
}

void Context::keepRecords() {
    loads += 1;
    if (keeper) {
        reloadSaves();
        keeper->save();
    }
}

void Context::reloadSaves() {
    loads += 1;
    const Bests before = records().bests();
    profile.sync();
    // This run's own records were there before, so what has risen is another's.
    for (int Bests::*best : {&Bests::distance, &Bests::score, &Bests::chain}) {
        toBeat.*best = records().bests().*best > before.*best ? records().bests().*best : toBeat.*best;
    }
}

kiln::MenuEvent Context::operate(kiln::Menu& menu) const {
    for (const kiln::MenuInput& device : input.menuInputs()) {
        const kiln::MenuEvent event = operate(menu, device);
        if (event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Back) {
            return event;
        }
    }
    return {};
}

kiln::MenuEvent Context::operate(kiln::Menu& menu, kiln::MenuInput device) const {
    device.confirm = device.confirm || device.start();
    return media.menuSounds.operate(menu, device);
}

} // namespace robodash
