// What each set piece is made of, on the footholds of set_piece_motifs.cpp.

#include "engine/core/fixed_step.h"
#include "robodash/gen/furnisher.h"

namespace robodash {

SetPiece& Furnisher::beginSetPiece(SetPiece::Kind kind) {
    const glm::vec2 near = footholds_.front().to;
    const glm::vec2 far = footholds_.back().from;
    SetPiece& piece = section_.setPiece.emplace(SetPiece{kind, {near, far.x - near.x}});
    if (piece.isShaft()) {
        constexpr float doorway = 4.5F;
        piece.rise = far.y - near.y;
        section_.masses.push_back(
            {{{near.x - 2, far.y + 3, near.y + doorway}, {near.x, far.y + 3, near.y + doorway}}});
    }
    prop(PropKind::Chest, footholds_.back().at(0.7F));
    return piece;
}

// The planks drop one after another, slower than any robot runs. The cracked ones drop ahead of it.
void Furnisher::bridge() {
    constexpr float collapseSpeed = 7;
    constexpr float crackSpeed = 12;
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Bridge);
    const std::array firstCracked = {6 + random_.below(2), 13 + random_.below(2), 20 + random_.below(2)};
    for (const Foothold& plank : inner()) {
        const auto index = static_cast<int>(piece.decks.size());
        const auto gap = std::ranges::find_if(
            firstCracked, [index](int first) { return index == first || index == first + 1; });
        const bool cracked = gap != firstCracked.end();
        const float along = plank.width() * static_cast<float>(cracked ? *gap : index);
        const float seconds = cracked ? (along - 5) / crackSpeed : 0.9F + along / collapseSpeed;
        piece.decks.push_back({plank.at(0.5F), plank.width(), kiln::toTicks(seconds), cracked});
        if (cracked && index == *gap) {
            builder_.addScrapArc(plank.from - glm::vec2(1, 0), plank.from + glm::vec2(5, 0), 2.2F, 5);
        }
    }
}

// A buffer is jumped, and a signal is passed under.
void Furnisher::cart() {
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Cart);
    for (std::size_t index = 1; index + 1 < footholds_.size(); ++index) {
        const Foothold& foothold = footholds_[index];
        const glm::vec2 middle = foothold.at(0.5F);
        if (const glm::vec2 last = footholds_[index - 1].to; foothold.from.x > last.x + 1) {
            builder_.addScrapArc(last - glm::vec2(2, 0), foothold.from + glm::vec2(2, 0), 2.6F, 5);
        } else if (foothold.width() > cartStraight - 1) {
            const bool signal = piece.obstacles.size() == 1;
            piece.obstacles.push_back(signal ? kiln::Rect{middle + glm::vec2(-2, 2.3F), {4, 2}}
                                             : kiln::Rect{middle - glm::vec2(0.7F, 0), {1.4F, 1.3F}});
            builder_.addScrapArc(middle - glm::vec2(4.5F, 0), middle + glm::vec2(4.5F, 0), signal ? 0 : 2.8F,
                                 5);
        }
    }
}

// One beast, two and three, with room to land between them.
void Furnisher::stampede() {
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Stampede);
    const Foothold& lane = footholds_[1];
    piece.span.left = lane.from;
    const glm::vec2 home = lane.to + SetPiece::beastSize;
    for (const int lap : {0, SetPiece::period}) {
        for (const int lead : {0, 105, 129, 225, 249, 273}) {
            piece.decks.push_back({home, SetPiece::beastSize.x, lap + lead});
        }
    }
    for (const float share : {0.15F, 0.4F, 0.65F}) {
        builder_.addScrapArc(lane.at(share) + glm::vec2(0, 2), lane.at(share + 0.15F) + glm::vec2(0, 2), 1.2F,
                             4);
    }
}

void Furnisher::windmills() {
    constexpr int pallets = 4;
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Windmills);
    bool contrary = false;
    for (const Foothold& top : inner()) {
        for (int pallet = 0; pallet < pallets; ++pallet) {
            piece.decks.push_back({top.from - glm::vec2(0, SetPiece::millRadius), 2.8F,
                                   pallet * SetPiece::period / pallets, contrary});
        }
        builder_.addScrapArc(top.from - glm::vec2(2.2F, 0.5F), top.from + glm::vec2(2.2F, -0.5F), 0.8F, 4);
        contrary = !contrary;
    }
}

void Furnisher::flood() {
    beginSetPiece(SetPiece::Kind::Flood);
    for (const Foothold& girder : inner().subspan(1)) {
        builder_.addScrapArc(girder.from, girder.to, 0, 2);
    }
}

// Every other step belongs to the other bell.
void Furnisher::bells() {
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Bells);
    for (const Foothold& step : inner()) {
        const int lead = piece.decks.size() % 2 == 0 ? 0 : SetPiece::bellPeriod / 2;
        piece.decks.push_back({step.at(0.5F), step.width(), lead});
        builder_.addScrapArc(step.from, step.to, 0, 2);
    }
}

// Fliers wait along the shaft, on one side and then the other.
void Furnisher::lift() {
    constexpr int waves = 6;
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Lift);
    piece.decks.push_back({piece.span.at(0.5F), piece.span.width});
    for (int wave = 0; wave < waves; ++wave) {
        const glm::vec2 up(0, 9 + 3.2F * static_cast<float>(wave));
        const bool left = wave % 2 == 0;
        const Behaviour behaviour = wave % 3 == 1 ? Behaviour::Fly : Behaviour::Swarm;
        section_.enemies.push_back(
            {rollEnemy(random_, behaviour, section_.number), piece.span.at(left ? 0.15F : 0.85F) + up});
        section_.drones.push_back(piece.span.at(left ? 0.7F : 0.3F) + up - glm::vec2(0, 3));
    }
}

void Furnisher::awnings() {
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Awnings);
    for (const Foothold& awning : inner()) {
        piece.decks.push_back({awning.at(0.5F), awning.width()});
        builder_.addScrapArc(awning.to + glm::vec2(-0.5F, 3), awning.to + glm::vec2(3.5F, 3), 1, 3);
    }
}

void Furnisher::gale() {
    constexpr glm::vec2 wall(2.2F, 12);
    constexpr float opening = 4.8F;
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Gale);
    for (std::size_t index = 3; index + 1 < footholds_.size(); index += 3) {
        const Foothold& gap = footholds_[index];
        const glm::vec2 middle = gap.from + glm::vec2(0, 0.75F);
        for (const float side : {-1.0F, 1.0F}) {
            piece.obstacles.push_back(
                kiln::Rect::around(middle + glm::vec2(0, side * (opening + wall.y) / 2), wall));
        }
        builder_.addScrapArc(gap.from - glm::vec2(2.5F, 0), gap.from + glm::vec2(2.5F, 0), 0, 4);
    }
}

// The scrap and the drones lie in the open, and a dash through one may reach the shelter after next.
void Furnisher::eye() {
    constexpr float spacing = 13;
    SetPiece& piece = beginSetPiece(SetPiece::Kind::Eye);
    piece.span.left = footholds_[1].from;
    for (int shelter = 0; shelter < 4; ++shelter) {
        const glm::vec2 left = piece.span.left + glm::vec2(8.5F + spacing * static_cast<float>(shelter), 0);
        piece.shelters.push_back({left, 4});
        builder_.addScrapArc(left - glm::vec2(8, 0), left - glm::vec2(4, 0), 0, 3);
        addDrone(left - glm::vec2(3, 0));
    }
}

} // namespace robodash
