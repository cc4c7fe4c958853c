#include "lava/match/party.h"

namespace lava {

void Party::adopt(Arena own) {
    ownArena = std::move(own);
    arena = ownArenaIndex;
}

bool Party::has(kiln::DeviceId device) const {
    return std::ranges::any_of(people,
                               [device](const auto& person) { return person.second.device == device; });
}

std::optional<int> Party::join(kiln::DeviceId device) {
    const auto waiting =
        std::ranges::find_if(people, [](const auto& person) { return !person.second.device; });
    int seat = 0;
    while (people.contains(seat)) {
        seat += 1;
    }
    seat = waiting != people.end() && !device.isKeyboard() ? waiting->first : seat;
    if (has(device) || seat == maxSeats) {
        return std::nullopt;
    }
    // Every player is at this machine, so the preferences that are free are those of the seat's number.
    people[seat] = Seat::of(device, seat);
    return seat;
}

void Party::leave(kiln::DeviceId device) {
    std::erase_if(people, [device](const auto& person) { return person.second.device == device; });
}

std::vector<Seat> Party::seats() const {
    std::vector<Seat> all;
    for (int seat = 0, botsLeft = botCount(); botsLeft > 0 || people.lower_bound(seat) != people.end();
         ++seat) {
        const auto person = people.find(seat);
        all.push_back(person != people.end() ? person->second
                      : botsLeft-- > 0       ? Seat{SeatKind::Bot}
                                             : Seat{SeatKind::Vacant});
    }
    return all;
}

std::unique_ptr<Session> Party::createSession(kiln::AssetCache& assets, std::uint32_t seed,
                                              int firstArena) const {
    MatchRules rules{.seed = seed, .winsNeeded = wins, .tuning = *loadTuning(assets), .variants = variants};
    if (ownArena && arena == ownArenaIndex) {
        rules.arenas = {*ownArena};
    } else {
        rules.arenas = arena ? loadArena(assets, *arena, seed) : loadArenas(assets, seed, firstArena);
    }
    return std::make_unique<Session>(
        SessionDesc{.rules = std::move(rules), .seats = seats(), .skill = skill, .syncTest = syncTest});
}

} // namespace lava
