#include "robodash/screens/slideshow.h"

namespace robodash {
namespace {

/// Between the title and the player's first run.
class OpeningScreen final : public kiln::Screen {
public:
    explicit OpeningScreen(Context& context) : context_(context), slideshow_(context, Scene::Opening) {}

    void handleInput(float) override { slideshow_.handleInput(); }

    void tick() override {
        slideshow_.tick();
        if (slideshow_.finished()) {
            context_.journal.note(Scene::Opening);
            context_.journal.save();
            context_.screens.go(ScreenId::Play);
        }
    }

    void draw() override { slideshow_.draw(); }
    bool frozen() const override { return true; }

private:
    Context& context_;
    Slideshow slideshow_;
};

} // namespace

std::unique_ptr<kiln::Screen> createOpeningScreen(Context& context) {
    return std::make_unique<OpeningScreen>(context);
}

} // namespace robodash
