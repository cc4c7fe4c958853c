#include "lava/view/sound/sounds.h"

#include "lava/sim/arena/machines.h"
#include "lava/view/cast.h"

namespace lava {
namespace {

using Kind = Event::Kind;

struct Trigger {
    Kind kind;
    std::string_view sound;
};

constexpr auto deeds = std::to_array<Trigger>({
    {Kind::Jumped, "jump"},
    {Kind::AirJumped, "air_jump"},
    {Kind::Landed, "land"},
    {Kind::Threw, "throw"},
    {Kind::Blast, "blast"},
    {Kind::Shoved, "shove"},
    {Kind::Deflected, "deflect"},
    {Kind::Hit, "hit"},
    {Kind::KnockedOut, "splash"},
    {Kind::Bounced, "splash"},
    {Kind::Cracked, "crack"},
    {Kind::Crumbled, "crumble"},
    {Kind::PickupAppeared, "pickup_appears"},
    {Kind::PickedUp, "pickup"},
    {Kind::Slammed, "slam"},
    {Kind::Dashed, "dash"},
    {Kind::Glanced, "stone_skin"},
    {Kind::ShieldBroke, "shield"},
    {Kind::Erupted, "geyser"},
    {Kind::WispRose, "ember"},
    {Kind::Hammered, "hammer"},
    {Kind::Respawned, "respawn"},
    {Kind::CrownTaken, "crown_taken"},
    {Kind::CrownDropped, "crown_dropped"},
    {Kind::BeaconReached, "beacon"},
});

constexpr auto announcements = std::to_array<Trigger>({
    {Kind::Countdown, "countdown"},
    {Kind::FightBegan, "fight"},
    {Kind::SuddenDeath, "alarm"},
    {Kind::Overtime, "alarm"},
    {Kind::LessonPassed, "lesson_done"},
    {Kind::RoundEnded, "round_won"},
    {Kind::MatchEnded, "match_won"},
});

} // namespace

std::vector<std::string_view> soundNames() {
    std::vector<std::string_view> names = {"step",  "whoosh", "round_drawn", "join",      "replay", "award",
                                           "medal", "unlock", "lesson_done", "knock_out", "sweep"};
    std::ranges::transform(deeds, std::back_inserter(names), &Trigger::sound);
    std::ranges::transform(announcements, std::back_inserter(names), &Trigger::sound);
    return names;
}

Sounds::Sounds(kiln::Audio& audio, kiln::AssetCache& assets)
    : audio_(audio), table_(audio, assets, "assets/lava/sounds", soundNames()) {}

kiln::Audio::Voice Sounds::begin(std::string_view name, const kiln::Playback& playback) {
    played_ += 1;
    return table_.play(name, playback);
}

void Sounds::play(std::string_view name) {
    begin(name, {});
}

void Sounds::playAt(std::string_view name, glm::vec3 position, Tone tone) {
    begin(name, {.position = position, .gain = tone.gain, .pitch = tone.pitch * random_.between(0.9F, 1.1F)});
}

void Sounds::playAction(const Event& event, Tone tone) {
    if (event.kind == Kind::Landed) {
        tone.gain *= kiln::progress(event.speed, 1, 12);
    } else if (event.kind == Kind::Blast) {
        // An ember pops, and a giant blast booms.
        const float size = event.radius / usualBlastRadius;
        tone = {tone.gain * std::min(size, 1.0F), tone.pitch / std::sqrt(size)};
    }
    const auto trigger = std::ranges::find(deeds, event.kind, &Trigger::kind);
    if (trigger != deeds.end() && tone.gain > 0) {
        playAt(trigger->sound, event.position, tone);
    }
}

void Sounds::followRocks(const State& state, Tone tone) {
    for (std::optional<Flight>& flight : flights_) {
        if (const Rock* rock = flight ? state.rocks.find(flight->rock) : nullptr; flight && rock != nullptr) {
            audio_.move(flight->voice, rock->position, rock->velocity);
        } else if (flight) {
            audio_.stop(flight->voice);
            flight.reset();
        }
    }
    state.rocks.forEach([&](kiln::Handle handle, const Rock& rock) {
        if (!flights_[handle.index] && rock.kind != RockKind::Shard) {
            flights_[handle.index] = {handle, begin(rock.kind == RockKind::Ember ? "ember" : "whoosh",
                                                    {.position = rock.position,
                                                     .gain = tone.gain,
                                                     .pitch = tone.pitch,
                                                     .velocity = rock.velocity})};
        }
    });
}

void Sounds::followArms(const Snapshot& before, const Snapshot& now, Tone tone) {
    constexpr float warning = 0.8F;
    for (const Arm& arm : now.stage->arena.arms) {
        const Sweep was(arm, before.ground, before.ground.seconds());
        const Sweep sweep(arm, now.ground, now.ground.seconds());
        for (int seat = 0; seat < now.state.seats; ++seat) {
            const Golem& golem = now.state.golems[seat];
            if (golem.alive && sweep.reaches(golem.position) &&
                sweep.secondsUntil(flat(golem.position)) < warning &&
                was.secondsUntil(flat(before.state.golems[seat].position)) >= warning) {
                const float out = glm::distance(flat(golem.position), flat(sweep.hub));
                playAt("sweep", sweep.hub + raised(headingOf(sweep.yaw) * out, armHeight), tone);
            }
        }
    }
}

void Sounds::playAnnouncement(const Event& event) {
    const bool draw = event.kind == Kind::RoundEnded && event.seat == noSeat;
    if (const auto trigger = std::ranges::find(announcements, event.kind, &Trigger::kind);
        trigger != announcements.end()) {
        play(draw ? "round_drawn" : trigger->sound);
    }
}

} // namespace lava
