#pragma once

#include "engine/audio/audio.h"
#include "engine/core/random.h"
#include "lava/sim/event.h"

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
};

/// The files in assets/lava/sounds, in the order of Cue.
inline constexpr auto cueNames = std::to_array<std::string_view>(
    {"step", "jump", "air_jump", "land", "throw", "blast", "shove", "deflect", "hit", "splash", "crack",
     "crumble", "countdown", "fight", "alarm", "round_won", "round_drawn", "match_won", "join"});

class Sounds {
public:
    Sounds(kiln::Audio& audio, kiln::AssetCache& assets);

    /// Not placed, and always at the same pitch.
    void play(Cue cue);
    /// In the world, at a pitch that varies.
    void playAt(Cue cue, glm::vec3 position, float gain = 1);

    /// What the golems and the ground do.
    void playAction(const Event& event, float gain);
    /// Countdowns and fanfares, which only a match that is being played calls for.
    void playAnnouncement(const Event& event);

private:
    kiln::Audio& audio_;
    std::vector<kiln::Asset<kiln::Sound>> sounds_;
    kiln::Random random_;
};

} // namespace lava
