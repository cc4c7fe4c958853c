#pragma once

#include "engine/ui/list_view.h"

namespace kiln {

/// Asks before something that cannot be undone. The focus starts on the answer that changes nothing.
class Dialog {
public:
    struct Question {
        /// As the status gives it. It must be a literal.
        std::string_view name;
        std::string text;
        std::string yes;
        std::string no;
        /// Who may say yes with keys or buttons; without one, anyone. Anyone may click, or say no.
        std::optional<DeviceId> asker;
        std::function<void()> onYes;
    };

    explicit Dialog(Question question) : question_(std::move(question)) {}

    const Question& question() const { return question_; }
    /// Of one device's input, what counts here.
    MenuInput admit(MenuInput input) const;
    Menu& menu() { return menu_; }
    static bool meansYes(const MenuEvent& event) {
        return event.kind == MenuEvent::Kind::Chosen && event.item == Yes;
    }

    void draw(Canvas& canvas, const Skin& skin);

private:
    enum Item { No, Yes };

    Question question_;
    Menu menu_ = Menu::row(Yes + 1, No);
};

} // namespace kiln
