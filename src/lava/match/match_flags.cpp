#include "lava/match/match_flags.h"

#include "lava/content/content.h"
#include "lava/content/ladder.h"

namespace lava {

using kiln::concat;
using kiln::Error;

namespace {

constexpr auto trialChoices = [] {
    std::array<std::string_view, trialCount + 1> choices;
    *std::ranges::copy(trialNames, choices.begin()).out = "daily";
    return choices;
}();

} // namespace

void MatchFlags::addTo(kiln::Flags& flags) {
    flags.addInteger<int>("players", "People: the first on the keyboard, the rest on pads (default: 1)", 0,
                          maxSeats, players_);
    flags.addInteger<int>("bots", "Bots (default: enough to fill the four seats)", 0, maxSeats, bots_);
    flags.addChoice<Skill>("skill", "The bots' skill (default: normal)", skillNames, skill_);
    flags.addText("arena", "NAME|FILE", "One arena for every round (default: each in turn)", arenaName_);
    flags.addChoice<Mode>("mode", "Last Golem, Brawl or Crown (default: last)", partyModeNames, mode_);
    flags.addInteger<int>("minutes", "The length of Brawl and Crown (default: 2)", 1, mostMinutes, minutes_);
    flags.add("trial", "NAME", "Play a trial, such as targets or daily", [this](std::string_view value) {
        return kiln::Flags::assign<int>(kiln::parseChoice(value, trialChoices), trial_);
    });
    flags.addInteger<int>("wins", "Rounds needed to win Last Golem (default: 5)", 1, mostWins, wins_);
    flags.add("variants", "LIST", "Changes to the rules, with commas between (default: none)",
              [this](std::string_view value) {
                  return kiln::Flags::assign<Variants>(Variants::parse(value), variants_);
              });
    flags.addChoice<Lens>("camera", "How bots alone are watched (default: eyes)", lensNames, lens_);
    flags.add("hour", "H", "The time of day to start at, from 0 to 24 (default: 9)",
              [this](std::string_view value) {
                  return kiln::Flags::assign<float>(kiln::parseNumber(value, 0, 24), hour_);
              });
    flags.addSwitch("autopilot", "Bots' minds steer this machine's players; earns nothing", autopilot_);
    flags.addSwitch("sync-test", "Roll back 1 to 15 ticks after every tick, and count any difference",
                    syncTest_);
}

kiln::Result<> MatchFlags::settle(const kiln::Options& options, const kiln::Files& files,
                                  const kiln::Log& log, bool online) {
    if (online && (trial_ || syncTest_)) {
        return Error{concat(trial_ ? "--trial" : "--sync-test", " cannot be played online")};
    }
    if ((options.skipsMenus() || trial_ || online) && !players_) {
        players_ = options.bench ? 0 : 1;
    }
    const int players = players_.value_or(1);
    if (trial_) {
        return players > 1 ? Error{"a trial is for one player"} : kiln::Result<>();
    }
    const int seats = players + bots_.value_or(maxSeats - players);
    if (seats == 1 && !online && options.headless && !options.ticks) {
        return Error{"a golem alone never wins, so --headless needs --ticks to end"};
    }
    if (seats > 1 && seats == players && !autopilot_ && !online && options.headless && !options.ticks) {
        return Error{"nobody can steer a headless match, so it needs --bots or --ticks to end"};
    }
    if ((seats < 1 && !online) || seats > maxSeats) {
        return Error{concat("--players ", players, " and --bots ", bots_.value_or(0), " make ", seats,
                            " golems; a match has 1 to ", maxSeats)};
    }
    return arenaName_.empty() ? kiln::Result<>() : findArena(files, log);
}

kiln::Result<> MatchFlags::findArena(const kiln::Files& files, const kiln::Log& log) {
    const kiln::Result<int> builtIn = kiln::parseChoice(arenaName_, arenaNames);
    if (builtIn) {
        arena_ = *builtIn;
        return {};
    }
    kiln::Result<Arena> read = readArenaFile(files, log, arenaName_);
    if (!read) {
        const bool looksLikePath = arenaName_.find_first_of("./\\") != std::string::npos;
        return Error{concat("--arena: ", looksLikePath ? "" : builtIn.error().message + "; as a file, ",
                            read.error().message)};
    }
    ownArena_ = std::move(*read);
    return {};
}

void MatchFlags::applyTo(Party& party) const {
    for (int player = 0; player < players_.value_or(0); ++player) {
        party.people[player] = player == 0 ? Seat::of(kiln::keyboardDevice, player)
                                           : Seat{.kind = SeatKind::Gamepad, .profile = player};
    }
    party.bots = bots_.value_or(withoutPeople() ? maxSeats : party.bots);
    party.syncTest = syncTest_;
    party.autopilot = autopilot_;
    party.skill = skill_.value_or(party.skill);
    party.wins = wins_.value_or(party.wins);
    party.minutes = minutes_.value_or(party.minutes);
    if (mode_ || wins_) {
        party.choose(mode_.value_or(Mode::LastGolem));
    }
    party.arena = arena_ ? arena_ : party.arena;
    party.variants = variants_.value_or(party.variants);
    if (ownArena_) {
        party.adopt(*ownArena_);
    }
}

std::optional<Trial> MatchFlags::trial(kiln::AssetCache& assets) const {
    if (!trial_) {
        return std::nullopt;
    }
    return *trial_ < trialCount ? loadTrial(assets, *trial_)
                                : loadDailyTrial(assets, std::chrono::system_clock::now());
}

} // namespace lava
