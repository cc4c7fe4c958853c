#pragma once

#include "lava/editor/survey.h"

#include <deque>
#include <functional>

namespace lava {

/// One copy of a thing, and the part of it that is held.
struct Grip {
    enum class Part { Whole, Start, End };

    int thing = 0;
    int copy = 0;
    Part part = Part::Whole;
};

/// Every change that can be made to a blueprint, and the way back from each. It knows no screen or device.
class Editor {
public:
    explicit Editor(Blueprint blueprint) : now_{std::move(blueprint)}, survey_(now_.blueprint) {}

    const Blueprint& blueprint() const { return now_.blueprint; }
    const Survey& survey() const { return survey_; }
    /// Rises with every change to the blueprint.
    int revision() const { return revision_; }

    std::optional<int> selection() const { return now_.selection; }
    /// Null if there is none.
    const Thing* selected() const {
        return now_.selection ? &now_.blueprint.things[*now_.selection] : nullptr;
    }
    void select(std::optional<int> thing) { now_.selection = thing; }

    /// These two select the new thing, and are false if there is no room for it.
    bool place(ThingKind kind, glm::vec2 spot);
    bool duplicate();
    void erase();
    void adjust(Property property, int steps);
    /// Both ends of a bridge.
    void raise(int steps);
    /// For the name, the look and the house rules.
    void restyle(const std::function<void(Blueprint&)>& change);

    /// Where the grip is on the map.
    glm::vec2 spotOf(const Grip& grip) const;
    /// The moves until `letGo` are undone as one, and with the placing or copying that came just before.
    void move(const Grip& grip, glm::vec2 spot);
    void letGo() { joining_ = false; }

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// The copies that a new thing has.
    int symmetry = 4;
    /// In metres.
    float grid = 0.5F;

private:
    struct Step {
        Blueprint blueprint;
        std::optional<int> selection{};
    };

    bool add(const Thing& thing);
    void changeSelected(const std::function<void(Thing&)>& change);
    /// Returns false if nothing is different.
    bool commit(Step next, bool joins = false);
    void travel(std::deque<Step>& from, std::deque<Step>& to);
    glm::vec2 snap(glm::vec2 spot) const { return glm::round(spot / grid) * grid; }
    void setEnd(Thing& bridge, Grip::Part part, glm::vec2 spot, std::optional<int> ignored) const;

    Step now_;
    Survey survey_;
    std::deque<Step> past_;
    std::deque<Step> future_;
    int revision_ = 0;
    bool joining_ = false;
};

} // namespace lava
