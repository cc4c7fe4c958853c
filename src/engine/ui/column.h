#pragma once

#include "engine/core/math.h"

namespace kiln {

/// Stacks a menu's rows, each under the last and centred on one line.
class Column {
public:
    /// `top` is the middle of the first row's upper edge. Sizes and gaps are in `unit`s.
    Column(glm::vec2 top, float gap, float unit = 1) : pen_(top), gap_(gap), unit_(unit) {}

    Rect next(glm::vec2 size) {
        const Rect row{pen_ - glm::vec2(size.x * unit_ / 2, 0), size * unit_};
        space(size.y + gap_);
        return row;
    }
    /// On top of the gap.
    void space(float height) { pen_.y += height * unit_; }

private:
    glm::vec2 pen_;
    float gap_;
    float unit_;
};

/// The part of a row between two shares of its width.
inline Rect partOfRow(const Rect& row, float from, float to) {
    return {row.at(from, 0), row.size * glm::vec2(to - from, 1)};
}

} // namespace kiln
