#pragma once

#include "engine/save/saved_file.h"
#include "robodash/sim/simulation.h"

namespace robodash {

enum class Scene { Opening, Ending };

inline constexpr auto sceneNames = std::to_array<std::string_view>({"opening", "ending"});

/// What the player has found in all runs, kept in journal.txt; see docs/formats.md.
class Journal {
public:
    /// An entry is a shelf and a place on it: a memory's number, a Base, a Combo, a Zone or a Scene.
    enum class Shelf { Memories, Parts, Combos, Guardians, Scenes };

    static constexpr std::array<int, 5> shelfSizes = {memoryCount, baseNames.size(), comboCount, zoneCount,
                                                      sceneNames.size()};

    static kiln::SavedFormat format();

    Journal(kiln::Storage& storage, const kiln::Log& log);

    bool has(Shelf shelf, int place) const { return levels_[entryOf(shelf, place)] > 0; }
    bool has(Scene scene) const { return has(Shelf::Scenes, static_cast<int>(scene)); }
    int count(Shelf shelf) const;
    /// The rarest of a part that it has.
    Rarity bestOf(Base base) const;

    /// After each tick: what the robot wears, stands at, remembers and beats.
    void note(const Simulation& simulation);
    void note(Scene scene) { raise(Shelf::Scenes, static_cast<int>(scene)); }
    bool hasUnsavedFinds() const { return unsaved_; }
    /// It also takes in what an import or another copy of the game has saved.
    void save();

private:
    static int entryOf(Shelf shelf, int place);
    void load();
    void raise(Shelf shelf, int place, int level = 1);

    std::vector<std::string> keys_;
    kiln::SavedFile file_;
    /// 0 until it is found. A part's is one more than its best rarity.
    std::vector<int> levels_;
    bool unsaved_ = false;
};

} // namespace robodash
