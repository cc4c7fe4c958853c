#pragma once

#include "engine/core/frame_arena.h"
#include "engine/ui/canvas.h"
#include "engine/ui/texts.h"

namespace kiln {

/// Sentences for the player, on a panel over the game, for as long as they take to read.
class Notices {
public:
    /// In the order in which they are listed. The first and the third answer a file that was handed over.
    enum class Kind { Refusal, Error, Answer, Warning };

    /// `key` is in the string table, and `argument` fills its {0}.
    void show(std::string_view key, std::string_view argument = {}, Kind kind = Kind::Warning);
    /// For a message in the log, shows what a player needs to know of it, if anything.
    void showLogged(LogLevel level, std::string_view category, std::string_view message);
    /// What was said of the last file must not be taken for the next one's answer.
    void forgetAnswers();

    void advance(float seconds);
    void draw(Canvas& canvas, const Texts& texts, FrameArena& scratch) const;
    /// All that is shown, for the status.
    std::string describe(const Texts& texts) const;

private:
    struct Notice {
        Kind kind = Kind::Warning;
        std::string key;
        std::string argument;
    };

    std::vector<Notice> notices_;
    float secondsLeft_ = 0;
};

} // namespace kiln
