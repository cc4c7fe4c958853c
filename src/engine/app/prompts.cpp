#include "engine/app/prompts.h"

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
    {Key::MouseLeft, "key.mouse_left"},
    {Key::MouseMiddle, "key.mouse_middle"},
    {Key::MouseRight, "key.mouse_right"},
});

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
    if (label.empty()) {
        label = window_.keyLabel(key);
    }
    return label;
}

std::string_view Prompts::button(DeviceId device, PadButton button) const {
    const Pad* own = input_.findPad(device);
    const Pad* pad = own != nullptr || input_.pads().empty() ? own : &input_.pads().back();
    const auto& labels = buttonLabels[static_cast<int>(pad != nullptr ? pad->family() : PadFamily::Xbox)];
    const auto index = static_cast<std::size_t>(button);
    return texts_.get(index < labels.size() ? labels[index] : directionLabels[index - labels.size()]);
}

} // namespace kiln
