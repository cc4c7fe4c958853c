#pragma once

#include "lava/online/online.h"
#include "support/ordeal.h"

#include <map>

namespace support {

/// What the machines of one simulated Lava room have in common.
struct LavaRoom {
    explicit LavaRoom(const kiln::Files& assetFiles) : files(assetFiles) {}

    const kiln::Files& files;
    kiln::Log log{[](kiln::LogLevel, std::string_view, std::string_view) {}};
    kiln::AssetCache assets{files, log};
    /// Set by the host, for those who come after.
    std::optional<kiln::Code> code;
    /// The host's.
    lava::Party choices{.autopilot = true};
    std::optional<int> machines;
    std::optional<int> lastTick;
    std::uint32_t seed = 1;
};

/// A machine that plays Lava online, with no screen. Its people are on autopilot.
class LavaPlayer {
public:
    struct Saves final : kiln::Storage {
        kiln::Result<std::optional<std::string>> load(std::string_view) const override { return {}; }
        kiln::Result<> save(std::string_view name, std::string_view text) override {
            files[std::string(name)] = text;
            return {};
        }
        kiln::Result<> move(std::string_view, std::string_view) override { return {}; }

        std::map<std::string, std::string> files;
    };

    LavaPlayer(kiln::Network& network, bool host, LavaRoom* room, int people = 1)
        : party(partyOf(host ? room->choices : lava::Party{.autopilot = room->choices.autopilot}, people)),
          online({network, party, room->assets, room->files, saves, room->log},
                 {.code = host ? std::nullopt : room->code,
                  .machines = host ? room->machines : std::nullopt,
                  .seed = room->seed,
                  .lastTick = room->lastTick}) {
        room->code = kiln::findCode(online.code(), lava::codeRules).code;
    }

    void update() { online.update(looking); }

    const kiln::RollbackSession* session() const { return online.rollback(); }
    bool leads() const { return online.room().leads(); }
    std::uint64_t hash() const { return lava::hashState(match().state()); }
    lava::OnlineSession& match() const { return *online.session(); }

    lava::Party party;
    Saves saves;
    lava::Online online;
    bool looking = true;

private:
    static lava::Party partyOf(lava::Party party, int people) {
        for (int person = 0; person < people; ++person) {
            party.join(person == 0 ? kiln::keyboardDevice : kiln::DeviceId{person});
        }
        return party;
    }
};

/// The seed also picks the mode, the arena, the variants and the bots' skill. The match is cut at 30 s.
inline OrdealReport runLavaOrdeal(const kiln::Files& assetFiles, std::uint32_t seed) {
    kiln::Random random(seed);
    LavaRoom room(assetFiles);
    room.seed = seed;
    room.machines = kiln::maxMachines;
    room.lastTick = kiln::toTicks(30);
    room.choices.choose(static_cast<lava::Mode>(seed % lava::partyModeNames.size()));
    room.choices.arena = random.below(lava::arenaNames.size());
    room.choices.skill = static_cast<lava::Skill>(random.below(lava::skillNames.size()));
    room.choices.wins = 1 + random.below(2);
    for (int count = random.below(3); count > 0; --count) {
        room.choices.variants.toggle(static_cast<lava::Variant>(random.below(lava::variantNames.size())));
    }
    return runOrdeal<LavaPlayer>(seed, &room);
}

} // namespace support
