#include "robodash/view/sounds.h"

#include "engine/core/name.h"

namespace robodash {
namespace {

// In the order of Event::Kind. Fired takes its arm's name, and Sprung its trap's.
constexpr auto eventSounds = std::to_array<std::string_view>(
    {"jump",  "air_jump", "land",   "stomp",  "dash",   "",      "overheat", "block",  "ricochet", "",
     "hit",   "zap",      "alert",  "kill",   "blast",  "smash", "thud",     "hurt",   "fall",     "death",
     "scrap", "repair",   "swap",   "buy",    "refuse", "storm", "gate",     "",       "",         "memory",
     "combo", "shutter",  "windup", "volley", "ray",    "slam",  "roar",     "triumph"});
static_assert(eventSounds.size() == static_cast<std::size_t>(Event::Kind::Vanquished) + 1);

constexpr std::array<std::string_view, zoneCount> trapSounds = {"press", "thresher", "swing", "steam",
                                                                "thunder"};

} // namespace

Sounds::Sounds(kiln::Audio& audio, kiln::AssetCache& assets) : audio_(audio), jukebox_(audio, assets) {
    played_.reserve(2 * eventSounds.size());
    std::vector<std::string_view> names = {"step", "spring", "jet", "charge", "page", "chute", "record"};
    names.insert(names.end(), trapSounds.begin(), trapSounds.end());
    names.insert(names.end(), eventSounds.begin(), eventSounds.end());
    std::ranges::transform(allArms, std::back_inserter(names), nameOf);
    for (const std::string_view name : names) {
        if (!name.empty() && !sounds_.contains(name)) {
            sounds_.emplace(
                name, assets.get(kiln::concat("assets/robodash/sounds/", name, ".txt"), audio.soundKind()));
        }
    }
}

void Sounds::playMusic(const Programme& programme) {
    const auto score = [](std::string_view name) {
        return kiln::Name("assets/robodash/music/", name, ".txt");
    };
    if (programme.now != programme_.now || programme.next != programme_.next) {
        programme_ = programme;
        jukebox_.play(score(programme.now));
        jukebox_.prepare(score(programme.next));
    }
    jukebox_.advance();
}

void Sounds::observe(const Simulation& simulation, float volume) {
    const State& state = simulation.state();
    focus_ = state.focus;
    volume_ = volume;
    played_.clear();
    for (const Event& event : simulation.events()) {
        playEvent(event, state);
    }
    if (state.player.alive()) {
        playOngoing(state);
    }
}

void Sounds::playRecord() {
    audio_.play(*sounds_.at("record"));
}

void Sounds::playPage() {
    audio_.play(*sounds_.at("page"));
}

void Sounds::play(std::string_view name, glm::vec2 position, float gain, float pitch) {
    const auto sound = sounds_.find(name);
    const float across = (position.x - focus_.x) / playAreaSize.x;
    if (sound == sounds_.end() || std::abs(across) > 0.8F || std::ranges::count(played_, name) > 0) {
        return;
    }
    played_.push_back(name);
    audio_.play(*sound->second,
                {glm::vec3(across * 1.5F, 0, 0), gain * volume_, pitch * random_.between(0.96F, 1.04F)});
}

void Sounds::playEvent(const Event& event, const State& state) {
    using enum Event::Kind;
    const std::string_view name = eventSounds[static_cast<int>(event.kind)];
    const float nearness = event.byPlayer ? 1 : 0.6F;
    switch (event.kind) {
    case Jumped:
        return play(event.base == Base::Spring ? "spring" : name, event.position, nearness);
    case Landed:
    case Thudded:
        return play(name, event.position, nearness * kiln::progress(event.amount, 0, 18));
    case Fired:
        return play(nameOf(event.base), event.position, nearness, event.byPlayer ? 1 : 0.8F);
    case Killed:
        return play(name, event.position, 1, 1 + 0.05F * std::min(event.amount, 8.0F));
    case Sprung:
        return play(
            trapSounds[static_cast<int>(event.amount)], event.position,
            1 - 0.7F * kiln::progress(std::abs(event.position.x - state.player.robot.center().x), 2, 16));
    case Challenged:
    case Vanquished:
        play(event.kind == Challenged ? "roar" : "blast", event.position);
        return play(name, event.position);
    case Collected:
        // Each piece in a row rings a little higher.
        scrapStreak_ =
            std::abs(state.tick - std::exchange(lastScrapTick_, state.tick)) < 30 ? scrapStreak_ + 1 : 0;
        return play(name, event.position, 1, 1 + 0.05F * static_cast<float>(std::min(scrapStreak_, 12)));
    default:
        return play(name, event.position);
    }
}

void Sounds::playOngoing(const State& state) {
    const Robot& robot = state.player.robot;
    const Runner& runner = robot.runner;
    const Build& build = robot.design.build;
    const bool walks = build.legs.base != Base::Wheel && build.legs.base != Base::Jet;
    const bool stepping = runner.wall != 0 || (runner.grounded() && std::abs(runner.velocity.x) > 3);
    if (state.tick % 9 == 0 && (runner.hovering || (walks && stepping))) {
        play(runner.hovering ? "jet" : "step", runner.position);
    }
    for (const int arm : {0, 1}) {
        const bool charges = build.arms[arm].base == Base::Piston || build.arms[arm].base == Base::Magnet;
        if (state.tick % 6 == 0 && charges && robot.arms[arm].active) {
            play("charge", runner.position, 1, 0.8F + 0.8F * robot.arms[arm].level);
        }
    }
    if (state.tick == 1) {
        play("chute", runner.position);
    }
    if (state.tick % 120 == 0 && state.stormAwake && !state.duel.fighting() &&
        state.storm > state.playArea().corner.x - 4) {
        play("storm", {state.storm, 0});
    }
}

} // namespace robodash
