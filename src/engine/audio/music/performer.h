#pragma once

#include "engine/audio/music/score.h"
#include "engine/audio/music/tone.h"
#include "engine/core/random.h"

#include <memory>

namespace kiln {

/// Plays a score without end, in stereo at Samples::perSecond. It never rewinds, so notes and echoes ring
/// on across the end of the loop. Only constructing it allocates.
class Performer {
public:
    /// With more notes than this at once, the quietest gives way.
    static constexpr int maxTones = 40;

    explicit Performer(std::shared_ptr<const Score> score);

    const Score& score() const { return *score_; }
    /// The next samples, left and right by turns. They are the same however they are sliced.
    void render(std::span<std::int16_t> values);

private:
    const Score::Section& section() const;
    /// In seconds from the start of the piece.
    double timeOf(int step) const;
    void startDueNotes();
    void start(const Note& note, float side);
    void addEcho(MixBlock& block);
    void renderBlock();

    std::shared_ptr<const Score> score_;
    std::array<Tone, maxTones> tones_;
    Random seeds_;

    std::int64_t framesDone_ = 0;
    std::int64_t stepsBeforeSection_ = 0;
    /// Through the intro and then the loop.
    std::size_t place_ = 0;
    std::size_t nextNote_ = 0;

    std::vector<glm::vec2> echoLine_;
    std::size_t echoCursor_ = 0;
    glm::vec2 echoHeard_{};

    std::array<std::int16_t, std::size_t{2} * MixBlock::frames> block_{};
    std::size_t valuesLeft_ = 0;
};

} // namespace kiln
