#include "lava/screens/menu_screen.h"

namespace lava {

MenuScreen::MenuScreen(Context& context, Page page, int itemCount)
    : context_(context), theme_(context.theme), scene_(context.sceneAt(page)), menu_(itemCount) {}

kiln::MenuEvent MenuScreen::operate(kiln::MenuInput input) {
    if (input.pointerMoved || input.click) {
        const std::optional<glm::vec2> onBoard = scene_.signs().pick(scene_.camera(), input.pointer);
        input.pointer = onBoard.value_or(glm::vec2(0));
        input.pointerMoved = input.pointerMoved && onBoard;
        input.click = input.click && onBoard;
    }
    return context_.media.menuSounds.operate(menu_, input);
}

void MenuScreen::animate(float seconds, float blend) {
    layOut(scene_.signs());
    scene_.animate(seconds, blend, !posing());
}

void MenuScreen::draw() {
    scene_.draw();
    if (scene_.arrival() == 1 && !posing()) {
        scene_.signs().reserve(theme_.canvas().layout(), scene_.camera());
    }
    if (scene_.arrival() > 0) {
        Area safe = Area::safeArea(theme_.canvas().screen());
        const float left = 1 - scene_.arrival();
        safe.rect.corner.y += left * left * 30 * safe.unit;
        drawOverlay(safe);
    }
    if (const std::optional<std::string> footer = std::exchange(pictureFooter_, std::nullopt)) {
        const Area safe = theme_.safeArea();
        theme_.logo(safe.around({82, 78.5F}, {46, 23}));
        theme_.caption(safe.at(98, 94.5F), *footer,
                       {3.6F * safe.unit, ink::cream, kiln::Align::Right, {}, 72 * safe.unit});
        context_.media.sharer.savePicture();
    }
}

} // namespace lava
