#pragma once

#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/net/rollback/rollback_session.h"

namespace support {

inline const kiln::Log silentLog([](kiln::LogLevel, std::string_view, std::string_view) {});

/// A machine in a room whose game is a hash of every input so far. The leader begins it once `machines` are
/// in.
class ToyPlayer final : public kiln::RollbackGame {
public:
    struct Rules {
        int machines = kiln::maxMachines;
        int lastTick = 1500;
        std::uint64_t release = 7;
        std::string code = "code";
    };

    ToyPlayer(kiln::Network& network, bool host, const Rules& rules)
        : room(network.open({rules.code}, silentLog), {host, rules.release}, network.now()),
          network_(network), rules_(rules), inputs_(network.secureRandom()) {}

    void update() {
        room.update(network_.now(), session_ ? &*session_ : nullptr);
        if (!session_ && room.inside()) {
            const kiln::RoomNote* start = room.read(room.leaderSlot(), 0);
            if (start != nullptr || (room.leads() && room.roster().count() >= rules_.machines)) {
                room.post(0, "begin");
                session_.emplace(room, *this, kiln::RollbackDesc{1, (1U << rules_.machines) - 1});
            }
        }
        if (session_) {
            session_->update(network_.now());
        }
    }

    const kiln::RollbackSession* session() const { return session_ ? &*session_ : nullptr; }
    bool leads() const { return room.leads(); }
    std::uint64_t hash() const { return hashAt(tick_); }

    kiln::MachineInput readInput() override {
        inputs_ = kiln::Hasher().add(inputs_).value();
        return {static_cast<std::uint8_t>(inputs_ >> 40), static_cast<std::uint8_t>(inputs_ >> 50 & 1)};
    }
    void advance(const kiln::TickInputs& inputs) override {
        kiln::Hasher hasher;
        hasher.add(hash(), inputs.present.to_ulong(), tick_ + 1 == faultyTick);
        for (const kiln::MachineInput& input : inputs.inputs) {
            hasher.add(input[0], input[1]);
        }
        tick_ += 1;
        frames_[tick_ % frames_.size()] = {hasher.value(), inputs.present};
    }
    void correct(int tick, std::span<const kiln::TickInputs> inputs) override {
        KILN_ASSERT(tick >= confirmed_ && tick <= tick_);
        tick_ = tick;
        for (const kiln::TickInputs& one : inputs) {
            advance(one);
        }
    }
    void confirm(int tick) override {
        KILN_ASSERT(tick == confirmed_ + 1 && tick <= tick_ && tick_ - tick <= longestUnconfirmed);
        confirmed_ = tick;
        present = frames_[tick % frames_.size()].present;
    }
    bool endsAt(int tick) const override { return tick >= rules_.lastTick; }
    std::uint64_t hashAt(int tick) const override { return frames_[tick % frames_.size()].hash; }
    std::string saveAt(int tick) const override {
        return std::string(kiln::asText(kiln::PacketWriter().fixed(hashAt(tick), 8).bytes())) +
               std::string(3000, '.');
    }
    bool load(int tick, std::string_view saved) override {
        tick_ = confirmed_ = tick;
        faultyTick = 0;
        frames_[tick % frames_.size()].hash = kiln::PacketReader(kiln::asBytes(saved)).fixed(8);
        return true;
    }
    void desynced(int tick) override { desyncedAt = tick; }

    kiln::Room room;
    /// In the last confirmed tick.
    kiln::Machines present;
    /// This machine alone gets it wrong.
    int faultyTick = 0;
    int desyncedAt = 0;

private:
    struct Frame {
        std::uint64_t hash = 0;
        kiln::Machines present;
    };

    kiln::Network& network_;
    Rules rules_;
    std::optional<kiln::RollbackSession> session_;
    std::uint64_t inputs_;
    std::array<Frame, longestUnconfirmed + 1> frames_{};
    int tick_ = 0;
    int confirmed_ = 0;
};

} // namespace support
