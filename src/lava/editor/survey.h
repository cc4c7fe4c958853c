#pragma once

#include "lava/editor/blueprint.h"

namespace lava {

/// What a blueprint comes to: all of the arena that can be built, and what is wrong with it.
struct Survey {
    struct Flaw {
        ArenaFlaw::Kind kind{};
        /// Its place in the blueprint, unless the flaw is the whole arena's.
        std::optional<int> thing{};
    };

    explicit Survey(const Blueprint& blueprint);

    /// Null if the thing is sound.
    const Flaw* flawOf(int thing) const;
    bool playable() const { return flaws.empty() || flaws.front().kind == ArenaFlaw::Kind::Unreachable; }
    /// Of the highest ground over a spot, apart from one thing's own.
    std::optional<float> heightAt(glm::vec2 spot, std::optional<int> ignored = {}) const;

    Arena arena;
    /// By piece: the thing that it is a part of.
    std::vector<int> owners;
    /// Those that forbid play come first.
    std::vector<Flaw> flaws;
};

} // namespace lava
