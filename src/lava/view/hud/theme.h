#pragma once

#include "engine/app/game.h"
#include "engine/ui/painter.h"
#include "lava/match/actions.h"
#include "lava/view/cast.h"

namespace lava {

namespace ink {
inline constexpr glm::vec4 dark = kiln::rgb(0x2A1230);
inline constexpr glm::vec4 white = kiln::rgb(0xFFFFFF);
inline constexpr glm::vec4 cream = kiln::rgb(0xFFEED0);
inline constexpr glm::vec4 gold = kiln::rgb(0xFFC933);
inline constexpr glm::vec4 lava = kiln::rgb(0xFF6A1F);
inline constexpr glm::vec4 muted = kiln::rgb(0xC4A8CC);
} // namespace ink

inline constexpr kiln::Skin skin{ink::dark, kiln::rgb(0x6B3F7A), ink::gold, ink::cream};
inline constexpr std::string_view fontFile = "assets/fonts/lilita-one.ttf";

using kiln::Area;

/// For prompts: whichever pad was plugged in last.
inline constexpr kiln::DeviceId anyPad{std::numeric_limits<int>::max()};

/// The look that all the game's text, icons and menus share. Sizes are in pixels.
class Theme : public kiln::Painter {
public:
    Theme(kiln::Media& media, kiln::AssetCache& assets);

    /// For the key that these make with dots between them.
    std::string_view sayJoined(std::initializer_list<std::string_view> parts) const;
    std::pmr::string keyCap(std::string_view label) const;
    /// The keys or the buttons with which this device does these, as key caps for a line of text.
    std::pmr::string controls(kiln::DeviceId device, std::initializer_list<Act> acts) const;
    std::pmr::string control(kiln::DeviceId device, Act act) const { return controls(device, {act}); }
    /// The keys that move. A second player's left and right are not among them, since they turn.
    std::pmr::string moveKeys(kiln::DeviceId device) const;
    /// What this device chooses with in a menu.
    std::pmr::string confirm(kiln::DeviceId device) const;
    bool byTouch(kiln::DeviceId device) const {
        return device == kiln::keyboardDevice && input_.usingTouch();
    }
    std::string_view name(int seat) const { return say(cast[seat].name); }
    /// The text of one key or the other, with the names of whoever has just won.
    std::pmr::string winners(const State& state, std::string_view alone, std::string_view together) const;

    void icon(Icon icon, glm::vec2 center, float size, glm::vec4 color, float rotation = 0) const;
    /// An icon on a dark disc.
    void badge(Icon icon, glm::vec2 center, float radius, glm::vec4 color) const;
    void logo(const kiln::Rect& rect) const;
    void panel(const kiln::Rect& rect, float unit) const;
    /// One line on a strip, for small text over the world. It needs a `maxWidth`.
    void caption(glm::vec2 anchor, std::string_view text, const kiln::TextStyle& style) const;
    /// One line on a panel, which it returns: in the middle of the screen's width, or as near as is free.
    kiln::Rect prompt(std::string_view text, float percentDown) const;
    /// Rounds won, rightward from `start`: a row of crowns, or a number when a row would be too long.
    void wins(glm::vec2 start, float size, int wins, int needed, glm::vec4 color) const;
    static float winsWidth(float size, int needed);

    /// It also tells the menu where the item is.
    void setting(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view name,
                 std::string_view value) const;
    /// A setting whose value says what it is.
    void stepper(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view value) const;

private:
    const kiln::Prompts& prompts_;
    const kiln::Input& input_;
    kiln::Asset<kiln::Texture> icons_;
    kiln::Asset<kiln::Texture> logo_;
};

} // namespace lava
