#include "engine/input/input.h"

#include <algorithm>

namespace kiln {
namespace {

// A trigger that hovers near one threshold would chatter.
constexpr float pressDepth = 0.4F;
constexpr float releaseDepth = 0.3F;

constexpr float menuStickTilt = 0.45F;
constexpr float firstRepeatSeconds = 0.4F;
constexpr float repeatSeconds = 0.12F;
// In pixels: a click or a tap this far from the last is aimed at something else.
constexpr float doubleClickReach = 24;

template <std::size_t Count, class Button>
std::bitset<Count> setOf(std::initializer_list<Button> buttons) {
    std::bitset<Count> set;
    for (const Button button : buttons) {
        set[static_cast<int>(button)] = true;
    }
    return set;
}

// Going back twice in a hurry is meant, and loses nothing.
std::bitset<keyCount> choosingKeys() {
    return setOf<keyCount>({Key::Enter, Key::KeypadEnter, Key::Space, Key::MouseLeft});
}

template <class Test>
glm::vec2 directionOfKeys(Test down) {
    const auto either = [&](Key one, Key other) { return down(one) || down(other) ? 1.0F : 0.0F; };
    return {either(Key::D, Key::Right) - either(Key::A, Key::Left),
            either(Key::S, Key::Down) - either(Key::W, Key::Up)};
}

} // namespace

bool worksMenus(Key key) {
    return choosingKeys()[static_cast<int>(key)] || key == Key::Escape || key == Key::P ||
           directionOfKeys([key](Key other) { return other == key; }) != glm::vec2(0);
}

glm::vec2 removeDeadZone(glm::vec2 stick, float deadZone) {
    return directionOr(stick, {0, 0}) * progress(glm::length(stick), deadZone, 1);
}

glm::vec2 Pad::directionPad() const {
    return glm::vec2(held(PadButton::Right), held(PadButton::Down)) -
           glm::vec2(held(PadButton::Left), held(PadButton::Up));
}

void Pad::update(const PadState& state, float seconds) {
    state_ = state;
    if (!family_) {
        family_ = familyOf(state.raw);
    }
    for (int button = 0; button < padButtonCount; ++button) {
        const bool down = state.buttons[button] > (held_[button] ? releaseDepth : pressDepth);
        pressed_[button] = down && !held_[button];
        held_[button] = down;
    }
    filter_.update(pressed_, seconds);
}

void Input::beginFrame() {
    pressed_.reset();
    mouseMotion_ = {};
    mouseAtFrameStart_ = mousePosition_;
    wheel_ = 0;
    mouseMoved_ = false;
    std::erase_if(touches_, [](const Touch& touch) { return touch.ended; });
    for (Touch& touch : touches_) {
        touch.began = false;
        touch.motion = {};
    }
}

void Input::handle(const WindowEvent& event) {
    const int key = static_cast<int>(event.key);
    switch (event.kind) {
    case WindowEvent::Kind::KeyDown:
        pressed_[key] = pressed_[key] || !held_[key];
        held_[key] = true;
        usingTouch_ = false;
        break;
    case WindowEvent::Kind::KeyUp:
        held_[key] = false;
        break;
    case WindowEvent::Kind::MouseMove:
        mousePosition_ = event.position;
        mouseMotion_ += event.motion;
        mouseMoved_ = true;
        break;
    case WindowEvent::Kind::Wheel:
        wheel_ += event.motion.y;
        break;
    case WindowEvent::Kind::FocusLost:
        // The releases will go to another window.
        held_.reset();
        touches_.clear();
        break;
    case WindowEvent::Kind::TouchDown:
    case WindowEvent::Kind::TouchMove:
    case WindowEvent::Kind::TouchUp:
        return handleTouch(event);
    default:
        break;
    }
}

void Input::handleTouch(const WindowEvent& event) {
    const auto known = std::ranges::find_if(
        touches_, [&](const Touch& touch) { return touch.id == event.finger && !touch.ended; });
    if (known != touches_.end()) {
        known->motion += event.position - std::exchange(known->position, event.position);
        known->ended = event.kind == WindowEvent::Kind::TouchUp;
    } else if (event.kind == WindowEvent::Kind::TouchDown) {
        touches_.push_back({event.finger, event.position, event.position});
        mousePosition_ = event.position;
        usingTouch_ = true;
    }
}

void Input::finishFrame(std::span<const PadState> states, float seconds) {
    updatePads(states, seconds);
    filterKeys(seconds);
    menuInputs_.assign(1, keyboardMenuInput(seconds));
    for (std::size_t index = 0; index < pads_.size(); ++index) {
        Pad& pad = pads_[index];
        menuInputs_.push_back(
            {.device = pad.device(),
             .step = padRepeaters_[index].step(pad.leftStick() + pad.directionPad(), seconds),
             .repeated = padRepeaters_[index].repeating,
             .confirm = pad.freshlyPressed(PadButton::South),
             .back = pad.freshlyPressed(PadButton::East),
             .pause = pad.freshlyPressed(PadButton::Start)});
        if (menuInputs_.back().step != glm::ivec2(0) && !menuInputs_.back().repeated) {
            pad.filter_.movedOn();
        }
    }
}

void Input::filterKeys(float seconds) {
    constexpr auto click = static_cast<int>(Key::MouseLeft);
    std::bitset<keyCount> pressed = pressed_;
    pressed[click] = pressed[click] || std::ranges::any_of(touches_, &Touch::began);
    if (pressed[click] &&
        glm::distance(std::exchange(lastClick_, mousePosition_), mousePosition_) > doubleClickReach) {
        keyFilter_.movedOn();
    }
    keyFilter_.update(pressed, seconds);
}

void Input::usePresses() {
    keyFilter_.use(choosingKeys());
    for (Pad& pad : pads_) {
        pad.filter_.use(setOf<padButtonCount>({PadButton::South, PadButton::Start}));
    }
    clearMenuInputs();
}

void Input::ignoreMashing() {
    keyFilter_.ignoreMashing(choosingKeys());
    for (Pad& pad : pads_) {
        pad.filter_.ignoreMashing(setOf<padButtonCount>({PadButton::South, PadButton::East}));
    }
    clearMenuInputs();
}

bool Input::ignoringPresses() const {
    return keyFilter_.muting() ||
           std::ranges::any_of(pads_, [](const Pad& pad) { return pad.filter_.muting(); });
}

void Input::silence(DeviceId device) {
    std::ranges::replace(menuInputs_, device, MenuInput{.device = device}, &MenuInput::device);
}

void Input::clearMenuInputs() {
    for (MenuInput& input : menuInputs_) {
        input = {.device = input.device, .pointer = input.pointer};
    }
}

glm::vec2 Input::directionKeys() const {
    return directionOfKeys([this](Key key) { return held(key) || pressed(key); });
}

Pointer Input::pointer() const {
    if (touches_.size() == 1) {
        return {touches_.front().position, touches_.front().motion, !touches_.front().ended};
    }
    return {mousePosition_, mouseMoved_ ? mousePosition_ - mouseAtFrameStart_ : glm::vec2(0),
            held(Key::MouseLeft)};
}

const Pad* Input::findPad(DeviceId device) const {
    const auto found = std::ranges::find(pads_, device, &Pad::device);
    return found == pads_.end() ? nullptr : &*found;
}

void Input::updatePads(std::span<const PadState> states, float seconds) {
    std::erase_if(pads_, [states](const Pad& pad) {
        return std::ranges::find(states, pad.device().number, &PadState::id) == states.end();
    });
    for (const PadState& state : states) {
        const auto known = std::ranges::find(pads_, DeviceId{state.id}, &Pad::device);
        (known == pads_.end() ? pads_.emplace_back() : *known).update(state, seconds);
    }
}

MenuInput Input::keyboardMenuInput(float seconds) {
    // Two quick taps can fall in neighbouring frames, and must not pass for one long press.
    if (directionOfKeys([this](Key key) { return pressed(key); }) != glm::vec2(0)) {
        keyRepeater_ = {};
    }
    return {.device = keyboardDevice,
            .step = keyRepeater_.step(directionKeys(), seconds),
            .repeated = keyRepeater_.repeating,
            .confirm =
                freshlyPressed(Key::Enter) || freshlyPressed(Key::KeypadEnter) || freshlyPressed(Key::Space),
            .back = pressed(Key::Escape),
            .pause = pressed(Key::Escape) || pressed(Key::P),
            .pointer = mousePosition_,
            .pointerMoved = mouseMoved_,
            .click = freshlyPressed(Key::MouseLeft)};
}

glm::ivec2 Input::Repeater::step(glm::vec2 held, float seconds) {
    const int axis = std::abs(held.x) > std::abs(held.y) ? 0 : 1;
    glm::ivec2 wanted(0);
    if (std::abs(held[axis]) > menuStickTilt) {
        wanted[axis] = held[axis] > 0 ? 1 : -1;
    }
    wait -= seconds;
    if (wanted == direction && wait > 0) {
        return {0, 0};
    }
    repeating = wanted == direction;
    wait = repeating ? repeatSeconds : firstRepeatSeconds;
    direction = wanted;
    return direction;
}

} // namespace kiln
