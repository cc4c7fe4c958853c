#pragma once

#include "lava/progress/progress.h"
#include "lava/view/hud/theme.h"
#include "lava/view/sound/sounds.h"

namespace lava {

std::string_view nameOf(const Theme& theme, Cosmetic cosmetic);

/// A prize, the feat that earns it, and a bar of how much of that has been done.
void drawUnlockProgress(const Theme& theme, const kiln::Rect& card, const Unlock& unlock, int done,
                        std::string_view heading);

/// On a results screen: each prize that has just been earned in turn, and then the next within reach.
class UnlockCard {
public:
    UnlockCard(Progress& progress, Sounds& sounds);

    void tick();
    void draw(const Theme& theme, const kiln::Rect& card) const;

private:
    Sounds& sounds_;
    std::vector<Cosmetic> fresh_;
    const Unlock* next_;
    int done_;
    int ticks_ = 0;
};

} // namespace lava
