#include "lava/match/recording/tape.h"

namespace lava {
namespace {

constexpr std::uint32_t mostEvents = 256;

/// `channel` takes a number and its range, and returns the one to keep.
template <class Channel>
void walkEvent(Event& event, Channel channel) {
    const auto real = [&channel](float& value, float steps, int lowest, int highest) {
        const float held = std::clamp(value, static_cast<float>(lowest), static_cast<float>(highest));
        const auto count = static_cast<int>(steps);
        value = static_cast<float>(
                    channel(static_cast<int>(std::round(held * steps)), lowest * count, highest * count)) /
                steps;
    };
    event.kind = static_cast<Event::Kind>(
        channel(static_cast<int>(event.kind), 0, static_cast<int>(Event::Kind::Overtime)));
    event.seat = channel(event.seat, noSeat, maxSeats - 1);
    event.other = channel(event.other, noSeat, maxSeats - 1);
    for (int axis = 0; axis < 3; ++axis) {
        real(event.position[axis], 64, -2000, 2000);
        real(event.direction[axis], 64, -100, 100);
    }
    real(event.radius, 64, 0, 100);
    real(event.speed, 4, 0, 500);
    real(event.strength, 64, 0, 10);
    event.count = channel(event.count, 0, 1000);
    event.power = static_cast<Power>(channel(static_cast<int>(event.power), 0, powerCount - 1));
}

/// It has what a view takes for granted in one of its kind.
bool isWhole(const Event& event) {
    using enum Event::Kind;
    return (event.kind != KnockedOut || event.seat != noSeat) &&
           ((event.kind != Blast && event.kind != Slammed) || event.radius > 0);
}

} // namespace

void Tape::reserve() {
    bits_.bytes.reserve(mostBytes + mostBytes / 4);
    reels_.reserve(mostFrames / framesPerReel);
}

void Tape::add(const State& state, std::span<const Event> events) {
    const bool first = frames_ % framesPerReel == 0;
    if (first) {
        beginReel();
    }
    // Each miss, after the count of the channels that have none; and that count for the rest.
    const PoseChannels pose = poseOf(state);
    std::uint32_t hits = 0;
    for (std::size_t channel = 0; channel < pose.size(); ++channel, ++hits) {
        if (const auto miss = static_cast<int>(pose[channel] - history_.expected(channel)); miss != 0) {
            bits_.number(std::exchange(hits, -1));
            bits_.signedNumber(miss > 0 ? miss - 1 : miss);
        }
    }
    bits_.number(hits);
    history_.add(pose, first);

    events = events.first(std::min<std::size_t>(events.size(), mostEvents));
    bits_.number(static_cast<std::uint32_t>(events.size()));
    for (Event event : events) {
        walkEvent(event, [this](int value, int lowest, int highest) {
            bits_.signedNumber(std::clamp(value, lowest, highest));
            return value;
        });
    }
    frames_ += 1;
}

void Tape::beginReel() {
    while (frames_ >= mostFrames || bits_.bytes.size() > mostBytes) {
        const std::size_t dropped = reel(0).size();
        bits_.bytes.erase(0, dropped);
        reels_.erase(reels_.begin());
        std::ranges::for_each(reels_, [dropped](std::size_t& start) { start -= dropped; });
        frames_ -= framesPerReel;
    }
    bits_.align();
    reels_.push_back(bits_.bytes.size());
    history_ = {};
}

std::string_view Tape::reel(std::size_t index) const {
    const std::size_t end = index + 1 < reels_.size() ? reels_[index + 1] : bits_.bytes.size();
    return std::string_view(bits_.bytes).substr(reels_[index], end - reels_[index]);
}

void Tape::save(kiln::StateWriter& writer) const {
    writer.whole(frames_, {});
    for (std::size_t index = 0; index < reels_.size(); ++index) {
        writer.text(reel(index));
    }
}

Tape Tape::load(kiln::StateReader& reader) {
    Tape tape;
    tape.frames_ = static_cast<int>(reader.whole(0, {1, mostFrames}));
    for (int frame = 0; frame < tape.frames_; frame += framesPerReel) {
        tape.reels_.push_back(tape.bits_.bytes.size());
        tape.bits_.bytes += reader.text();
    }
    return tape;
}

bool Tape::Reader::seek(int frame) {
    if (frame < frame_ || frame / framesPerReel != frame_ / framesPerReel) {
        frame_ = frame - frame % framesPerReel - 1;
    }
    while (frame_ < frame) {
        readNext();
    }
    return bits_.good();
}

void Tape::Reader::readNext() {
    const bool first = ++frame_ % framesPerReel == 0;
    if (first) {
        bits_ = kiln::BitReader(tape_.reel(frame_ / framesPerReel));
        history_ = {};
    }
    PoseChannels pose;
    std::uint32_t hits = bits_.number();
    for (std::size_t channel = 0; channel < pose.size(); ++channel) {
        std::int64_t value = history_.expected(channel);
        if (hits-- == 0) {
            const std::int64_t miss = bits_.signedNumber();
            value += miss >= 0 ? miss + 1 : miss;
            hits = bits_.number();
        }
        // Any value will do here, since stateOf checks them.
        pose[channel] = static_cast<int>(value);
    }
    history_.add(pose, first);

    const std::uint32_t count = bits_.number();
    bits_.require(hits == 0 && count <= mostEvents);
    events_.assign(bits_.good() ? count : 0, {});
    for (Event& event : events_) {
        walkEvent(event, [this](int, int lowest, int highest) {
            const int value = bits_.signedNumber();
            bits_.require(value >= lowest && value <= highest);
            return std::clamp(value, lowest, highest);
        });
        bits_.require(isWhole(event));
    }
}

} // namespace lava
