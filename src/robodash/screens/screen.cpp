#include "robodash/screens/screen.h"

#include <random>

namespace robodash {

World World::random() {
    // Short enough to tell a friend.
    return {Source::Random, std::random_device()() % 1'000'000};
}

World World::daily() {
    return {Source::Daily, dailySeed(std::chrono::system_clock::now())};
}

Context::Context(const kiln::Services& engine, const RunFlags& runFlags)
    : services(engine), media(*engine.media), input(engine.media->input), flags(runFlags),
      art(engine.media->device, engine.assets), theme(*engine.media, engine.assets, art, controller),
      sounds(engine.media->audio, engine.assets),
      menus(engine.media->audio, engine.assets, "assets/robodash/sounds"),
      view(*engine.media, engine.assets, art, theme), records(engine.storage, engine.log),
      journal(engine.storage, engine.log) {}

void Context::play(World chosen) {
    keepRecords();
    world = chosen;
    go(demonstrating && !journal.has(Scene::Opening) ? ScreenId::Opening : ScreenId::Play);
}

void Context::playAgain() {
    play(world.source == World::Source::Random ? World::random() : world);
}

void Context::beginRun() {
    toBeat = records.bests();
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
    // Out of the junction, so that the first picture has the sky in it.
    while (run->state().tally.distance < static_cast<int>(hall::right + playAreaSize.x / 2)) {
        run->tick();
    }
    view.show(*run, 0);
}

void Context::tickRun() {
    run->tick();
    if (!demonstrating && flags.setsRecords()) {
        journal.note(run->simulation());
    }
    view.observeTick();
    sounds.observe(run->simulation(), demonstrating ? 0.3F : 1);
}

void Context::keepRecords() {
    loads += 1;
    if (run && !demonstrating && flags.setsRecords()) {
        const bool daily = world.source == World::Source::Daily;
        records.keep(run->state().tally, daily ? std::optional(world.seed) : std::nullopt);
        journal.save();
    }
}

kiln::MenuEvent Context::operate(kiln::Menu& menu) const {
    for (kiln::MenuInput device : input.menuInputs()) {
        device.confirm = device.confirm || device.start();
        const kiln::MenuEvent event = menus.operate(menu, device);
        if (event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Back) {
            return event;
        }
    }
    return {};
}

} // namespace robodash
