#include "engine/share/code_entry.h"

namespace kiln {
namespace {

constexpr int keyColumns = 10;
constexpr int keyRows = 5;
// A key that is given in several cells is that wide.
constexpr char eraseKey = '<';
constexpr char backKey = '[';
constexpr char pasteKey = '+';
constexpr char goKey = '>';
constexpr std::string_view keysWithPaste = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ<<<<[[[+++>>>>";
constexpr std::string_view keysWithoutPaste = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ<<<<[[[[>>>>>>";

std::string_view labelOf(const char& key, const Painter& painter) {
    return key == eraseKey   ? painter.say("code.erase")
           : key == backKey  ? painter.say("settings.back")
           : key == pasteKey ? painter.say("code.paste")
           : key == goKey    ? painter.say("code.go")
                             : std::string_view(&key, 1);
}

} // namespace

CodeEntry::CodeEntry(const Dependencies& engine, const CodeRules& rules, std::string text)
    : engine_(engine), rules_(rules), keys_(engine.window.canPaste() ? keysWithPaste : keysWithoutPaste),
      menu_(keyColumns * keyRows, keyColumns), text_(std::move(text)), searched_(text_) {
    menu_.setFocus(static_cast<int>(keys_.find(goKey)));
    read(keyboardDevice, !text_.empty());
    engine_.window.editText(field_, text_);
}

CodeEntry::Outcome CodeEntry::handleInput() {
    engine_.window.editText(field_, text_);
    if (text_ != searched_) {
        // What is typed is followed by Enter, and what is pasted needs none.
        menu_.setFocus(static_cast<int>(keys_.find(goKey)));
        const std::size_t shared = std::ranges::mismatch(text_, searched_).in1 - text_.begin();
        const bool pasted =
            text_.size() > shared + 3 && text_.find_first_not_of("0123456789") != std::string::npos;
        if (Outcome outcome = read(keyboardDevice, pasted); outcome.code) {
            return outcome;
        }
    }
    for (const MenuInput& input : engine_.input.menuInputs()) {
        if (Outcome outcome = operate(input); outcome.code || outcome.back) {
            return outcome;
        }
    }
    return {};
}

CodeEntry::Outcome CodeEntry::operate(MenuInput input) {
    const Pad* pad = engine_.input.findPad(input.device);
    if (input.start() || (pad != nullptr && pad->pressed(PadButton::West))) {
        return press(input.start() ? goKey : eraseKey, input.device);
    }
    input = pad != nullptr ? input : withoutLetterKeys(input);
    if (input.step.x != 0) {
        const char key = keys_[menu_.focus()];
        menu_.setFocus(static_cast<int>(input.step.x < 0 ? keys_.find(key) : keys_.rfind(key)));
    }
    const MenuEvent event = engine_.sounds.operate(menu_, input);
    return event.kind == MenuEvent::Kind::Back     ? press(backKey, input.device)
           : event.kind == MenuEvent::Kind::Chosen ? press(keys_[event.item], input.device)
                                                   : Outcome{};
}

// Elsewhere WASD and Space work menus, and here they are typed.
MenuInput CodeEntry::withoutLetterKeys(MenuInput input) const {
    const auto down = [this](Key key) { return engine_.input.held(key) || engine_.input.pressed(key); };
    input.step *= std::ranges::any_of(std::array{Key::W, Key::A, Key::S, Key::D}, down) ? 0 : 1;
    input.confirm = input.confirm && !engine_.input.pressed(Key::Space);
    return input;
}

CodeEntry::Outcome CodeEntry::press(char key, DeviceId device) {
    if (key == backKey) {
        return {.back = true, .device = device};
    }
    if (key == eraseKey) {
        eraseLastCharacter(text_);
    } else if (key == pasteKey) {
        engine_.window.paste();
    } else if (key != goKey) {
        text_ += key;
    }
    return read(device, key == goKey);
}

CodeEntry::Outcome CodeEntry::read(DeviceId device, bool asked) {
    searched_ = text_;
    FoundCode found = findCode(text_, rules_);
    const bool unfinished = found.problem == CodeProblem::NoCode || found.problem == CodeProblem::CutOff;
    problem_ = !found.code && (asked || !unfinished) ? std::optional(found.problem) : std::nullopt;
    const bool given = found.code && (asked || found.code->kind != CodeKind::Seed);
    return {.code = given ? std::move(found.code) : std::nullopt, .device = device};
}

void CodeEntry::draw(const Painter& painter, const Skin& skin, std::string_view about) {
    Canvas& canvas = painter.canvas();
    const Rect screen = canvas.screen();
    // Upright, it takes the whole width and so stays large enough for a finger.
    const float unit = std::min(screen.size.y / 100, screen.size.x / 90);
    const float width = std::min(136 * unit, screen.size.x * 0.94F);
    const auto at = [&](float down) { return screen.center() + glm::vec2(0, (down - 50) * unit); };
    painter.dim(0.8F);
    painter.label(at(7), painter.say("code.heading"),
                  {.height = 7.5F * unit, .color = skin.focus, .maxWidth = width});
    field_ = Rect::around(at(19.5F), {width, 12 * unit});
    drawField(painter, skin, unit);
    canvas.paragraph(at(30), problem_ ? painter.say(keyOf(*problem_)) : about,
                     {.height = 3.8F * unit,
                      .color = problem_ ? skin.focus : skin.text,
                      .maxWidth = width,
                      .maxHeight = 9.6F * unit});
    drawKeys(painter, Rect::around(at(66), {width, 54 * unit}));
}

void CodeEntry::drawField(const Painter& painter, const Skin& skin, float unit) const {
    constexpr std::size_t longestShown = 26;
    Canvas& canvas = painter.canvas();
    canvas.box(field_, {skin.backdrop, 2.5F * unit});
    canvas.box(field_, {skin.focus, 2.5F * unit, 0.5F * unit});
    if (text_.empty()) {
        return canvas.text(
            field_.center(), painter.say(engine_.input.usingTouch() ? "code.empty.touch" : "code.empty"),
            {.height = 4.6F * unit, .color = faded(skin.text, 0.55F), .maxWidth = field_.size.x * 0.92F});
    }
    std::string shown = text_.size() > longestShown ? "…" : "";
    for (const char letter :
         std::string_view(text_).substr(std::max(text_.size(), longestShown) - longestShown)) {
        shown += letter >= ' ' && letter <= '~' ? static_cast<char>(std::toupper(letter)) : ' ';
    }
    canvas.text(field_.center(), shown + '_',
                {.height = std::min(7.5F * unit, field_.size.x / 16),
                 .color = skin.text,
                 .maxWidth = field_.size.x * 0.94F});
}

void CodeEntry::drawKeys(const Painter& painter, const Rect& area) {
    const glm::vec2 cell = area.size / glm::vec2(keyColumns, keyRows);
    const float gap = std::min(cell.x, cell.y) * 0.11F;
    for (std::size_t first = 0; first < keys_.size(); first = keys_.rfind(keys_[first]) + 1) {
        const std::size_t cells = keys_.rfind(keys_[first]) + 1 - first;
        const Rect rect = Rect{area.corner + cell * glm::vec2(first % keyColumns, first / keyColumns),
                               cell * glm::vec2(cells, 1)}
                              .grown(-gap);
        const bool focused = keys_[menu_.focus()] == keys_[first];
        menu_.placeButton(static_cast<int>(first), rect);
        painter.button(menu_, focused ? menu_.focus() : static_cast<int>(first), rect,
                       labelOf(keys_[first], painter));
    }
}

} // namespace kiln
