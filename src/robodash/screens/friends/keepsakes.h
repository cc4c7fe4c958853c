#pragma once

#include "robodash/screens/context.h"

namespace robodash {

/// What can be sent on of a run that has just ended: a challenge, a picture, a clip and a ghost.
class Keepsakes {
public:
    explicit Keepsakes(Context& context);

    void copyChallenge(kiln::Sharer::Form form) const {
        context_.media.sharer.copy(form, context_.shareCode);
    }
    bool hasGhost() const { return context_.keeper.has_value(); }
    void saveGhost() const;
    void savePicture() { posing_ = true; }
    void saveClip();

    /// While a picture or a clip is being made, these three take the place of the screen's own.
    bool busy() const { return posing_ || context_.clip; }
    void handleInput();
    void tick();
    void draw();

private:
    void drawPoster() const;

    Context& context_;
    Challenge challenge_;
    int lastTick_;
    bool posing_ = false;
    /// The flashback has reached the clip's first tick.
    bool rolling_ = false;
};

} // namespace robodash
