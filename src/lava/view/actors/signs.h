#pragma once

#include "engine/gfx/device.h"
#include "engine/physics3d/world.h"
#include "engine/scene/camera.h"
#include "engine/text/font.h"
#include "engine/ui/layout.h"
#include "engine/ui/menu.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// One page of a menu, as slabs with raised letters that float in the world. It is laid out on a board of
/// its own, with y down, and told what it says in every frame; its mesh is rebuilt when that changes.
class Signs {
public:
    /// `board` takes the layout's units, with y up, into the world. The font must be the canvas's.
    Signs(kiln::Device& device, kiln::AssetCache& assets, kiln::Asset<kiln::Font> font,
          const kiln::Transform& board);

    /// These also tell the menu where the item is.
    void button(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view text);
    void setting(kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view name,
                 std::string_view value);

    /// Where on the board the ray through a pixel meets a sign.
    std::optional<glm::vec2> pick(const kiln::Camera& camera, glm::vec2 pixel) const;
    /// Keeps the screen's own text off them.
    void reserve(kiln::Layout& layout, const kiln::Camera& camera) const;

    /// They grow while they are `wanted`, and otherwise shrink away.
    void advance(float seconds, bool wanted);
    void addTo(Scenery& scenery) const;

private:
    struct Sign {
        kiln::Rect rect;
        std::string text;
        /// Only a setting has one.
        std::optional<std::string> value;
        /// From 0 to 1, as it comes forward with the focus.
        float raised = 0;
        /// About its middle.
        std::vector<Letter> letters;

        bool present() const { return rect.size.y > 0; }
    };

    void write(const kiln::Menu& menu, int item, const kiln::Rect& rect, std::string_view text,
               std::optional<std::string_view> value);
    void rebuild();

    kiln::Device& device_;
    kiln::AssetCache& assets_;
    kiln::Asset<kiln::Font> font_;
    kiln::Transform board_;

    std::vector<Sign> signs_;
    int focus_ = 0;
    bool stale_ = false;
    float grown_ = 0;
    float seconds_ = 0;

    std::optional<kiln::Mesh> mesh_;
    /// For each sign, the slab and then what is written on it.
    std::vector<Pose> poses_;
    /// In the board's units.
    std::optional<kiln::physics3d::World> bodies_;
};

} // namespace lava
