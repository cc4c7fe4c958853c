#include "lava/view/hud/controls_card.h"

namespace lava {
namespace {

// In the safe area's units.
constexpr glm::vec2 cardSize{96, 56};
constexpr float namesWidth = 21;
constexpr float cardMargin = 2;

std::pmr::string howToMove(const Theme& theme, kiln::DeviceId device) {
    return theme.byTouch(device) ? theme.say("controls.move.touch", {})
           : device.isKeyboard() ? theme.moveKeys(device)
                                 : theme.say("controls.move.gamepad", {});
}

std::pmr::string howToLook(const Theme& theme, kiln::DeviceId device) {
    if (device == kiln::secondKeyboardDevice) {
        return theme.controls(device, {Act::Left, Act::Right});
    }
    return theme.say(theme.byTouch(device) ? "controls.look.touch"
                     : device.isKeyboard() ? "controls.look.keyboard"
                                           : "controls.look.gamepad",
                     {});
}

/// Several keys with long names take two lines.
void drawCell(kiln::Canvas& canvas, glm::vec2 center, std::string_view text, float unit, float width) {
    const auto caps = std::ranges::count(text, kiln::keyCapStart);
    if (caps < 2 || canvas.textWidth(text, 2.5F) <= width) {
        return canvas.text(center, text, {.height = 3.7F * unit, .maxWidth = width * unit});
    }
    std::size_t half = 0;
    for (int cap = 0; cap < caps / 2; ++cap) {
        half = text.find(kiln::keyCapEnd, half) + 1;
    }
    const kiln::TextStyle style{.height = 2.4F * unit, .maxWidth = width * unit};
    canvas.text(center - glm::vec2(0, 1.65F * unit), text.substr(0, half), style);
    canvas.text(center + glm::vec2(0, 1.65F * unit), text.substr(half), style);
}

} // namespace

void drawControlsCard(const Theme& theme, const Area& safe, glm::vec2 middle, const Variants& variants) {
    static constexpr std::array atDesk = {kiln::keyboardDevice, kiln::secondKeyboardDevice, anyPad};
    static constexpr std::array inHand = {kiln::keyboardDevice, anyPad};
    const bool byTouch = theme.byTouch(kiln::keyboardDevice);
    const std::span<const kiln::DeviceId> devices =
        byTouch ? std::span<const kiln::DeviceId>(inHand) : atDesk;
    const bool throws = !variants.has(Variant::ShoveOnly);
    const float unit = safe.unit;
    const kiln::Rect card = safe.around(middle, cardSize);
    const float column = (cardSize.x - namesWidth - 2 * cardMargin) / static_cast<float>(devices.size());
    float down = 6;
    const auto cell = [&](std::size_t index) {
        const float across = cardMargin + namesWidth + column * (static_cast<float>(index) + 0.5F);
        return card.corner + glm::vec2(across, down) * unit;
    };
    const auto row = [&](std::string_view name, auto describe) {
        down += 6.5F;
        theme.canvas().text(card.corner + glm::vec2(cardMargin + 1, down) * unit, theme.say(name),
                            {3.7F * unit, ink::gold, kiln::Align::Left, {}, (namesWidth - 1) * unit});
        for (std::size_t index = 0; index < devices.size(); ++index) {
            drawCell(theme.canvas(), cell(index), describe(devices[index]), unit, column - 1);
        }
    };
    const auto buttonRow = [&](std::string_view name, Act act, std::string_view touchName) {
        row(name, [&](kiln::DeviceId device) {
            return theme.byTouch(device) ? theme.say("controls.button", {theme.say(touchName)})
                                         : theme.control(device, act);
        });
    };

    theme.panel(card, unit);
    theme.icon(byTouch ? Icon::Shove : Icon::Keyboard, cell(0), 7 * unit, ink::cream);
    theme.icon(Icon::Gamepad, cell(devices.size() - 1), 7 * unit, ink::cream);
    if (!byTouch) {
        theme.canvas().text(cell(1), theme.say("controls.second"),
                            {.height = 3.7F * unit, .color = ink::cream, .maxWidth = column * unit});
    }
    down += 1;
    row("controls.move", [&](kiln::DeviceId device) { return howToMove(theme, device); });
    row("controls.look", [&](kiln::DeviceId device) { return howToLook(theme, device); });
    buttonRow("controls.jump", Act::Jump, "touch.jump");
    if (throws) {
        buttonRow("touch.throw", Act::Throw, "touch.throw");
    }
    buttonRow("action.shove", Act::Shove, "touch.shove");
    theme.canvas().paragraph(
        card.center() + glm::vec2(0, 19 * unit), theme.say(throws ? "controls.tip" : "controls.tip.no_rocks"),
        {.height = 3.3F * unit, .color = ink::muted, .maxWidth = 88 * unit, .maxHeight = 9 * unit});
}

} // namespace lava
