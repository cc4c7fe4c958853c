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
    void fork();
    void gorge();
    void seeSaw();
    void arena();
    void trial();
    void rest();

    // zone_furnish.cpp
    void gauntlet();
    void shrine();
    void lair();
    void barn();
    void ziggurat();
    void cloister();
    void underpass();

private:
    static constexpr float crateSide = 1.22F;
    static constexpr float blockHeight = 1.12F;

    /// An upper road on posts, with scrap along it and a sentry at its end.
    void addSlab(const Span& top);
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
