#include "lava/editor/editor.h"

namespace lava {
namespace {

void shift(Thing& thing, glm::vec2 offset) {
    using enum Property;
    for (const auto& [property, by] :
         {std::pair(X, offset.x), {Z, offset.y}, {EndX, offset.x}, {EndZ, offset.y}}) {
        thing.set(property, thing[property] + by);
    }
}

} // namespace

bool Editor::place(ThingKind kind, glm::vec2 spot) {
    constexpr float halfBridge = 3;
    spot = snap(spot);
    Thing thing(kind);
    shift(thing, spot);
    // Copies round the middle would stand in each other.
    thing.set(Property::Copies, glm::length(spot) < 1.5F ? 1 : static_cast<float>(symmetry));
    if (kind == ThingKind::Bridge) {
        const glm::vec2 outward = kiln::directionOr(spot, {0, 1}) * halfBridge;
        setEnd(thing, Grip::Part::Start, snap(spot - outward), {});
        setEnd(thing, Grip::Part::End, snap(spot + outward), {});
    } else if (const std::optional<float> below = survey_.heightAt(spot)) {
        // One step up, where it can be seen.
        thing.set(Property::Y, std::round(*below * 4) / 4 + (kind == ThingKind::Tiles ? 0.0F : 1));
    }
    return add(thing);
}

bool Editor::duplicate() {
    if (selected() == nullptr) {
        return false;
    }
    Thing thing = *selected();
    shift(thing, {thing.isGround() ? 4 : 2, 0});
    return add(thing);
}

bool Editor::add(const Thing& thing) {
    if (blueprint().things.size() == Blueprint::maxThings) {
        return false;
    }
    Step next{blueprint(), static_cast<int>(blueprint().things.size())};
    next.blueprint.things.push_back(thing);
    commit(std::move(next));
    joining_ = true;
    return true;
}

void Editor::erase() {
    if (const std::optional<int> thing = selection()) {
        Step next{blueprint()};
        next.blueprint.things.erase(next.blueprint.things.begin() + *thing);
        commit(std::move(next));
    }
}

void Editor::adjust(Property property, int steps) {
    changeSelected([=](Thing& thing) { thing.adjust(property, steps); });
}

void Editor::raise(int steps) {
    changeSelected([=](Thing& thing) {
        thing.adjust(Property::Y, steps);
        thing.adjust(Property::EndY, steps);
    });
}

void Editor::restyle(const std::function<void(Blueprint&)>& change) {
    Step next = now_;
    change(next.blueprint);
    commit(std::move(next));
}

void Editor::changeSelected(const std::function<void(Thing&)>& change) {
    if (const std::optional<int> thing = selection()) {
        restyle([&](Blueprint& changed) { change(changed.things[*thing]); });
    }
}

glm::vec2 Editor::spotOf(const Grip& grip) const {
    const Thing& thing = blueprint().things[grip.thing];
    return turned(flat(grip.part == Grip::Part::End ? thing.end() : thing.start()),
                  thing.yawOfCopy(grip.copy));
}

void Editor::move(const Grip& grip, glm::vec2 spot) {
    Step next{blueprint(), grip.thing};
    Thing& thing = next.blueprint.things[grip.thing];
    spot = snap(turned(spot, -thing.yawOfCopy(grip.copy)));
    grip.part == Grip::Part::Whole ? shift(thing, spot - flat(thing.start()))
                                   : setEnd(thing, grip.part, spot, grip.thing);
    const bool joins = joining_;
    joining_ = commit(std::move(next), joins) || joins;
}

// An end that is over ground lies on it.
void Editor::setEnd(Thing& bridge, Grip::Part part, glm::vec2 spot, std::optional<int> ignored) const {
    using enum Property;
    const auto [x, y, z] = part == Grip::Part::Start ? std::array{X, Y, Z} : std::array{EndX, EndY, EndZ};
    bridge.set(x, spot.x);
    bridge.set(y, survey_.heightAt(spot, ignored).value_or(bridge[y]));
    bridge.set(z, spot.y);
}

bool Editor::commit(Step next, bool joins) {
    // A thousand steps of any usual arena, and some 30 MB at most.
    constexpr std::size_t mostThingsRemembered = 250'000;
    if (next.blueprint == now_.blueprint) {
        return false;
    }
    if (!joins) {
        past_.push_back(std::move(now_));
    }
    now_ = std::move(next);
    while (past_.size() > mostThingsRemembered / std::max<std::size_t>(blueprint().things.size(), 250)) {
        past_.pop_front();
    }
    future_.clear();
    survey_ = Survey(blueprint());
    revision_ += 1;
    joining_ = false;
    return true;
}

void Editor::travel(std::deque<Step>& from, std::deque<Step>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
        survey_ = Survey(blueprint());
        revision_ += 1;
        joining_ = false;
    }
}

} // namespace lava
