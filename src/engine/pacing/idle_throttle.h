#pragma once

#include <utility>

namespace kiln {

/// Draws less often while nobody is playing, which spares a laptop's battery and fan.
class IdleThrottle {
public:
    enum class Scene { Play, Menu, Still };

    /// Once a frame. `stirred` is whether there was any input. Returns whether to draw.
    bool advance(double seconds, Scene scene, bool stirred) {
        quiet_ = std::exchange(scene_, scene) != scene || stirred ? 0 : quiet_ + seconds;
        sincePicture_ += seconds;
        if (secondsUntilPicture() > slack) {
            return false;
        }
        sincePicture_ = 0;
        return true;
    }

    bool throttling() const { return period() > 0; }
    double secondsUntilPicture() const { return period() - sincePicture_; }

private:
    static constexpr double slack = 0.004;

    double period() const {
        return scene_ == Scene::Still && quiet_ > 1   ? 1.0 / 5
               : scene_ == Scene::Menu && quiet_ > 15 ? 1.0 / 30
                                                      : 0;
    }

    Scene scene_ = Scene::Play;
    double quiet_ = 0;
    double sincePicture_ = 0;
};

} // namespace kiln
