#pragma once

#include "engine/audio/jukebox.h"
#include "engine/audio/sound_table.h"
#include "engine/core/random.h"
#include "robodash/view/sound/music.h"

namespace robodash {

/// What a run sounds like. Sounds are placed left and right of the middle of the play area.
class Sounds {
public:
    Sounds(kiln::Audio& audio, kiln::AssetCache& assets);

    /// Once a frame.
    void playMusic(const Programme& programme);
    /// Once a tick: its events, and whatever goes on sounding.
    void observe(const Simulation& simulation, float volume);
    void playRecord();
    void playPage();

    /// The score that is being heard.
    std::string_view piece() const { return jukebox_.playing(); }
    int loads() const { return jukebox_.loads(); }

private:
    void play(std::string_view name, glm::vec2 position, float gain = 1, float pitch = 1);
    void playEvent(const Event& event, const State& state);
    void playOngoing(const State& state);
    void playSetPiece(const State& state, const SetPiece& piece);

    kiln::SoundTable table_;
    kiln::Jukebox jukebox_;
    Programme programme_;
    kiln::Random random_;
    glm::vec2 focus_{};
    float volume_ = 1;
    /// In this tick. Six pellets that land at once would only clip.
    std::vector<std::string_view> played_;
    int lastScrapTick_ = 0;
    int scrapStreak_ = 0;
};

} // namespace robodash
