#include "robodash/screens/slideshow.h"

namespace robodash {
namespace {

/// After the results of the player's first run.
class OpeningScreen final : public kiln::Screen {
public:
    explicit OpeningScreen(Context& context) : context_(context), slideshow_(context, Scene::Opening) {}

    void handleInput(float) override { slideshow_.handleInput(); }

    void tick() override {
        slideshow_.tick();
        if (slideshow_.finished()) {
            context_.profile.journal.note(Scene::Opening);
            context_.profile.journal.save();
            context_.screens.go(context_.afterOpening);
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
