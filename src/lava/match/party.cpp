#include "lava/match/party.h"

namespace lava {

void Party::takeLobbyDefaults() {
    skill = Skill::Matched;
    wins = 3;
    modeAlone = Mode::Brawl;
}

void Party::adopt(Arena own) {
    ownArena = std::move(own);
    arena = ownArenaIndex;
}

bool Party::has(kiln::DeviceId device) const {
    return std::ranges::any_of(people,
                               [device](const auto& person) { return person.second.device == device; });
}

std::optional<int> Party::join(kiln::DeviceId device) {
    if (has(device)) {
        return std::nullopt;
    }
    const auto waiting = std::ranges::find_if(
        people, [](const auto& person) { return person.second.isPerson() && !person.second.device; });
    if (waiting != people.end() && !device.isKeyboard()) {
        waiting->second = Seat::of(device, waiting->second.profile);
        waiting->second.outfit = looks[waiting->second.profile].outfit;
        return waiting->first;
    }
    if (people.size() == maxSeats) {
        return std::nullopt;
    }
    int profile = 0;
    while (std::ranges::any_of(people,
                               [&profile](const auto& person) { return person.second.profile == profile; })) {
        profile += 1;
    }
    int seat = people.contains(looks[profile].golem) ? 0 : looks[profile].golem;
    while (people.contains(seat)) {
        seat += 1;
    }
    people[seat] = Seat::of(device, profile);
    people[seat].outfit = looks[profile].outfit;
    return seat;
}

int Party::changeGolem(int seat, int step) {
    auto person = people.extract(seat);
    do {
        person.key() = (person.key() + step + maxSeats) % maxSeats;
    } while (people.contains(person.key()));
    looks[person.mapped().profile].golem = person.key();
    return people.insert(std::move(person)).position->first;
}

void Party::leave(kiln::DeviceId device) {
    std::erase_if(people, [device](const auto& person) { return person.second.device == device; });
}

std::vector<Seat> Party::seats() const {
    std::vector<Seat> all;
    for (int seat = 0, botsLeft = trial ? static_cast<int>(trial->rivals.size() + (people.empty() ? 1 : 0))
                                        : botCount();
         botsLeft > 0 || people.lower_bound(seat) != people.end(); ++seat) {
        const auto person = people.find(seat);
        all.push_back(person != people.end() ? person->second
                      : botsLeft-- > 0       ? Seat{SeatKind::Bot}
                                             : Seat{SeatKind::Vacant});
    }
    return all;
}

SessionDesc Party::describeSession(kiln::AssetCache& assets, std::uint32_t seed, int firstArena) const {
    SessionDesc desc{.rules = {.seed = seed,
                               .winsNeeded = wins,
                               .tuning = *loadTuning(assets),
                               .variants = variants,
                               .mode = mode(),
                               .minutes = minutes,
                               .warmUp = warmUp && isAlone() && botCount() > 0 && !trial,
                               .hero = people.empty() ? 0 : people.begin()->first},
                     .seats = seats(),
                     .handicap = handicap,
                     .syncTest = syncTest,
                     .autopilot = autopilot};
    MatchRules& rules = desc.rules;
    desc.bots.fill({skill});
    for (const auto& [seat, person] : people) {
        rules.sheltered[seat] = sheltersPeople && !trial && botCount() > 0;
    }
    if (trial) {
        rules.arenas = {trial->arena};
        rules.variants = trial->variants;
        rules.course = trial->course;
        desc.handicap = {};
        for (int rival = 0; rival < std::ssize(trial->rivals); ++rival) {
            desc.bots[rival < rules.hero ? rival : rival + 1] = trial->rivals[rival];
        }
    } else if (ownArena && arena == ownArenaIndex) {
        rules.arenas = {*ownArena};
    } else {
        rules.arenas = arena ? loadArena(assets, *arena, seed) : loadArenas(assets, seed, firstArena);
    }
    return desc;
}

} // namespace lava
