#pragma once

#include "lava/screens/editor/editor_hands.h"

namespace lava {

/// The editor's toolbar, and the panel beside the arena: things to add, the selection's numbers, the look, or
/// the house rules.
class EditorControls {
public:
    /// What only the screen can do.
    struct Commands {
        std::function<void(kiln::DeviceId)> leave;
        std::function<void(kiln::DeviceId)> tryOut;
        std::function<void()> rename;
    };

    EditorControls(Context& context, EditorHands& hands, Commands commands)
        : context_(context), theme_(context.theme), bench_(context.workbench.value()), editor_(bench_.editor),
          hands_(hands), commands_(std::move(commands)) {}

    bool covers(glm::vec2 pixel) const;
    /// Keys and pads work the controls only while these have the focus.
    bool focused() const { return focused_; }
    void setFocused(bool focused);
    void operate(kiln::MenuInput input);
    /// A setting goes on changing while the pointer holds its arrow.
    void repeatWhileHeld(float seconds);

    /// `hovering`: the pointer is over them.
    void draw(bool hovering);

private:
    enum class Page { Things, Motion, Arena, Rules };

    using Response = std::function<void(const kiln::MenuEvent&)>;

    struct Control {
        kiln::Rect rect;
        std::string name;
        /// Only a setting has one. One with no name is a stepper.
        std::optional<std::string> value;
        /// Empty for a button that can do nothing now.
        Response act;
    };
    static constexpr int mostControls = 24;
    static constexpr int toolCount = 8;

    void layOut();
    /// What the panel's page has beside its controls.
    void decorate(float unit) const;
    void layOutToolbar(const kiln::Rect& row);
    void layOutPalette();
    void layOutThing(const Thing& thing);
    void layOutArena();
    void layOutRules();
    void addButton(const kiln::Rect& rect, std::string_view key, Response act);
    void addSetting(std::string_view name, std::string_view value,
                    const std::function<void(int step)>& adjust);
    kiln::Rect nextRow();
    std::string valueOf(const Thing& thing, const Dial& dial) const;
    void togglePage(Page page);

    Context& context_;
    const Theme& theme_;
    Workbench& bench_;
    Editor& editor_;
    EditorHands& hands_;
    Commands commands_;

    Page page_ = Page::Things;
    /// The selection that the page was chosen for.
    std::optional<int> selection_;
    std::vector<Control> controls_;
    int rows_ = 0;
    /// The last item is no control, and has the focus while none is to be lit.
    kiln::Menu menu_ = kiln::Menu::board(mostControls + 1, mostControls);
    bool focused_ = false;
    std::optional<kiln::MenuEvent> held_;
    float secondsToRepeat_ = 0;
};

} // namespace lava
