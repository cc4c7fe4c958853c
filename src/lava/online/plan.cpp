#include "lava/online/plan.h"

#include "engine/core/state/state_archive.h"
#include "engine/net/fingerprint.h"
#include "lava/online/parts.h"

namespace lava {
namespace {

// Rises whenever a packet, a note or a snapshot would be read differently.
constexpr int protocolVersion = 1;

} // namespace

std::string Wishes::save() const {
    return kiln::saveFields(*this, protocolVersion);
}

std::optional<Wishes> Wishes::load(std::string_view bytes) {
    Wishes wishes;
    return kiln::loadFields(wishes, bytes, protocolVersion) ? std::optional(wishes) : std::nullopt;
}

std::optional<int> Plan::seatOf(PersonId person) const {
    const auto* found = std::ranges::find_if(
        seats, [person](const std::optional<Sitter>& sitter) { return sitter && sitter->person == person; });
    return found == seats.end() ? std::nullopt : std::optional(static_cast<int>(found - seats.begin()));
}

void Plan::seat(const std::array<std::optional<Wishes>, kiln::maxMachines>& wishes) {
    const auto lookOf = [&wishes](PersonId person) {
        return wishes[person.machine] ? wishes[person.machine]->people[person.profile] : std::nullopt;
    };
    for (std::optional<Sitter>& sitter : seats) {
        sitter = sitter && lookOf(sitter->person) ? sitter : std::nullopt;
    }
    for (int index = 0; index < kiln::maxMachines * maxSeats; ++index) {
        const PersonId person{index / maxSeats, index % maxSeats};
        answered[person.machine] = wishes[person.machine] ? wishes[person.machine]->serial : 0;
        const std::optional<Look> look = lookOf(person);
        if (!look) {
            continue;
        }
        const std::optional<int> own = seatOf(person);
        const auto firstFree =
            static_cast<int>(std::ranges::find(seats, std::optional<Sitter>()) - seats.begin());
        const int given = !seats[look->golem] ? look->golem : own.value_or(firstFree);
        if (given < maxSeats) {
            seats[own.value_or(given)].reset();
            seats[given] = {person, look->outfit};
        }
    }
}

void Plan::takeChoices(const Party& party) {
    bots = party.bots;
    skill = party.skill;
    wins = party.wins;
    minutes = party.minutes;
    mode = party.mode();
    arena = party.arena;
    botLevel = party.handicap.level;
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        variants[variant] = party.variants.has(static_cast<Variant>(variant));
    }
}

void Plan::giveChoices(Party& party) const {
    party.bots = bots;
    party.skill = skill;
    party.wins = wins;
    party.minutes = minutes;
    party.choose(mode);
    party.arena = arena;
    party.handicap.level = kiln::saturate(botLevel);
    party.variants = {};
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
        if (variants[variant]) {
            party.variants.toggle(static_cast<Variant>(variant));
        }
    }
}

std::string Plan::save(std::string_view ownArena) const {
    return joinParts(kiln::saveFields(*this, protocolVersion), ownArena);
}

std::optional<std::pair<Plan, std::optional<Arena>>> Plan::load(std::string_view bytes) {
    const auto [fields, arenaText] = splitParts(bytes);
    Plan plan;
    if (!kiln::loadFields(plan, fields, protocolVersion)) {
        return std::nullopt;
    }
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (plan.seats[seat] && plan.seatOf(plan.seats[seat]->person) != seat) {
            return std::nullopt;
        }
    }
    if (plan.arena != ownArenaIndex) {
        return std::pair(plan, std::nullopt);
    }
    kiln::Result<Arena> arena = readArenaText(arenaText);
    if (!arena || arena->source.size() > maxArenaBytes) {
        return std::nullopt;
    }
    return std::pair(plan, std::move(*arena));
}

std::uint64_t fingerprintRelease(const kiln::Files& assets) {
    kiln::Hasher hasher;
    hasher.add(std::string_view(KILN_VERSION), protocolVersion, rulesVersion);
    kiln::hashEntries(hasher, assets, "assets/lava/tuning.txt");
    for (const std::string_view arena : std::span(arenaNames).first(randomArena)) {
        kiln::hashEntries(hasher, assets, kiln::concat("assets/lava/arenas/", arena, ".txt"));
    }
    return hasher.value();
}

} // namespace lava
