#pragma once

#include "engine/app/screen_switcher.h"
#include "robodash/run/journal.h"
#include "robodash/run/records.h"
#include "robodash/run/run.h"
#include "robodash/run/run_flags.h"
#include "robodash/view/sound/sounds.h"
#include "robodash/view/world_view.h"

namespace robodash {

enum class ScreenId { Title, Seed, Play, Results, Opening, Journal };

/// Which world a run is in, and how it came to be chosen.
struct World {
    enum class Source { Random, Daily, Chosen };

    Source source = Source::Random;
    std::uint32_t seed = 0;

    static World random();
    static World daily();
    /// The daily one, if that is its seed.
    static World chosen(std::uint32_t seed);
    /// What comes after it: another random one, the daily one of the day that it is now, or itself.
    World again() const;
};

/// What the screens share, and what outlives each of them.
struct Context {
    Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const RunFlags& runFlags);

    /// From the menus, the first run of all begins with the opening.
    void play(World chosen);

    void beginRun();
    /// The autopilot's, behind the title.
    void beginDemonstration();
    /// Moves the run on, with its effects and sounds.
    void tickRun();
    /// And the journal.
    void keepRecords();
    /// Takes in what an import or another copy of the game has saved.
    void reloadSaves();
    /// Passes each device's input to the menu, and returns the first choice or request to go back.
    kiln::MenuEvent operate(kiln::Menu& menu) const;

    kiln::Services services;
    kiln::Media& media;
    kiln::Input& input;
    kiln::ScreenSwitcher& screens;
    RunFlags flags;
    Controller controller;
    Art art;
    Theme theme;
    Sounds sounds;
    WorldView view;
    Records records;
    Journal journal;

    std::unique_ptr<Run> run;
    bool demonstrating = false;
    /// The seed that the run counts for, if it began as the daily one.
    std::optional<std::uint32_t> daily;
    World world;
    /// The last that the player made, for its ghost.
    std::optional<Attempt> lastAttempt;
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

} // namespace robodash
