#include "robodash/view/scenery/signs.h"

namespace robodash {

void drawLesson(const Theme& theme, Lesson lesson, glm::vec2 center, float metre) {
    struct Board {
        std::string_view words;
        std::string_view action;
    };
    constexpr auto boards = std::to_array<Board>({{"sign.move", "move"},
                                                  {"sign.jump", "jump"},
                                                  {"sign.high_jump", "jump"},
                                                  {"sign.dash", "dash"},
                                                  {"sign.left_arm", "left_arm"},
                                                  {"sign.right_arm", "right_arm"},
                                                  {"sign.storm", ""},
                                                  {"sign.wreck", "dash"}});
    const Board& board = boards[static_cast<int>(lesson)];
    const glm::vec2 below = center + glm::vec2(0, 0.42F * metre);
    theme.canvas().text(center - glm::vec2(0, 0.5F * metre), theme.say(board.words),
                        {.height = 0.66F * metre, .color = ink::gold, .maxWidth = 3.9F * metre});
    if (board.action.empty()) {
        theme.icon("icon.storm", below - glm::vec2(0.6F * metre, 0), metre);
        theme.icon("icon.dash", below + glm::vec2(0.6F * metre, 0), 0.8F * metre);
    } else {
        theme.prompt(board.action, below, 0.8F * metre, false, 3.9F * metre);
    }
}

} // namespace robodash
