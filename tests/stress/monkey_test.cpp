// The long runs of ./kiln monkey.

#include "support/monkey.h"

#include "lava/screens/lava_game.h"
#include "robodash/screens/robodash_game.h"
#include "support/busy_network.h"

namespace {

constexpr int halfAnHour = 30 * 60;

void expectVisitsTo(std::vector<std::string> places, const std::map<std::string, int>& visits) {
    for (const auto& [place, frames] : visits) {
        std::printf("%-22s %6d frames\n", place.c_str(), frames);
    }
    places.insert(places.end(),
                  {"title", "play", "pause", "results", "dialog leave", "dialog restart", "dialog reset"});
    for (const char* page :
         {"main", "picture", "sound", "keys", "gamepad", "buttons", "data", "capture", "offer", "wizard"}) {
        places.push_back(kiln::concat("settings ", page));
    }
    for (const std::string& place : places) {
        EXPECT_TRUE(visits.contains(place)) << place;
    }
}

TEST(Monkey, lava) {
    expectVisitsTo({"lobby", "help", "variants", "settings player", "settings second_keys"},
                   support::unleashMonkeys(lava::describeGame, halfAnHour,
                                           {{}, {"--seed=1", "--wins=1", "--bots=1"}, {"--seed=2"}}));
}

TEST(Monkey, lavaOnline) {
    const std::unique_ptr<kiln::Host> host = support::createHost();
    const std::string join = "--join=" + support::BusyNetwork(host->assetFiles()).code;
    const auto describe = [&host] {
        return lava::describeOnlineGame(std::make_shared<support::BusyNetwork>(host->assetFiles()));
    };
    const std::map<std::string, int> visits = support::unleashMonkeys(
        describe, halfAnHour / 3, {{"--host"}, {join.c_str()}, {"--host", "--machines=2", "--wins=1"}, {}});
    for (const char* place : {"joining", "lobby", "play", "pause", "dialog leave_room"}) {
        EXPECT_TRUE(visits.contains(place)) << place;
    }
}

TEST(Monkey, robodash) {
    expectVisitsTo({"seed", "opening", "journal", "workshop", "daily"},
                   support::unleashMonkeys(robodash::describeGame, halfAnHour,
                                           {{}, {"--seed=1", "--zone=9"}, {}, {"--seed=2", "--section=4"}}));
}

} // namespace
