#include "robodash/view/sound/sounds.h"

#include "engine/core/name.h"

namespace robodash {
namespace {

struct Trigger {
    Event::Kind kind;
    std::string_view sound;
};

// Fired takes its arm's name, and Sprung its trap's.
constexpr auto triggers = [] {
    using enum Event::Kind;
    return std::to_array<Trigger>({{Jumped, "jump"},        {AirJumped, "air_jump"}, {Landed, "land"},
                                   {Stomped, "stomp"},      {Dashed, "dash"},        {Overheated, "overheat"},
                                   {Blocked, "block"},      {Ricochet, "ricochet"},  {Hit, "hit"},
                                   {Zapped, "zap"},         {Signalled, "alert"},    {Killed, "kill"},
                                   {Exploded, "blast"},     {Smashed, "smash"},      {Thudded, "thud"},
                                   {Hurt, "hurt"},          {Fell, "fall"},          {Died, "death"},
                                   {Collected, "scrap"},    {Repaired, "repair"},    {Swapped, "swap"},
                                   {Bought, "buy"},         {Refused, "refuse"},     {StormWoke, "storm"},
                                   {Entered, "gate"},       {Remembered, "memory"},  {Combined, "combo"},
                                   {Challenged, "shutter"}, {WoundUp, "windup"},     {Launched, "volley"},
                                   {Rayed, "ray"},          {Slammed, "slam"},       {Enraged, "roar"},
                                   {Vanquished, "triumph"}, {Finished, "finish"},    {Repelled, "repel"},
                                   {SurgeWarned, "siren"},  {Surged, "roar"},        {Outran, "cleared"},
                                   {Forked, "shutter"},     {Cued, "shutter"},       {Cleared, "cleared"},
                                   {Bounced, "spring"},     {Crumbled, "smash"},     {Tolled, "toll"},
                                   {Gazed, "ray"}});
}();

constexpr std::array<std::string_view, zoneCount> trapSounds = {"press", "thresher", "swing", "steam",
                                                                "thunder"};

std::vector<std::string_view> soundNames() {
    std::vector<std::string_view> names = {"step", "rattle", "hooves", "gust",  "gurgle",
                                           "jet",  "charge", "page",   "chute", "record"};
    names.insert(names.end(), trapSounds.begin(), trapSounds.end());
    std::ranges::transform(triggers, std::back_inserter(names), &Trigger::sound);
    std::ranges::transform(allArms, std::back_inserter(names), [](Base arm) { return nameOf(arm); });
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

} // namespace

Sounds::Sounds(kiln::Audio& audio, kiln::AssetCache& assets)
    : table_(audio, assets, "assets/robodash/sounds", soundNames()), jukebox_(audio, assets) {
    played_.reserve(2 * triggers.size());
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
        if (const std::optional<SetPiece>& piece = simulation.stage().section.setPiece) {
            playSetPiece(state, *piece);
        }
    }
}

void Sounds::playRecord() {
    table_.play("record");
}

void Sounds::playPage() {
    table_.play("page");
}

void Sounds::play(std::string_view name, glm::vec2 position, float gain, float pitch) {
    const float across = (position.x - focus_.x) / playAreaSize.x;
    if (name.empty() || std::abs(across) > 0.8F || std::ranges::count(played_, name) > 0) {
        return;
    }
    played_.push_back(name);
    table_.play(name, {.position = glm::vec3(across * 1.5F, 0, 0),
                       .gain = gain * volume_,
                       .pitch = pitch * random_.between(0.96F, 1.04F)});
}

void Sounds::playEvent(const Event& event, const State& state) {
    using enum Event::Kind;
    const auto trigger = std::ranges::find(triggers, event.kind, &Trigger::kind);
    const std::string_view name = trigger != triggers.end() ? trigger->sound : "";
    const float nearness = event.byPlayer ? 1 : 0.6F;
    switch (event.kind) {
    case Jumped:
        return play(event.base == Base::Spring ? "spring" : name, event.position, nearness);
    case Landed:
    case Thudded:
        return play(name, event.position, nearness * kiln::progress(event.speed, 0, 18));
    case Fired:
        return play(nameOf(event.base), event.position, nearness, event.byPlayer ? 1 : 0.8F);
    case Tolled:
        return play(name, event.position, 1,
                    event.tick % SetPiece::bellPeriod < SetPiece::bellPeriod / 2 ? 1 : 0.75F);
    case Crumbled:
        return play(name, event.position, 0.5F, 0.8F);
    case Repelled:
        return event.chain > 1 ? play(name, event.position) : void();
    case Killed:
        return play(name, event.position, 1, 1 + 0.05F * static_cast<float>(std::min(event.chain, 8)));
    case Sprung:
        return play(
            trapSounds[indexOf(event.zone)], event.position,
            1 - 0.7F * kiln::progress(std::abs(event.position.x - state.player.robot.center().x), 2, 16));
    case Challenged:
    case Vanquished:
        play(event.kind == Challenged ? "roar" : "blast", event.position);
        return play(name, event.position);
    case Collected:
        // Each piece in a row rings a little higher.
        scrapStreak_ =
            std::abs(state.tick - std::exchange(lastScrapTick_, state.tick)) < 30 ? scrapStreak_ + 1 : 0;
        return play(name, event.position, 1,
                    (event.doubled ? 1.35F : 1) + 0.05F * static_cast<float>(std::min(scrapStreak_, 12)));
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
    // It is nearly always within earshot, so it is loud only when it is close.
    const bool raging = state.storm.surge == Storm::Surge::Raging;
    const float nearness = raging ? 1 : 1 - kiln::progress(state.stormGap(), 2, 12);
    if (state.tick % (raging ? 45 : 90) == 0 && nearness > 0 && !state.duel.fighting()) {
        play("storm", {state.storm.front, 0}, nearness);
    }
}

void Sounds::playSetPiece(const State& state, const SetPiece& piece) {
    struct Ambience {
        SetPiece::Kind kind;
        std::string_view sound;
        int ticksApart;
    };
    using enum SetPiece::Kind;
    constexpr auto ambiences = std::to_array<Ambience>({{Cart, "rattle", 14},
                                                        {Stampede, "hooves", 22},
                                                        {Windmills, "rattle", 45},
                                                        {Flood, "gurgle", 30},
                                                        {Lift, "rattle", 24},
                                                        {Gale, "gust", 36}});
    const Runner& runner = state.player.robot.runner;
    const auto ambience = std::ranges::find(ambiences, piece.kind, &Ambience::kind);
    const bool silent = piece.kind == Cart && !runner.grounded();
    if (ambience != ambiences.end() && piece.covers(runner.position.x) && !silent &&
        state.tick % ambience->ticksApart == 0) {
        play(ambience->sound, runner.position);
    }
}

} // namespace robodash
