#pragma once

#include "engine/ui/canvas.h"

namespace kiln {

/// Shows warnings over the game for a few seconds, since players never see a log.
class Notices {
public:
    void add(std::string_view message);
    void advance(float seconds);
    void draw(Canvas& canvas) const;

private:
    struct Notice {
        std::string message;
        float secondsLeft = 0;
    };

    std::vector<Notice> notices_;
};

} // namespace kiln
