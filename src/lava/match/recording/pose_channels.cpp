#include "lava/match/recording/pose_channels.h"

#include "engine/core/assert.h"

namespace lava {
namespace {

constexpr int mostTicks = 1 << 26;
constexpr int mostCount = 1 << 20;

/// Each takes a channel's value and its range, and returns what the channel holds.
struct PosePacker {
    int operator()(int value, int lowest, int highest) {
        return pose[next++] = std::clamp(value, lowest, highest);
    }

    PoseChannels pose{};
    std::size_t next = 0;
};

struct PoseUnpacker {
    int operator()(int, int lowest, int highest) {
        const int value = pose[next++];
        good = good && value >= lowest && value <= highest;
        return std::clamp(value, lowest, highest);
    }

    const PoseChannels& pose;
    std::size_t next = 0;
    bool good = true;
};

template <class Channel>
struct PoseWalker {
    template <class Whole, class Limit>
    void whole(Whole& value, Limit highest, int lowest = 0) {
        value = static_cast<Whole>(channel(static_cast<int>(value), lowest, static_cast<int>(highest)));
    }
    void real(float& value, float steps, float highest, float lowest) {
        const auto count = [steps](float number) {
            return static_cast<int>(std::floor(number * steps + 0.5F));
        };
        value = static_cast<float>(
                    channel(count(std::clamp(value, lowest, highest)), count(lowest), count(highest))) /
                steps;
    }
    void vector(glm::vec3& value, float steps, float largest) {
        for (int axis = 0; axis < 3; ++axis) {
            real(value[axis], steps, largest, -largest);
        }
    }
    void place(glm::vec3& value) { vector(value, 256, 2000); }
    void speed(glm::vec3& value) { vector(value, 4, 500); }
    void angle(std::int16_t& units) {
        constexpr int coarseness = 8;
        units = static_cast<std::int16_t>(
            channel(units / coarseness, INT16_MIN / coarseness, INT16_MAX / coarseness) * coarseness);
    }

    void golem(Golem& own) {
        place(own.position);
        speed(own.velocity);
        angle(own.yawUnits);
        angle(own.pitchUnits);
        for (bool* flag : {&own.alive, &own.wisp, &own.hasAirJump}) {
            whole(*flag, 1);
        }
        real(own.size, 100, 3, 1);
        whole(own.ground, maxPieces - 1, noPiece);
        whole(own.power, Power::Skin);
        whole(own.shield, 2);
        for (int* count :
             {&own.charges, &own.ledgeGrace, &own.stagger, &own.throwCooldown, &own.shoveCooldown,
              &own.shoving, &own.dashing, &own.protection, &own.slamming, &own.ticksFallen}) {
            whole(*count, mostCount);
        }
    }

    void rocks(kiln::Pool<Rock, maxRocks>& pool) {
        std::array<std::pair<kiln::Handle, Rock>, maxRocks> slots;
        slots.fill({{}, {.owner = 0}});
        pool.forEach([&slots](kiln::Handle handle, const Rock& rock) {
            slots[handle.index] = {handle, rock};
        });
        for (std::uint16_t index = 0; index < maxRocks; ++index) {
            auto& [handle, rock] = slots[index];
            whole(handle.generation, UINT16_MAX);
            place(rock.position);
            speed(rock.velocity);
            whole(rock.owner, maxSeats - 1);
            whole(rock.kind, RockKind::Ember);
            pool.put({index, handle.generation}, rock);
        }
    }

    void goals(State& state) {
        whole(state.crown.inPlay, 1);
        whole(state.crown.wearer, maxSeats - 1, noSeat);
        whole(state.crown.ticksLoose, mostTicks);
        place(state.crown.position);
        bool hasBeacon = state.beacon.has_value();
        glm::vec3 beacon = state.beacon.value_or(glm::vec3(0));
        whole(hasBeacon, 1);
        place(beacon);
        state.beacon = hasBeacon ? std::optional(beacon) : std::nullopt;
        for (int& site : state.pickups) {
            whole(site, mostCount, noSite);
        }
    }

    Channel& channel;
};

template <class Channel>
void walkPose(State& state, Channel& channel) {
    static_assert(maxSeats == 4 && maxRocks == 48 && maxPieces == 96 && powerCount == 4,
                  "saved replays need a new version");
    PoseWalker<Channel> walk{channel};
    for (int* count : {&state.tick, &state.round, &state.arena, &state.phaseTicks, &state.clock}) {
        walk.whole(*count, mostTicks);
    }
    walk.whole(state.phase, Phase::Warmup);
    walk.whole(state.teams, 1);
    walk.whole(state.winner, maxSeats - 1, noSeat);
    walk.whole(state.loner, maxSeats - 1, noSeat);
    walk.real(state.tilt.x, 1024, 2, -2);
    walk.real(state.tilt.y, 1024, 2, -2);
    for (int seat = 0; seat < maxSeats; ++seat) {
        walk.golem(state.golems[seat]);
        for (int Score::*count : {&Score::wins, &Score::knockOuts, &Score::ticksCrowned, &Score::falls}) {
            walk.whole(state.scores[seat].*count, mostTicks);
        }
    }
    walk.rocks(state.rocks);
    walk.goals(state);
    for (int& clock : state.trodden) {
        walk.whole(clock, mostTicks);
    }
}

} // namespace

PoseChannels poseOf(const State& state) {
    PosePacker packer;
    State copy = state;
    walkPose(copy, packer);
    KILN_ASSERT(packer.next == packer.pose.size());
    return packer.pose;
}

std::optional<State> stateOf(const PoseChannels& pose) {
    PoseUnpacker unpacker{pose};
    State state;
    walkPose(state, unpacker);
    return unpacker.good ? std::optional(state) : std::nullopt;
}

} // namespace lava
