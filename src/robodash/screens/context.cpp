#include "robodash/screens/context.h"

#include "engine/core/fixed_step.h"

#include <random>

namespace robodash {

World World::random() {
    // Short enough to tell a friend.
    return {Source::Random, std::random_device()() % 1'000'000};
}

World World::daily() {
    return {Source::Daily, dailySeed(std::chrono::system_clock::now())};
}

World World::chosen(std::uint32_t seed) {
    return seed == daily().seed ? daily() : World{Source::Chosen, seed};
}

World World::again() const {
    return source == Source::Random ? random() : source == Source::Daily ? daily() : chosen(seed);
}

Context::Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const RunFlags& runFlags)
    : services(engine), media(*engine.media), input(engine.media->input), screens(switcher), flags(runFlags),
      art(engine.media->device, engine.assets), theme(*engine.media, engine.assets, art, controller),
      sounds(engine.media->audio, engine.assets), view(*engine.media, engine.assets, art, theme),
      records(engine.storage, engine.log), journal(engine.storage, engine.log) {}

void Context::play(World chosen) {
    keepRecords();
    world = chosen;
    screens.go(demonstrating && !journal.has(Scene::Opening) ? ScreenId::Opening : ScreenId::Play);
}

void Context::beginRun() {
    records.reload();
    toBeat = records.bests();
    daily = world.seed == World::daily().seed ? std::optional(world.seed) : std::nullopt;
    if (run && !demonstrating) {
        lastAttempt = run->attempt();
    }
    run = std::make_unique<Run>(flags.rulesFor(world.seed, *loadTuning(services.assets)), controller,
                                flags.autopilot, std::exchange(lastAttempt, std::nullopt));
    demonstrating = false;
    controller.reset();
    view.show(*run, flags.setsRecords() ? toBeat.distance : 0);
}

void Context::beginDemonstration() {
    keepRecords();
    if (run) {
        lastAttempt = run->attempt();
    }
    const RunRules rules{.seed = World::random().seed,
                         .firstSection = 2,
                         .invulnerable = true,
                         .tuning = *loadTuning(services.assets)};
    run = std::make_unique<Run>(rules, controller, true);
    demonstrating = true;
    // Out of the junction, so that the first picture has the sky in it. With an edited tuning it may be
    // stuck.
    constexpr int patience = kiln::toTicks(20);
    while (run->state().tally.distance < static_cast<int>(hall::right + playAreaSize.x / 2) &&
           run->state().tick < patience) {
        run->tick();
    }
    view.show(*run, 0);
}

void Context::tickRun() {
    run->tick();
    if (!demonstrating && flags.setsRecords()) {
        journal.note(run->simulation());
        if (journal.hasUnsavedFinds()) {
            keepRecords();
        }
    }
    view.observeTick();
    sounds.observe(run->simulation(), demonstrating ? 0.3F : 1);
}

void Context::keepRecords() {
    loads += 1;
    if (run && !demonstrating && flags.setsRecords()) {
        reloadSaves();
        records.keep(run->state().tally, daily);
    }
}

void Context::reloadSaves() {
    loads += 1;
    const Bests before = records.bests();
    records.reload();
    journal.save();
    // This run's own records were there before, so what has risen is another's.
    for (int Bests::*best : {&Bests::distance, &Bests::score, &Bests::chain}) {
        toBeat.*best = records.bests().*best > before.*best ? records.bests().*best : toBeat.*best;
    }
}

kiln::MenuEvent Context::operate(kiln::Menu& menu) const {
    for (kiln::MenuInput device : input.menuInputs()) {
        device.confirm = device.confirm || device.start();
        const kiln::MenuEvent event = media.menuSounds.operate(menu, device);
        if (event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Back) {
            return event;
        }
    }
    return {};
}

} // namespace robodash
