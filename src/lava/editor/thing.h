#pragma once

#include "lava/sim/arena/arena_file.h"

namespace lava {

/// In the order of thingNames.
enum class ThingKind { Island, Bridge, Ring, Tiles, Prop, Geyser, Arm, Hammer, Pickup, Spawn };

/// The numbers that a thing can have. Only a bridge has an end.
enum class Property {
    X,
    Y,
    Z,
    EndX,
    EndY,
    EndZ,
    Model,
    Radius,
    Width,
    Inner,
    Outer,
    Size,
    Reach,
    Sides,
    Rings,
    Fall,
    Turn,
    Every,
    Built,
    Copies,
    Orbit,
    Bob,
    BobSeconds,
    Tilt,
    Brittle,
    Drift,
    DriftSeconds,
    Count
};

/// How one of them is written and adjusted.
struct Dial {
    Property property{};
    /// The field of the arena file that it begins; empty if it goes on with the one before.
    std::string_view field{};
    float lowest = 0;
    float highest = 0;
    float step = 1;
    /// What a new thing has.
    float initial = 0;
    /// What it is when its field is left out, if that may be.
    std::optional<float> fallback{};
    /// Values nearer to zero than this are passed over, and so is zero unless it is the fallback.
    float least = 0;
    /// For one that is written as a word.
    std::span<const std::string_view> words{};
};

std::span<const Dial> dialsOf(ThingKind kind);

/// One line of an arena file that may repeat.
class Thing {
public:
    /// As it is when new, at the origin.
    explicit Thing(ThingKind kind);
    /// Of an entry's value.
    static kiln::Result<Thing> parse(ThingKind kind, std::string_view text);
    std::string format() const;

    ThingKind kind() const { return kind_; }
    bool isGround() const { return kind_ <= ThingKind::Tiles; }
    /// Null if it has no such property.
    const Dial* dial(Property property) const;

    float operator[](Property property) const { return values_[static_cast<int>(property)]; }
    /// Within its range, and to a thousandth. One that it lacks stays zero.
    void set(Property property, float value);
    /// By this many steps. A word goes round.
    void adjust(Property property, int steps);

    int copies() const { return static_cast<int>((*this)[Property::Copies]); }
    float yawOfCopy(int copy) const {
        return kiln::tau * static_cast<float>(copy) / static_cast<float>(copies());
    }
    /// Of its first copy: where it is, and where a bridge ends.
    glm::vec3 start() const { return {(*this)[Property::X], (*this)[Property::Y], (*this)[Property::Z]}; }
    glm::vec3 end() const {
        return {(*this)[Property::EndX], (*this)[Property::EndY], (*this)[Property::EndZ]};
    }
    glm::vec3 middle() const { return kind_ == ThingKind::Bridge ? (start() + end()) / 2.0F : start(); }
    /// The one that makes it larger, if any.
    std::optional<Property> sizeProperty() const;

    bool operator==(const Thing&) const = default;

private:
    ThingKind kind_;
    std::array<float, static_cast<int>(Property::Count)> values_{};
};

} // namespace lava
