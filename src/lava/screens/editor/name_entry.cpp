#include "lava/screens/editor/name_entry.h"

namespace lava {

bool NameEntry::handleInput() {
    using Kind = kiln::MenuEvent::Kind;
    constexpr int namesInTable = 12;
    window_.editText(field(), text_);
    for (kiln::MenuInput input : context_.input.menuInputs()) {
        // Space and the letters are typed.
        if (input.device.isKeyboard()) {
            input.step = {};
            input.confirm = input.confirm && !context_.input.pressed(kiln::Key::Space);
        }
        const kiln::MenuEvent event = context_.media.menuSounds.operate(menu_, input);
        if (event.kind == Kind::Chosen && event.item == Suggest) {
            text_ = context_.theme.say(kiln::concat("suggestion.", suggestions_++ % namesInTable + 1));
        } else if (event.kind == Kind::Chosen) {
            context_.workbench.value().editor.restyle(
                [this](Blueprint& blueprint) { blueprint.rename(text_); });
            return true;
        } else if (event.kind == Kind::Back) {
            return true;
        }
    }
    return false;
}

void NameEntry::draw() {
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    Blueprint shown;
    shown.rename(text_);
    theme.dim(0.75F);
    theme.label(safe.at(50, 11), theme.say("editor.name.heading"),
                {.height = 7 * safe.unit, .color = ink::gold});
    theme.panel(field(), safe.unit);
    theme.canvas().text(
        field().center(), shown.name + (text_.ends_with(' ') ? " _" : "_"),
        {.height = (shown.name.size() > 30 ? 4.4F : 7) * safe.unit, .maxWidth = 124 * safe.unit});
    theme.button(menu_, Suggest, safe.around({35, 42}, {48, 9}), theme.say("editor.name.suggest"));
    theme.button(menu_, Done, safe.around({65, 42}, {48, 9}), theme.say("variants.done"));
}

} // namespace lava
