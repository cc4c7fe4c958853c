#pragma once

#include "robodash/gen/span.h"
#include "robodash/gen/zone.h"

#include <optional>
#include <vector>

namespace robodash {

/// When a set piece is looked at, in ticks.
struct Beat {
    /// For what repeats.
    int clock = 0;
    /// For what happens once. Zero until the robot has passed the cue.
    int sinceCue = 0;

    Beat earlier() const;
};

/// A stretch with rules of its own. Where its parts are follows from the beat alone, so the planner knows it.
struct SetPiece {
    /// Two to a zone, in the order of Zone.
    enum class Kind : std::uint8_t {
        // clang-format off
        Bridge, Cart, Stampede, Windmills, Flood, Bells, Lift, Awnings, Gale, Eye,
        // clang-format on
    };

    /// In ticks. Whatever repeats, a trap too, does so after this long.
    static constexpr int period = 360;
    static constexpr int bellPeriod = 120;
    static constexpr int gazePeriod = 180;
    static constexpr float millRadius = 3.4F;
    static constexpr glm::vec2 beastSize{2.6F, 1.5F};
    static constexpr float beastSpeed = 7;
    /// The gale lifts no higher above the span.
    static constexpr float galeHeight = 8;

    /// A one-way platform: a plank, a beast's back, a mill's pallet, a bell's step, the lift or an awning.
    struct Deck {
        /// The middle of its top, or the hub about which it turns.
        glm::vec2 home{};
        float width = 0;
        /// In ticks: when a plank drops, or how far anything else is ahead of the clock.
        int lead = 0;
        /// A plank that drops before its turn, or a mill that turns against the way.
        bool contrary = false;
    };

    struct DeckPose {
        /// The middle of its top.
        glm::vec2 top{};
        bool solid = true;
        /// Rises from 0 to 1 before it gives way.
        float warning = 0;
    };

    struct Gaze {
        /// Rises from 0 to 1 as the eye opens.
        float warning = 0;
        bool burns = false;
        /// Until it next begins to.
        int ticksLeft = 0;
    };

    Kind kind{};
    /// At the height of the ground on which it begins.
    Span span;
    /// The height of a shaft.
    float rise = 0;
    std::vector<Deck> decks;
    /// These hurt: the buffers and signals on the cart's track, and the gale's thunderheads.
    std::vector<kiln::Rect> obstacles;
    /// The floor that the eye cannot see.
    std::vector<Span> shelters;

    /// A gate shuts behind the robot, and the only way on is up.
    bool isShaft() const { return kind == Kind::Flood || kind == Kind::Lift; }
    /// It cannot be passed without waiting for a moment.
    bool needsTiming() const {
        using enum Kind;
        return kind == Stampede || kind == Windmills || kind == Bells || kind == Lift || kind == Eye;
    }
    /// It begins when the robot passes this.
    float cue() const;
    bool covers(float x) const { return x > span.left.x && x < span.at(1).x; }

    DeckPose poseOf(const Deck& deck, Beat beat) const;
    float floodLevel(Beat beat) const;
    static Gaze gazeAt(Beat beat);
    /// How far ahead the next place is that the eye cannot see. Zero in one.
    float wayToShelter(float x) const;
    bool harms(const kiln::Rect& body, Beat beat) const;
};

inline constexpr auto setPieceNames = std::to_array<std::string_view>(
    {"bridge", "cart", "stampede", "windmills", "flood", "bells", "lift", "awnings", "gale", "eye"});

constexpr std::string_view nameOf(SetPiece::Kind kind) {
    return setPieceNames[static_cast<int>(kind)];
}

/// The second and the third section of each zone have one.
constexpr std::optional<SetPiece::Kind> setPieceOf(int section) {
    if (beginsZone(section) || endsZone(section)) {
        return std::nullopt;
    }
    return static_cast<SetPiece::Kind>(2 * indexOf(zoneOf(section)) + section % 2);
}

} // namespace robodash
