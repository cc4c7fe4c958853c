#include "lava/screens/editor/editor_hands.h"

#include "lava/screens/editor/arena_overlay.h"

namespace lava {

void EditorHands::place(ThingKind kind) {
    const glm::vec3 point = cursorPoint();
    if (editor_.place(kind, bench_.cursor)) {
        hold({{editor_.selection().value_or(0)}, point});
        held_->revision -= 1;
    }
}

void EditorHands::duplicate() {
    letGo();
    if (editor_.duplicate()) {
        editor_.letGo();
    }
}

void EditorHands::hold(const Handle& handle) {
    editor_.select(handle.grip.thing);
    held_ = {handle.grip, editor_.spotOf(handle.grip) - flat(handle.point), handle.point.y,
             editor_.revision()};
    context_.sounds.play("join");
}

void EditorHands::letGo() {
    held_.reset();
    editor_.letGo();
}

bool EditorHands::cancel() {
    if (held_ && held_->revision != editor_.revision()) {
        editor_.undo();
    } else if (!held_ && !offered_) {
        const bool selected = editor_.selection().has_value();
        editor_.select({});
        return selected;
    }
    offered_.reset();
    letGo();
    return true;
}

float EditorHands::reach() const {
    return (context_.input.usingTouch() ? 5.0F : 3.2F) * context_.theme.safeArea().unit;
}

void EditorHands::followPointer(const kiln::Camera& camera, bool clicked) {
    const kiln::Pointer pointer = context_.input.pointer();
    if (clicked) {
        letGo();
        steerer_.reset();
        pressedAt_ = pointer.position;
        dragging_ = false;
        if (const std::optional<ThingKind> kind = std::exchange(offered_, std::nullopt)) {
            bench_.cursor = flat(pointUnder(editor_.survey(), camera, pointer.position));
            place(*kind);
        } else if (const std::optional<Handle> handle =
                       pickThing(editor_, camera, pointer.position, reach())) {
            hold(*handle);
        }
    }
    if (!pressedAt_) {
        return;
    }
    // A second finger is for the camera.
    const bool alone = context_.input.touches().size() < 2;
    dragging_ = dragging_ || !alone ||
                glm::distance(*pressedAt_, pointer.position) > 1.5F * context_.theme.safeArea().unit;
    if (dragging_ && alone && held_) {
        // What stands on the ground goes up and down with it.
        const bool stands = !editor_.blueprint().things[held_->grip.thing].isGround();
        editor_.move(held_->grip,
                     stands ? flat(pointUnder(editor_.survey(), camera, pointer.position))
                            : spotAtHeight(camera, pointer.position, held_->height) + held_->offset);
    } else if (dragging_ && alone) {
        bench_.camera.turn(pointer.motion / camera.viewport.size.y);
    }
    if (!pointer.held || !alone) {
        if (!dragging_ && !held_) {
            editor_.select({});
        }
        pressedAt_.reset();
        letGo();
    }
}

bool EditorHands::followDevice(const kiln::Camera& camera, const kiln::MenuInput& input, float seconds) {
    const kiln::Pad* pad = context_.input.findPad(input.device);
    const glm::vec2 direction = pad != nullptr ? pad->leftStick() : context_.input.directionKeys();
    followShortcuts(pad);
    if (pressedAt_ || (direction == glm::vec2(0) && !input.confirm)) {
        return true;
    }
    steerer_ = input.device;
    offered_.reset();
    moveCursor(direction, seconds);
    if (!input.confirm) {
        return true;
    }
    if (held_) {
        letGo();
        return true;
    }
    const std::optional<Handle> handle =
        pickThing(editor_, camera, camera.toScreen(cursorPoint()).value_or(glm::vec2(0)), reach());
    handle ? hold({handle->grip, raised(bench_.cursor, handle->point.y)}) : editor_.select({});
    return handle.has_value();
}

void EditorHands::moveCursor(glm::vec2 direction, float seconds) {
    OrbitCamera& camera = bench_.camera;
    // Squared, so that a light push is exact.
    bench_.cursor = glm::clamp(bench_.cursor + camera.toMap(direction) * (glm::length(direction) *
                                                                          camera.distance() * 0.3F * seconds),
                               -40.0F, 40.0F);
    camera.focus =
        raised(kiln::moveToward(bench_.cursor, flat(camera.focus), camera.distance() * 0.3F), camera.focus.y);
    if (held_ && direction != glm::vec2(0)) {
        editor_.move(held_->grip, bench_.cursor + held_->offset);
    }
}

void EditorHands::followShortcuts(const kiln::Pad* pad) {
    using kiln::Key;
    using kiln::PadButton;
    const auto asked = [&](PadButton button, Key key) {
        return pad != nullptr ? pad->pressed(button) : context_.input.pressed(key);
    };
    const auto steps = [](bool more, bool less) { return (more ? 1 : 0) - (less ? 1 : 0); };
    if (const int higher = steps(asked(PadButton::Up, Key::R), asked(PadButton::Down, Key::F)); higher != 0) {
        editor_.raise(higher);
    }
    const std::optional<Property> size =
        editor_.selected() != nullptr ? editor_.selected()->sizeProperty() : std::nullopt;
    if (const int larger = steps(asked(PadButton::Right, Key::Period), asked(PadButton::Left, Key::Comma));
        size && larger != 0) {
        editor_.adjust(*size, larger);
    }
    if (asked(PadButton::West, Key::C)) {
        duplicate();
    }
    if (asked(PadButton::Back, Key::Delete) || (pad == nullptr && context_.input.pressed(Key::Backspace))) {
        letGo();
        editor_.erase();
    }
}

glm::vec3 EditorHands::cursorPoint() const {
    return raised(bench_.cursor,
                  held_ ? held_->height : editor_.survey().heightAt(bench_.cursor).value_or(0));
}

void EditorHands::drawCursor(const kiln::Camera& camera) const {
    const Theme& theme = context_.theme;
    const float unit = theme.safeArea().unit;
    if (offered_ && !context_.input.usingTouch()) {
        const Thing thing(*offered_);
        const glm::vec3 point = pointUnder(editor_.survey(), camera, context_.input.pointer().position);
        for (int copy = 0; copy < editor_.symmetry; ++copy) {
            const float yaw = kiln::tau * static_cast<float>(copy) / static_cast<float>(editor_.symmetry);
            drawCircle(theme, camera, raised(turned(flat(point), yaw), point.y),
                       std::max(1.0F, thing[thing.sizeProperty().value_or(Property::Size)]), ink::white);
        }
    } else if (const std::optional<glm::vec2> shown = camera.toScreen(cursorPoint()); shown && steerer_) {
        theme.canvas().arc(*shown, 2.8F * unit, {ink::dark, 1.5F * unit});
        theme.canvas().arc(*shown, 2.8F * unit, {held_ ? ink::gold : ink::white, 0.8F * unit});
    }
}

} // namespace lava
