#pragma once

#include "robodash/screens/context.h"

namespace robodash {

/// The pictures of a scene with their captions. Each gives way to the next by itself or at a press.
class Slideshow {
public:
    Slideshow(Context& context, Scene scene);

    void handleInput();
    void tick();
    void draw() const;

    bool finished() const { return slide_ >= slides_; }

private:
    void turnTo(int slide);
    void loadPicture();

    Context& context_;
    std::string_view name_;
    int slides_;
    int slide_ = 0;
    int ticks_ = 0;
    std::optional<kiln::Asset<kiln::Texture>> picture_;
};

} // namespace robodash
