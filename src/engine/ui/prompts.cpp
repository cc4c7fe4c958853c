#include "engine/ui/prompts.h"

namespace kiln {
namespace {

constexpr auto namedKeys = std::to_array<std::pair<Key, std::string_view>>({
    {Key::Space, "key.space"},
    {Key::Enter, "key.enter"},
    {Key::Escape, "key.escape"},
    {Key::Backspace, "key.backspace"},
    {Key::Left, "key.left"},
    {Key::Right, "key.right"},
    {Key::Up, "key.up"},
    {Key::Down, "key.down"},
    {Key::LeftShift, "key.left_shift"},
    {Key::RightShift, "key.right_shift"},
    {Key::Tab, "key.tab"},
    {Key::Insert, "key.insert"},
    {Key::Home, "key.home"},
    {Key::PageUp, "key.page_up"},
    {Key::Delete, "key.delete"},
    {Key::End, "key.end"},
    {Key::PageDown, "key.page_down"},
    {Key::KeypadEnter, "key.keypad_enter"},
    {Key::MouseLeft, "key.mouse_left"},
    {Key::MouseMiddle, "key.mouse_middle"},
    {Key::MouseRight, "key.mouse_right"},
});

// By what is printed on the key. Each would be a speck on the screen.
constexpr auto namedMarks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {",", "key.comma"},
    {".", "key.period"},
    {";", "key.semicolon"},
    {":", "key.colon"},
    {"-", "key.minus"},
    {"'", "key.apostrophe"},
    {"`", "key.accent"},
    {"´", "key.accent"},
});

// From KeypadDivide on. Enter has a name of its own.
constexpr std::string_view keypadMarks = "/*-+ 1234567890.";

// By family, in the order of PadButton. Those with a dot are keys of the string table.
constexpr std::array<std::array<std::string_view, padButtonCount - 4>, padFamilyNames.size()> buttonLabels = {
    {
        {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"},
        {"pad.cross", "pad.circle", "pad.square", "pad.triangle", "L1", "R1", "L2", "R2", "Share", "Options",
         "L3", "R3"},
        {"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "-", "+", "LS", "RS"},
    }};
constexpr std::array<std::string_view, 4> directionLabels = {"key.up", "key.down", "key.left", "key.right"};

} // namespace

std::string_view Prompts::key(Key key) const {
    if (const auto* named = std::ranges::find(namedKeys, key, &std::pair<Key, std::string_view>::first);
        named != namedKeys.end()) {
        return texts_.get(named->second);
    }
    std::string& label = labels_[static_cast<int>(key)];
    if (const auto pad =
            static_cast<std::size_t>(static_cast<int>(key) - static_cast<int>(Key::KeypadDivide));
        pad < keypadMarks.size()) {
        return label.assign(texts_.get("key.keypad")).append(" ").append(keypadMarks.substr(pad, 1));
    }
    if (label.empty()) {
        label = window_.keyLabel(key);
    }
    const auto* mark =
        std::ranges::find(namedMarks, label, &std::pair<std::string_view, std::string_view>::first);
    return mark != namedMarks.end() ? texts_.get(mark->second) : label;
}

std::string_view Prompts::button(DeviceId device, PadButton button) const {
    const Pad* own = input_.findPad(device);
    const Pad* pad = own != nullptr || input_.pads().empty() ? own : &input_.pads().back();
    const auto& labels = buttonLabels[static_cast<int>(pad != nullptr ? pad->family() : PadFamily::Xbox)];
    const auto index = static_cast<std::size_t>(button);
    return texts_.get(index < labels.size() ? labels[index] : directionLabels[index - labels.size()]);
}

} // namespace kiln
