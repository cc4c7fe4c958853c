#include "robodash/view/scenery/set_pieces.h"

#include "robodash/view/scenery/set_piece_painter.h"

namespace robodash {
namespace {

// The simulation moves the robot before it counts the tick.
Beat beatOf(const State& state) {
    return {Beat{state.tick}.earlier().clock, state.player.robot.runner.cueTicks};
}

} // namespace

SetPiecePainter::SetPiecePainter(kiln::SpriteBatch& batch, const Art& art, const Moment& moment,
                                 const Section& section, const kiln::Rect& view, Plane plane)
    : batch_(batch), art_(art), moment_(moment), section_(section), piece_(*section.setPiece), view_(view),
      plane_(plane), seconds_(moment.seconds), beat_(beatOf(moment.now)) {}

SetPiece::DeckPose SetPiecePainter::poseOf(const SetPiece::Deck& deck) const {
    SetPiece::DeckPose pose = piece_.poseOf(deck, beat_);
    // A beast that starts again does not fly back.
    if (const glm::vec2 earlier = piece_.poseOf(deck, beatOf(moment_.before)).top;
        glm::distance(earlier, pose.top) < 2) {
        pose.top = glm::mix(earlier, pose.top, moment_.blend);
    }
    return pose;
}

void SetPiecePainter::put(std::string_view name, glm::vec2 position, const Look& look) const {
    const kiln::Frame& frame = art_.zone.setPieces->frame(name);
    if (view_.grown(std::max(frame.size.x, frame.size.y)).contains(position)) {
        batch_.add({frame, position, look.scale, look.rotation, look.color});
    }
}

void SetPiecePainter::line(glm::vec2 from, glm::vec2 to, float width, glm::vec4 color) const {
    batch_.add(stretched({}, from, to, width, color));
}

void SetPiecePainter::fill(const kiln::Rect& rect, glm::vec4 top, glm::vec4 bottom) const {
    batch_.add({.position = rect.center(), .scale = rect.size, .color = top, .bottomColor = bottom});
}

// Its back wall, and the gate that comes down behind the robot.
void SetPiecePainter::shaft() const {
    constexpr glm::ivec2 tiles(6, 13);
    const glm::vec2 tile = glm::vec2(piece_.span.width, piece_.rise + 1) / glm::vec2(tiles);
    for (int index = 0; index < tiles.x * tiles.y; ++index) {
        const glm::vec2 place(index % tiles.x, index / tiles.x); // NOLINT(bugprone-integer-division)
        put("shaft.wall", piece_.span.left + (place + 0.5F) * tile - glm::vec2(0, 1),
            {.scale = tile / 2.0F * 1.01F});
    }
    const float open = 1 - kiln::progress(static_cast<float>(beat_.sinceCue), 0, 10);
    put("shaft.gate", piece_.span.left + glm::vec2(-0.3F, 4.1F * open));
}

void drawSetPiece(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Section& section,
                  const kiln::Rect& view, Plane plane) {
    // In the order of SetPiece::Kind.
    constexpr std::array painters = {&SetPiecePainter::bridge,   &SetPiecePainter::cart,
                                     &SetPiecePainter::stampede, &SetPiecePainter::windmills,
                                     &SetPiecePainter::flood,    &SetPiecePainter::bells,
                                     &SetPiecePainter::lift,     &SetPiecePainter::awnings,
                                     &SetPiecePainter::gale,     &SetPiecePainter::eye};
    constexpr float margin = 10;
    const std::optional<SetPiece>& piece = section.setPiece;
    if (piece &&
        std::abs(view.center().x - piece->span.at(0.5F).x) < (view.size.x + piece->span.width) / 2 + margin) {
        (SetPiecePainter(batch, art, moment, section, view, plane).*
         painters[static_cast<int>(piece->kind)])();
    }
}

} // namespace robodash
