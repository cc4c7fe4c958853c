#pragma once

#include "engine/app/screen_switcher.h"
#include "engine/share/clip_recorder.h"
#include "robodash/race/race.h"
#include "robodash/run/challenge.h"
#include "robodash/run/progress/run_keeper.h"
#include "robodash/run/run.h"
#include "robodash/run/run_flags.h"
#include "robodash/view/sound/sounds.h"
#include "robodash/view/world_view.h"

namespace robodash {

enum class ScreenId {
    Title,
    Seed,
    Play,
    Results,
    Opening,
    Journal,
    Workshop,
    Daily,
    Friends,
    Challenge,
    Room,
    Standings
};

inline constexpr kiln::Skin skin{ink::dark, ink::slate, ink::hero, ink::cream};

/// What the game is started with.
struct Launch {
    RunFlags run;
    kiln::RoomFlags online{codeRules, kiln::maxMachines};
    /// Null in a program that never goes online.
    std::shared_ptr<kiln::Network> network;
};

/// Which world a run is in, and how it came to be chosen.
struct World {
    enum class Source { Random, Daily, Chosen };

    Source source = Source::Random;
    Track track;
    Starter starter = Starter::Stray;

    static World daily();
    /// The daily one, if that is its seed. Either starts everyone with the same robot.
    static World chosen(std::uint32_t seed);
    static World of(const Challenge& challenge) {
        return {Source::Chosen, challenge.track(), challenge.starter};
    }
};

/// What the screens share, and what outlives each of them.
struct Context {
    Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const Launch& given);

    /// A new one, for the robot that is chosen in the workshop.
    World randomWorld() const;
    /// After this one: another random one, the daily one of the day that it is now, or the same.
    World nextWorld() const;
    /// Gives up the run that is being played, if there is one.
    void play(const World& chosen);
    void resume(const SuspendedRuns::Entry& entry);
    /// For the title. A run that has reached a junction can be continued from there.
    void leave();

    /// Goes wherever a code leads, or says why it leads nowhere.
    void openCode(const kiln::Code& code);
    /// Opens a room, or joins that of the code.
    void enterRoom(const std::optional<kiln::Code>& code);
    void leaveRoom();
    void askToLeaveRoom(kiln::DeviceId asker);

    void beginRun();
    void beginRace();
    /// The run or its flashback, with a flag at the distance to beat.
    void showRun(const Run& shown);
    /// The autopilot's, behind the title.
    void beginDemonstration();
    /// Moves the run on, with its effects and sounds.
    void tickRun();
    /// And all else that the run has come to.
    void keepRecords();
    /// Takes in what an import or another copy of the game has saved.
    void reloadSaves();
    /// Passes each device's input to the menu, and returns the first choice or request to go back.
    kiln::MenuEvent operate(kiln::Menu& menu) const;
    kiln::MenuEvent operate(kiln::Menu& menu, kiln::MenuInput device) const;
    /// Those that the run counts for.
    const Records& records() const { return profile.recordsFor(run->simulation().rules().assists); }

    kiln::Services services;
    kiln::Media& media;
    kiln::Input& input;
    kiln::ScreenSwitcher& screens;
    const Launch& launch;
    const RunFlags& flags;
    Controller controller;
    Art art;
    Theme theme;
    Sounds sounds;
    WorldView view;
    Profile profile;

    std::unique_ptr<Run> run;
    /// Only for a run that sets records.
    std::optional<RunKeeper> keeper;
    bool demonstrating = false;
    /// The run began as the daily one.
    bool daily = false;
    World world;
    /// What the next run goes on from, in place of the start.
    std::optional<SuspendedRuns::Entry> resuming;
    /// A friend's, until another world is played.
    std::optional<Challenge> challenge;
    std::optional<Ghost> friendsGhost;
    /// What is in the field of "Enter a code", kept for when the room cannot be had.
    std::string typedCode;
    /// What Copy would copy on the results.
    std::string shareCode;

    /// The room that this machine is in, or is looking for, and the race that the run is of.
    std::unique_ptr<Race> race;
    std::uint64_t heat = 0;
    /// The end of the run again, which the view shows while a clip is being made of it.
    std::unique_ptr<Run> flashback;
    std::optional<kiln::ClipRecorder> clip;

    bool sawTitle = false;
    ScreenId afterOpening = ScreenId::Play;
    /// The best of all other runs.
    Bests toBeat;
    /// Counts the times that records were kept, as at each junction.
    int loads = 0;
};

/// Each is drawn over the context's run.
std::unique_ptr<kiln::Screen> createTitleScreen(Context& context);
std::unique_ptr<kiln::Screen> createSeedScreen(Context& context);
std::unique_ptr<kiln::Screen> createPlayScreen(Context& context);
std::unique_ptr<kiln::Screen> createResultsScreen(Context& context);
std::unique_ptr<kiln::Screen> createOpeningScreen(Context& context);
std::unique_ptr<kiln::Screen> createJournalScreen(Context& context);
std::unique_ptr<kiln::Screen> createWorkshopScreen(Context& context);
std::unique_ptr<kiln::Screen> createDailyScreen(Context& context);
std::unique_ptr<kiln::Screen> createFriendsScreen(Context& context);
/// This needs the context's challenge, and the rest its race.
std::unique_ptr<kiln::Screen> createChallengeScreen(Context& context);
std::unique_ptr<kiln::Screen> createRoomScreen(Context& context);
std::unique_ptr<kiln::Screen> createStandingsScreen(Context& context);

} // namespace robodash
