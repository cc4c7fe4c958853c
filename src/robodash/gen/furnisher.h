#pragma once

// Private to robodash/gen.

#include "robodash/gen/builder.h"

namespace robodash {

/// Builds on one stretch. Nothing solid that it adds comes within a jump's height of the route.
class Furnisher {
public:
    Furnisher(Builder& builder, const Stretch& stretch)
        : builder_(builder), section_(builder.section), random_(builder.random),
          footholds_(builder.route.of(stretch)) {}

    // furnish.cpp
    void shop();
    void lessons();
    void openGround();
    void tower();
    void chute();
    void ferry();
    void highRoad();
    void gorge();
    void seeSaw();
    void arena();
    void trial();
    void rest();

    // loop_furnish.cpp
    void porch();
    void sprint();
    void surge();
    void droneLine();
    void prize();

    // zone_furnish.cpp
    void gauntlet();
    void shrine();
    void lair();
    void barn();
    void ziggurat();
    void cloister();
    void underpass();

    // set_piece_furnish.cpp
    void bridge();
    void cart();
    void stampede();
    void windmills();
    void flood();
    void bells();
    void lift();
    void awnings();
    void gale();
    void eye();

private:
    static constexpr float crateSide = 1.22F;
    static constexpr float blockHeight = 1.12F;

    /// An upper road on posts, with scrap along it and a sentry at its end.
    void addSlab(const Span& top);
    /// With a chest on the far bank, and a shaft's wall.
    SetPiece& beginSetPiece(SetPiece::Kind kind);
    /// All but the first foothold and the last.
    std::span<const Foothold> inner() const { return footholds_.subspan(1, footholds_.size() - 2); }
    void addDrone(glm::vec2 ground) { section_.drones.push_back(ground + glm::vec2(0, droneHeight)); }
    void prop(PropKind kind, glm::vec2 base) { section_.props.push_back({kind, base}); }
    void stack(PropKind kind, glm::vec2 base, int count, float height) {
        for (int level = 0; level < count; ++level) {
            prop(kind, base + glm::vec2(0, height * static_cast<float>(level)));
        }
    }
    void post(Post::Kind kind, glm::vec2 position, bool urgent = false) {
        builder_.posts.push_back({kind, position, urgent});
    }

    Builder& builder_;
    Section& section_;
    kiln::Random& random_;
    std::span<const Foothold> footholds_;
};

} // namespace robodash
