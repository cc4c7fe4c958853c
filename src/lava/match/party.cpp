#include "lava/match/party.h"

namespace lava {

void Party::adopt(Arena own) {
    ownArena = std::move(own);
    arena = ownArenaIndex;
}

bool Party::has(kiln::DeviceId device) const {
    return std::ranges::any_of(people, [device](const Seat& seat) { return seat.device == device; });
}

bool Party::join(kiln::DeviceId device) {
    if (has(device)) {
        return false;
    }
    const auto waiting = std::ranges::find_if(people, [](const Seat& seat) { return !seat.device; });
    if (waiting != people.end() && !device.isKeyboard()) {
        *waiting = Seat::of(device);
        return true;
    }
    if (people.size() == maxSeats) {
        return false;
    }
    people.push_back(Seat::of(device));
    return true;
}

void Party::leave(kiln::DeviceId device) {
    std::erase_if(people, [device](const Seat& seat) { return seat.device == device; });
}

std::vector<Seat> Party::seats() const {
    std::vector<Seat> all = people;
    all.resize(people.size() + botCount());
    return all;
}

std::unique_ptr<Match> Party::createMatch(kiln::AssetCache& assets, std::uint32_t seed,
                                          int firstArena) const {
    MatchRules rules{.seed = seed, .winsNeeded = wins, .tuning = *loadTuning(assets), .variants = variants};
    if (ownArena && arena == ownArenaIndex) {
        rules.arenas = {*ownArena};
    } else {
        rules.arenas = arena ? loadArena(assets, *arena, seed) : loadArenas(assets, seed, firstArena);
    }
    return std::make_unique<Match>(std::move(rules), seats(), skill);
}

} // namespace lava
