#pragma once

#include "engine/ui/area.h"
#include "engine/ui/canvas.h"
#include "engine/ui/menu.h"

#include <functional>

namespace kiln {

/// The colours of the menus that the engine draws for a game.
struct Skin {
    glm::vec4 backdrop = rgb(0x1A1A24);
    glm::vec4 row = rgb(0x444458);
    glm::vec4 focus = rgb(0xFFFFFF);
    glm::vec4 text = rgb(0xF0F0F0);
};

/// A heading over a column of buttons and settings, with a line of help under it.
struct ListPage {
    struct Row {
        std::string label;
        std::string value;
        /// Given 1 when it is chosen, or -1 or 1 if it is adjustable.
        std::function<void(int step)> act;
        bool adjustable = false;
    };

    std::string heading;
    std::vector<Row> rows;
    std::string note;
};

/// Over the whole screen. It also tells the menu where each row is.
void drawListPage(Canvas& canvas, const Skin& skin, const ListPage& page, Menu& menu);

} // namespace kiln
