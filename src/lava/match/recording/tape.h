#pragma once

#include "engine/core/fixed_step.h"
#include "engine/core/state/bit_stream.h"
#include "engine/core/state/state_archive.h"
#include "lava/match/recording/pose_channels.h"
#include "lava/sim/event.h"

#include <span>
#include <vector>

namespace lava {

/// Each channel is expected to go on changing as it last did, and only what it misses by is written.
struct PoseHistory {
    std::int64_t expected(std::size_t channel) const {
        return std::int64_t{2} * last[channel] - beforeLast[channel];
    }
    void add(const PoseChannels& pose, bool first) {
        beforeLast = first ? pose : last;
        last = pose;
    }

    PoseChannels last{};
    PoseChannels beforeLast{};
};

/// A match's poses and events, a frame for each tick; see docs/formats.md. It is cut into reels that each
/// begin afresh, so that a seek has little to read.
class Tape {
public:
    static constexpr int framesPerReel = kiln::toTicks(2);
    /// Past either, the oldest reels are dropped.
    static constexpr int mostFrames = kiln::toTicks(30 * 60);
    static constexpr std::size_t mostBytes = 3'000'000;

    /// Makes all the room that it will need, so that `add` never allocates.
    void reserve();
    void add(const State& state, std::span<const Event> events);

    int frameCount() const { return frames_; }

    void save(kiln::StateWriter& writer) const;
    /// Its frames are checked as they are read.
    static Tape load(kiln::StateReader& reader);

    /// Reads frames in order, from any one on.
    class Reader {
    public:
        explicit Reader(const Tape& tape) : tape_(tape) {}

        /// False if the frame is damaged.
        bool seek(int frame);

        int frame() const { return frame_; }
        const PoseChannels& pose() const { return history_.last; }
        std::span<const Event> events() const { return events_; }

    private:
        void readNext();

        const Tape& tape_;
        kiln::BitReader bits_;
        int frame_ = -1;
        PoseHistory history_;
        std::vector<Event> events_;
    };

private:
    void beginReel();
    std::string_view reel(std::size_t index) const;

    kiln::BitWriter bits_;
    /// Where each begins among the bytes. All but the last are full.
    std::vector<std::size_t> reels_;
    int frames_ = 0;
    PoseHistory history_;
};

} // namespace lava
