#include "robodash/screens/slideshow.h"

#include "engine/core/fixed_step.h"
#include "engine/gfx/gpu_assets.h"

namespace robodash {
namespace {

constexpr int ticksPerSlide = kiln::toTicks(7);
constexpr float slideFadeTicks = 20;
constexpr glm::vec2 skipPlace{92, 6};

} // namespace

Slideshow::Slideshow(Context& context, Scene scene)
    : context_(context), name_(sceneNames[static_cast<int>(scene)]),
      slides_(scene == Scene::Opening ? 5 : 2) {
    turnTo(0);
}

void Slideshow::turnTo(int slide) {
    slide_ = slide;
    ticks_ = 0;
    picture_.reset();
    loadPicture();
}

// A page may still be downloading it, and shows the words alone until then.
void Slideshow::loadPicture() {
    if (kiln::AssetCache& assets = context_.services.assets; !finished() && !picture_ && assets.complete()) {
        const std::string path = kiln::concat("assets/robodash/story/", name_, "_", slide_ + 1, ".svg");
        picture_ = assets.get(path, kiln::textureKind(context_.services.media->device));
        assets.forget(path);
    }
}

void Slideshow::handleInput() {
    const kiln::Rect skip = context_.theme.safeArea().around(skipPlace, {40, 14});
    for (const kiln::MenuInput& device : context_.input.menuInputs()) {
        if (device.pause || (device.click && skip.contains(device.pointer))) {
            context_.input.usePresses();
            return turnTo(slides_);
        }
        // A jump or a shot that was meant for the game does not turn the first page.
        if ((device.confirm || device.click) && ticks_ > 2 * static_cast<int>(slideFadeTicks)) {
            context_.sounds.playPage();
            return turnTo(slide_ + 1);
        }
    }
}

void Slideshow::tick() {
    loadPicture();
    if (++ticks_ >= ticksPerSlide) {
        turnTo(slide_ + 1);
    }
}

void Slideshow::draw() const {
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    const auto ticks = static_cast<float>(ticks_);
    const float shown = kiln::progress(std::min(ticks, ticksPerSlide - ticks), 0, slideFadeTicks);
    const kiln::Rect frame{safe.at(0, 0), safe.at(100, 100) - safe.at(0, 0)};
    theme.dim(1);
    if (finished()) {
        return;
    }
    if (picture_) {
        theme.canvas().image(**picture_, frame,
                             {.color = kiln::faded(ink::white, shown),
                              .region = kiln::Rect{.size = {1, 1}}.grown(-0.03F * ticks / ticksPerSlide)});
    }
    theme.canvas().gradient({frame.at(0, 0.72F), frame.size * glm::vec2(1, 0.28F)}, kiln::faded(ink::dark, 0),
                            ink::dark);
    theme.canvas().paragraph(safe.at(50, 86), theme.say(Name(name_, ".", slide_ + 1)),
                             {.height = 4.6F * safe.unit,
                              .color = kiln::faded(ink::cream, shown),
                              .outline = kiln::faded(ink::dark, shown),
                              .maxWidth = 140 * safe.unit,
                              .maxHeight = 12 * safe.unit});
    for (int slide = 0; slide < slides_; ++slide) {
        const glm::vec2 dot(50 + static_cast<float>(2 * slide + 1 - slides_), 97.5F);
        theme.canvas().box(safe.around(dot, glm::vec2(1.4F)),
                           {slide == slide_ ? ink::hero : ink::slate, 0.7F * safe.unit});
    }
    theme.prompt("skip", safe.at(skipPlace.x - 8.5F, skipPlace.y), 4 * safe.unit, true);
    theme.label(safe.at(skipPlace.x - 3.5F, skipPlace.y), theme.say("story.skip"),
                {4 * safe.unit, ink::cream, kiln::Align::Left, {}, 19 * safe.unit});
    theme.prompt("next", safe.at(94.5F, 94), 4 * safe.unit, true);
}

} // namespace robodash
