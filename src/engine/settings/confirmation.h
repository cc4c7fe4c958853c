#pragma once

#include "engine/settings/menu_sounds.h"
#include "engine/ui/dialog.h"
#include "engine/ui/texts.h"

namespace kiln {

/// The dialog that is open, if one is. Meanwhile nothing under it gets any input.
class Confirmation {
public:
    Confirmation(const Texts& texts, Input& input, const MenuSounds& sounds)
        : texts_(texts), input_(input), sounds_(sounds) {}

    /// `name` is a literal. The question is `confirm.NAME` in the string table, and its yes
    /// `confirm.NAME.yes`. Others may still be mashing their buttons, so with an `asker` only that device or
    /// a click says yes.
    void ask(std::string_view name, std::optional<DeviceId> asker, std::function<void()> onYes);

    bool isOpen() const { return dialog_.has_value(); }
    /// Empty while none is open.
    std::string_view name() const { return dialog_ ? dialog_->question().name : ""; }
    /// How many questions have been answered with yes.
    int confirmed() const { return confirmed_; }

    void handleInput();
    void draw(Canvas& canvas, const Skin& skin) { dialog_->draw(canvas, skin); }

private:
    const Texts& texts_;
    Input& input_;
    const MenuSounds& sounds_;
    std::optional<Dialog> dialog_;
    int confirmed_ = 0;
};

} // namespace kiln
