#pragma once

#include "engine/settings/menu_sounds.h"
#include "engine/share/code.h"
#include "engine/ui/list_view.h"
#include "engine/ui/painter.h"

namespace kiln {

/// "Enter a code", over the whole screen: a field that takes a paste, keys and a phone's keyboard, and under
/// it keys for a pad, the mouse or a finger.
class CodeEntry {
public:
    struct Dependencies {
        Window& window;
        const Input& input;
        const MenuSounds& sounds;
    };
    struct Outcome {
        std::optional<Code> code{};
        bool back = false;
        /// Whose doing it was.
        DeviceId device{};
    };

    CodeEntry(const Dependencies& engine, const CodeRules& rules, std::string text = {});
    CodeEntry(const CodeEntry&) = delete;
    CodeEntry& operator=(const CodeEntry&) = delete;
    ~CodeEntry() { engine_.window.stopEditingText(); }

    /// A code is given as soon as it is whole. A seed might go on, and so waits for Go.
    Outcome handleInput();
    /// `about` says what the game's codes are for.
    void draw(const Painter& painter, const Skin& skin, std::string_view about);

    const std::string& text() const { return text_; }

private:
    Outcome operate(MenuInput input);
    MenuInput withoutLetterKeys(MenuInput input) const;
    Outcome press(char key, DeviceId device);
    Outcome read(DeviceId device, bool asked);
    void drawField(const Painter& painter, const Skin& skin, float unit) const;
    void drawKeys(const Painter& painter, const Rect& area);

    Dependencies engine_;
    CodeRules rules_;
    std::string_view keys_;
    Menu menu_;
    std::string text_;
    /// What was last looked through for a code.
    std::string searched_;
    std::optional<CodeProblem> problem_;
    Rect field_;
};

} // namespace kiln
