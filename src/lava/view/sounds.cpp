#include "lava/view/sounds.h"

namespace lava {
namespace {

using Kind = Event::Kind;

struct Trigger {
    Kind kind;
    Cue cue;
};

constexpr auto deeds = std::to_array<Trigger>({
    {Kind::Jumped, Cue::Jump},
    {Kind::AirJumped, Cue::AirJump},
    {Kind::Landed, Cue::Land},
    {Kind::Threw, Cue::Throw},
    {Kind::Blast, Cue::Blast},
    {Kind::Shoved, Cue::Shove},
    {Kind::Deflected, Cue::Deflect},
    {Kind::Hit, Cue::Hit},
    {Kind::KnockedOut, Cue::Splash},
    {Kind::Bounced, Cue::Splash},
    {Kind::Cracked, Cue::Crack},
    {Kind::Crumbled, Cue::Crumble},
    {Kind::PickupAppeared, Cue::PickupAppears},
    {Kind::PickedUp, Cue::Pickup},
    {Kind::Slammed, Cue::Slam},
    {Kind::Dashed, Cue::Dash},
    {Kind::Glanced, Cue::StoneSkin},
    {Kind::ShieldBroke, Cue::Shield},
    {Kind::Erupted, Cue::Geyser},
    {Kind::WispRose, Cue::Ember},
});

constexpr auto announcements = std::to_array<Trigger>({
    {Kind::Countdown, Cue::Countdown},
    {Kind::FightBegan, Cue::Fight},
    {Kind::SuddenDeath, Cue::Alarm},
    {Kind::RoundEnded, Cue::RoundWon},
    {Kind::MatchEnded, Cue::MatchWon},
});

static_assert(cueNames.size() == static_cast<std::size_t>(Cue::Award) + 1);

} // namespace

Sounds::Sounds(kiln::Audio& audio, kiln::AssetCache& assets) : audio_(audio) {
    for (const std::string_view name : cueNames) {
        sounds_.push_back(assets.get(kiln::concat("assets/lava/sounds/", name, ".txt"), audio.soundKind()));
    }
}

void Sounds::play(Cue cue) {
    audio_.play(*sounds_[static_cast<int>(cue)]);
}

void Sounds::playAt(Cue cue, glm::vec3 position, Tone tone) {
    audio_.play(*sounds_[static_cast<int>(cue)],
                {.position = position, .gain = tone.gain, .pitch = tone.pitch * random_.between(0.9F, 1.1F)});
}

void Sounds::playAction(const Event& event, Tone tone) {
    if (event.kind == Kind::Landed) {
        tone.gain *= kiln::progress(event.amount, 1, 12);
    } else if (event.kind == Kind::Blast) {
        // An ember pops, and a giant blast booms.
        const float size = event.amount / 3.5F;
        tone = {tone.gain * std::min(size, 1.0F), tone.pitch / std::sqrt(size)};
    }
    const auto trigger = std::ranges::find(deeds, event.kind, &Trigger::kind);
    if (trigger != deeds.end() && tone.gain > 0) {
        playAt(trigger->cue, event.position, tone);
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
            const Cue cue = rock.kind == RockKind::Ember ? Cue::Ember : Cue::Whoosh;
            flights_[handle.index] = {handle,
                                      audio_.play(*sounds_[static_cast<int>(cue)],
                                                  {rock.position, tone.gain, tone.pitch, rock.velocity})};
        }
    });
}

void Sounds::playAnnouncement(const Event& event) {
    const bool draw = event.kind == Kind::RoundEnded && event.seat == noSeat;
    if (const auto trigger = std::ranges::find(announcements, event.kind, &Trigger::kind);
        trigger != announcements.end()) {
        play(draw ? Cue::RoundDrawn : trigger->cue);
    }
}

} // namespace lava
