#pragma once

#include "lava/screens/context.h"

namespace lava {

/// A field for an arena's name. Whoever has only a pad can have one suggested.
class NameEntry {
public:
    NameEntry(Context& context, std::string_view name)
        : context_(context), window_(context.media.window), text_(name) {
        window_.editText(field(), text_);
    }
    NameEntry(const NameEntry&) = delete;
    NameEntry& operator=(const NameEntry&) = delete;
    ~NameEntry() { window_.stopEditingText(); }

    /// Returns true when it is finished, and the arena has the name unless that was called off.
    bool handleInput();
    void draw();

private:
    enum Item { Suggest, Done, ItemCount };

    kiln::Rect field() const { return context_.theme.safeArea().around({50, 26}, {130, 13}); }

    Context& context_;
    kiln::Window& window_;
    std::string text_;
    kiln::Menu menu_ = kiln::Menu::row(ItemCount, Done);
    int suggestions_ = 0;
};

} // namespace lava
