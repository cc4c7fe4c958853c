#pragma once

#include "engine/audio/audio.h"
#include "engine/core/random.h"
#include "lava/sim/event.h"
#include "lava/sim/state.h"

namespace lava {

enum class Cue {
    Step,
    Jump,
    AirJump,
    Land,
    Throw,
    Blast,
    Shove,
    Deflect,
    Hit,
    Splash,
    Crack,
    Crumble,
    Countdown,
    Fight,
    Alarm,
    RoundWon,
    RoundDrawn,
    MatchWon,
    Join,
    Pickup,
    PickupAppears,
    Slam,
    Dash,
    StoneSkin,
    Shield,
    Geyser,
    Ember,
    Whoosh,
    Replay,
    Award,
};

/// The files in assets/lava/sounds, in the order of Cue.
inline constexpr auto cueNames = std::to_array<std::string_view>(
    {"step",        "jump",      "air_jump", "land",    "throw",          "blast", "shove", "deflect",
     "hit",         "splash",    "crack",    "crumble", "countdown",      "fight", "alarm", "round_won",
     "round_drawn", "match_won", "join",     "pickup",  "pickup_appears", "slam",  "dash",  "stone_skin",
     "shield",      "geyser",    "ember",    "whoosh",  "replay",         "award"});

/// How the world sounds: quieter behind a menu, and deeper in slow motion.
struct Tone {
    float gain = 1;
    float pitch = 1;
};

class Sounds {
public:
    Sounds(kiln::Audio& audio, kiln::AssetCache& assets);

    /// Not placed, and always at the same pitch.
    void play(Cue cue);
    /// In the world, at a pitch that varies.
    void playAt(Cue cue, glm::vec3 position, Tone tone = {});

    /// What the golems and the ground do.
    void playAction(const Event& event, Tone tone);
    /// Once a tick: each thrown rock carries the sound of its flight.
    void followRocks(const State& state, Tone tone);
    /// Countdowns and fanfares, which only a match that is being played calls for.
    void playAnnouncement(const Event& event);

private:
    struct Flight {
        kiln::Handle rock;
        kiln::Audio::Voice voice;
    };
    kiln::Audio& audio_;
    std::vector<kiln::Asset<kiln::Sound>> sounds_;
    std::array<std::optional<Flight>, maxRocks> flights_;
    kiln::Random random_;
};

} // namespace lava
