#pragma once

// Private to robodash/view/scenery.

#include "robodash/view/scenery/set_pieces.h"

namespace robodash {

/// Draws one plane of a set piece, from its zone's sheet.
class SetPiecePainter {
public:
    SetPiecePainter(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Section& section,
                    const kiln::Rect& view, Plane plane);

    // lowland_set_pieces.cpp
    void bridge() const;
    void cart() const;
    void stampede() const;
    void windmills() const;

    // upland_set_pieces.cpp
    void flood() const;
    void bells() const;
    void lift() const;
    void awnings() const;
    void gale() const;
    void eye() const;

    struct Look {
        glm::vec2 scale{1};
        float rotation = 0;
        glm::vec4 color{1};
    };

private:
    /// Between two ticks.
    SetPiece::DeckPose poseOf(const SetPiece::Deck& deck) const;
    void put(std::string_view name, glm::vec2 position, const Look& look) const;
    void put(std::string_view name, glm::vec2 position) const { put(name, position, Look{}); }
    void line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 color) const;
    void fill(const kiln::Rect& rect, glm::vec4 top, glm::vec4 bottom) const;
    void shaft() const;
    void track() const;

    kiln::SpriteBatch& batch_;
    const Art& art_;
    const Moment& moment_;
    const Section& section_;
    const SetPiece& piece_;
    kiln::Rect view_;
    Plane plane_;
    float seconds_;
    Beat beat_;
};

} // namespace robodash
