#pragma once

#include "engine/ui/column.h"
#include "lava/screens/context.h"

namespace lava {

/// One step round the numbers from `lowest` to `highest`.
constexpr int cycle(int value, int step, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return lowest + (std::min(value, highest) - lowest + step + count) % count;
}

/// A screen that is one page of the menu scene.
class MenuScreen : public kiln::Screen {
public:
    void tick() override { scene_.tick(); }
    void animate(float seconds, float blend) final;
    void draw() final;

protected:
    MenuScreen(Context& context, Page page, int itemCount);

    /// Works the menu, with the pointer wherever its ray meets the signs.
    kiln::MenuEvent operate(kiln::MenuInput input);

    /// The next frame is saved as a picture, with the logo and this line in place of the signs.
    void savePicture(std::string footer) { pictureFooter_ = std::move(footer); }
    bool posing() const { return pictureFooter_.has_value(); }

    /// Says what is on the signs.
    virtual void layOut(Signs& signs) = 0;
    /// What goes over the picture, once the camera has arrived.
    virtual void drawOverlay(const Area& safe) = 0;

    Context& context_;
    const Theme& theme_;
    MenuScene& scene_;
    kiln::Menu menu_;

private:
    std::optional<std::string> pictureFooter_;
};

} // namespace lava
