// The long runs of ./kiln monkey.

#include "support/monkey.h"

#include "lava/screens/lava_game.h"
#include "robodash/screens/robodash_game.h"
#include "support/busy_network.h"

namespace {

constexpr int halfAnHour = 30 * 60;

void expectVisitsTo(const std::vector<std::string>& places,
                    const std::function<kiln::GameDesc()>& describeGame, int seconds,
                    const std::vector<std::vector<const char*>>& flags) {
    const std::map<std::string, int> visits = support::unleashMonkeys(describeGame, seconds, flags, places);
    for (const auto& [place, frames] : visits) {
        std::printf("%-22s %6d frames\n", place.c_str(), frames);
    }
    for (const std::string& place : places) {
        EXPECT_TRUE(visits.contains(place)) << place;
    }
}

/// Adds those that both games have.
std::vector<std::string> withCommonPlaces(std::vector<std::string> places) {
    places.insert(places.end(),
                  {"title", "play", "pause", "results", "dialog leave", "dialog restart", "dialog reset"});
    for (const char* page :
         {"main", "picture", "sound", "keys", "gamepad", "buttons", "data", "capture", "offer", "wizard"}) {
        places.push_back(kiln::concat("settings ", page));
    }
    return places;
}

TEST(Monkey, lava) {
    expectVisitsTo(withCommonPlaces({"lobby", "help", "variants", "settings player", "settings second_keys"}),
                   lava::describeGame, halfAnHour, {{}, {"--seed=1", "--wins=1", "--bots=1"}, {"--seed=2"}});
}

TEST(Monkey, lavaOnline) {
    const std::unique_ptr<kiln::Host> host = support::createHost();
    const std::string join = "--join=" + support::BusyNetwork(host->assetFiles()).code;
    const char* joinNobody = "--join=LR1-9DMP-RVH1-05F9";
    const auto describe = [&host] {
        return lava::describeOnlineGame(std::make_shared<support::BusyNetwork>(host->assetFiles()));
    };
    expectVisitsTo({"joining", "lobby", "play", "pause", "dialog leave_room"}, describe, halfAnHour / 3,
                   {{"--host"}, {join.c_str()}, {"--host", "--machines=2", "--wins=1"}, {}, {joinNobody}});
}

TEST(Monkey, robodash) {
    expectVisitsTo(withCommonPlaces({"seed", "opening", "journal", "workshop", "daily"}),
                   robodash::describeGame, halfAnHour,
                   {{}, {"--seed=1", "--zone=9"}, {}, {"--seed=2", "--section=4"}});
}

} // namespace
