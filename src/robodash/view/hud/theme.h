#pragma once

#include "engine/app/game.h"
#include "engine/ui/painter.h"
#include "robodash/run/controller.h"
#include "robodash/run/progress/daily_log.h"
#include "robodash/view/art.h"

namespace robodash {

using kiln::Area;

/// The look that all the game's text, icons and menus share. Sizes are in pixels.
class Theme : public kiln::Painter {
public:
    /// Prompts are for the device that the controller last saw used.
    Theme(kiln::Media& media, kiln::AssetCache& assets, const Art& art, const Controller& controller);

    std::pmr::string nameOf(const Part& part) const;

    /// A frame of any sheet but a zone's, whose longer side is `size`.
    void icon(std::string_view name, glm::vec2 center, float size, glm::vec4 color = ink::white,
              float rotation = 0) const;
    void part(Base base, glm::vec2 center, float size) const;
    /// One that is not won is dull.
    void medal(Medal medal, glm::vec2 center, float size, bool won) const;
    /// Sprites of the world that are not mirrored, with their origin at `origin` and tinted by `shade`.
    void sprites(std::span<const kiln::Sprite> sprites, glm::vec2 origin, float pixelsPerMetre,
                 glm::vec4 shade) const;
    bool flashes() const { return preferences_.isOn(kiln::preference::flashes); }
    bool byTouch() const { return controller_.device() == Controller::Device::Touch; }
    /// The keys or buttons of an action, or of "move", "next", "back" or "skip", side by side.
    /// `firstOnly` leaves out the alternatives. They shrink to `maxWidth`, unless that is zero. By touch, an
    /// action's prompt can be tapped.
    void prompt(std::string_view action, glm::vec2 center, float height, bool firstOnly = false,
                float maxWidth = 0) const;
    /// The same for a help page, to fit `rect`: one above another if need be, or a map of the touch buttons.
    void legend(std::string_view action, const kiln::Rect& rect, float height) const;
    /// A tap there does the action.
    void makeTappable(std::string_view action, const kiln::Rect& rect) const;
    float promptWidth(std::string_view action, float height, bool firstOnly = false) const;
    void logo(const kiln::Rect& rect) const { canvas_.image(*logo_, rect); }
    void panel(const kiln::Rect& rect, float unit, glm::vec4 edge = kiln::faded(ink::cream, 0.3F)) const;

private:
    void picture(const kiln::Frame& frame, glm::vec2 center, float scale, glm::vec4 color,
                 float rotation = 0) const;
    std::pmr::vector<std::string_view> capsOf(std::string_view action, bool firstOnly) const;
    std::pmr::vector<std::string_view> keyCaps(const kiln::Action& action) const;
    std::string_view menuCap(std::string_view action) const;
    void drawCap(std::string_view cap, const kiln::Rect& face) const;
    /// Its place among the actions, or their count if it is none of them.
    int indexOfAction(std::string_view action) const;
    float capWidth(std::string_view cap, float height) const;

    const Art& art_;
    const Controller& controller_;
    const kiln::Prompts& prompts_;
    const kiln::Preferences& preferences_;
    kiln::Asset<kiln::Texture> logo_;
};

} // namespace robodash
