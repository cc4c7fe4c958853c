#pragma once

#include "engine/app/texts.h"
#include "engine/ui/canvas.h"

namespace kiln {

/// Shows warnings over the game for a few seconds, since players never see a log.
class Notices {
public:
    /// `key` is a sentence in the string table. The detail, if any, is in English.
    void show(std::string_view key, std::string detail = {});
    void advance(float seconds);
    void draw(Canvas& canvas, const Texts& texts) const;

private:
    struct Notice {
        std::string key;
        std::string detail;
        float secondsLeft = 0;
    };

    std::vector<Notice> notices_;
};

} // namespace kiln
