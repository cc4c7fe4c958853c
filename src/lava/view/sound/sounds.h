#pragma once

#include "engine/audio/sound_table.h"
#include "engine/core/random.h"
#include "lava/sim/event.h"
#include "lava/sim/snapshot.h"

namespace lava {

/// The files in assets/lava/sounds that the game plays.
std::vector<std::string_view> soundNames();

/// How the world sounds: quieter behind a menu, and deeper in slow motion.
struct Tone {
    float gain = 1;
    float pitch = 1;
};

class Sounds {
public:
    Sounds(kiln::Audio& audio, kiln::AssetCache& assets);

    /// Not placed, and always at the same pitch.
    void play(std::string_view name);
    /// In the world, at a pitch that varies.
    void playAt(std::string_view name, glm::vec3 position, Tone tone = {});

    /// What the golems and the ground do.
    void playAction(const Event& event, Tone tone);
    /// Once a tick: each thrown rock carries the sound of its flight.
    void followRocks(const State& state, Tone tone);
    /// Once a tick: an arm whooshes as it comes at a golem, in time for a jump.
    void followArms(const Snapshot& before, const Snapshot& now, Tone tone);
    /// Countdowns and fanfares, which only a match that is being played calls for.
    void playAnnouncement(const Event& event);

    /// How many have been begun.
    int played() const { return played_; }

private:
    struct Flight {
        kiln::Handle rock;
        kiln::Audio::Voice voice;
    };

    kiln::Audio::Voice begin(std::string_view name, const kiln::Playback& playback);

    kiln::Audio& audio_;
    kiln::SoundTable table_;
    std::array<std::optional<Flight>, maxRocks> flights_;
    kiln::Random random_;
    int played_ = 0;
};

} // namespace lava
