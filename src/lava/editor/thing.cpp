#include "lava/editor/thing.h"

#include "engine/core/fields.h"
#include "engine/core/text.h"

namespace lava {
namespace {

constexpr Dial copiesDial{Property::Copies, "copies", 1, 16, 1, 1, 1};

Dial wordDial(Property property, std::string_view field, std::span<const std::string_view> words,
              std::optional<float> fallback = {}) {
    return {.property = property,
            .field = field,
            .highest = static_cast<float>(words.size() - 1),
            .fallback = fallback,
            .words = words};
}

std::vector<Dial> groundDials(std::string_view place, std::initializer_list<Dial> own) {
    using enum Property;
    std::vector<Dial> dials = {{X, place, -40, 40}, {Y, "", -3, 12, 0.25F}, {Z, "", -40, 40}};
    dials.insert(dials.end(), own);
    dials.insert(dials.end(), {wordDial(Built, "built", fabricNames, 0),
                               copiesDial,
                               {Orbit, "orbit", -600, 600, 5, 0, 0, 20},
                               {Bob, "bob", -5, 5, 0.25F, 0, 0},
                               {BobSeconds, "", 2, 60, 1, 2, 2},
                               {Tilt, "tilt", 0, 15, 1, 0, 0},
                               {Brittle, "brittle", 0, 10, 0.5F, 0, 0, 0.3F},
                               {Drift, "drift", 0, 80, 2, 0, 0, 20},
                               {DriftSeconds, "", 0, 600, 1, 1, 1}});
    return dials;
}

std::vector<Dial> standingDials(std::initializer_list<Dial> own) {
    std::vector<Dial> dials = {{Property::X, "at", -40, 40}, {Property::Z, "", -40, 40}};
    dials.insert(dials.end(), own);
    dials.push_back(copiesDial);
    return dials;
}

/// Removes the dials of the first field, and returns them.
std::span<const Dial> takeField(std::span<const Dial>& dials) {
    std::size_t count = 1;
    while (count < dials.size() && dials[count].field.empty()) {
        count += 1;
    }
    return std::exchange(dials, dials.subspan(count)).first(count);
}

glm::vec3 readField(kiln::Fields& fields, std::span<const Dial> field) {
    constexpr kiln::Fields::Range any{-600, 600};
    const Dial& first = field.front();
    if (first.fallback && !fields.has(first.field)) {
        return {*first.fallback, field.back().fallback.value_or(0), 0};
    }
    if (field.size() > 1) {
        return field.size() == 3 ? fields.triple(first.field, any)
                                 : glm::vec3(fields.pair(first.field, any), 0);
    }
    if (!first.words.empty()) {
        return glm::vec3(static_cast<float>(fields.choice(first.field, first.words)));
    }
    const bool counts = first.property == Property::Sides || first.property == Property::Rings ||
                        first.property == Property::Copies;
    return glm::vec3(counts ? static_cast<float>(fields.integer(first.field, 0, 600))
                            : fields.number(first.field, any));
}

} // namespace

std::span<const Dial> dialsOf(ThingKind kind) {
    using enum Property;
    static const std::array<std::vector<Dial>, thingNames.size()> table = {
        groundDials("at", {{Radius, "radius", 1, 30, 0.5F, 4},
                           {Sides, "sides", 3, 24, 1, 8, 9},
                           {Rings, "rings", 0, 4, 1, 0, 0}}),
        groundDials("from", {{EndX, "to", -40, 40},
                             {EndY, "", -3, 12, 0.25F},
                             {EndZ, "", -40, 40},
                             {Width, "width", 1, 20, 0.5F, 3}}),
        groundDials("at", {{Inner, "inner", 1, 30, 0.5F, 3},
                           {Outer, "outer", 2, 30, 0.5F, 7},
                           {Sides, "sides", 4, 24, 1, 8, 8},
                           {Fall, "fall", -12, 12, 0.25F, 0, 0}}),
        groundDials("at", {{Size, "size", 1, 6, 0.25F, 2}, {Rings, "rings", 1, 5, 1, 1}}),
        standingDials({wordDial(Model, "model", propNames), {Size, "size", 0.3F, 3, 0.1F, 1, 1}}),
        standingDials({}),
        standingDials({{Reach, "reach", 2, 30, 0.5F, 5}, {Turn, "turn", -600, 600, 1, 9, {}, 4}}),
        standingDials({{Radius, "radius", 1.5F, 5, 0.5F, 3, 3}, {Every, "every", 3, 60, 1, 6, 6}}),
        standingDials({}),
        standingDials({})};
    return table[static_cast<int>(kind)];
}

Thing::Thing(ThingKind kind) : kind_(kind) {
    for (const Dial& each : dialsOf(kind)) {
        values_[static_cast<int>(each.property)] = each.initial;
    }
}

kiln::Result<Thing> Thing::parse(ThingKind kind, std::string_view text) {
    Thing thing(kind);
    kiln::Fields fields(text);
    std::optional<kiln::Error> outOfRange;
    for (std::span<const Dial> rest = dialsOf(kind); !rest.empty();) {
        const std::span<const Dial> field = takeField(rest);
        const glm::vec3 numbers = readField(fields, field);
        for (int index = 0; index < std::ssize(field); ++index) {
            if (numbers[index] < field[index].lowest || numbers[index] > field[index].highest) {
                outOfRange = {kiln::concat(field.front().field, ": ", numbers[index], " is not between ",
                                           field[index].lowest, " and ", field[index].highest)};
            }
            thing.values_[static_cast<int>(field[index].property)] = numbers[index];
        }
    }
    const kiln::Result<> valid = fields.finish();
    return !valid ? valid.error() : outOfRange ? *outOfRange : kiln::Result<Thing>(thing);
}

std::string Thing::format() const {
    std::string text;
    for (std::span<const Dial> rest = dialsOf(kind_); !rest.empty();) {
        const std::span<const Dial> field = takeField(rest);
        if (std::ranges::all_of(
                field, [this](const Dial& each) { return each.fallback == (*this)[each.property]; })) {
            continue;
        }
        text += kiln::concat(text.empty() ? "" : "  ", field.front().field);
        for (const Dial& each : field) {
            const float value = (*this)[each.property];
            text += each.words.empty() ? kiln::concat(" ", value)
                                       : kiln::concat(" ", each.words[static_cast<int>(value)]);
        }
    }
    return text;
}

const Dial* Thing::dial(Property property) const {
    const std::span<const Dial> dials = dialsOf(kind_);
    const auto found = std::ranges::find(dials, property, &Dial::property);
    return found == dials.end() ? nullptr : &*found;
}

void Thing::set(Property property, float value) {
    if (const Dial* range = dial(property)) {
        // Adding zero turns -0 into 0.
        values_[static_cast<int>(property)] =
            std::clamp(std::round(value * 1000) / 1000 + 0.0F, range->lowest, range->highest);
    }
}

void Thing::adjust(Property property, int steps) {
    const Dial* range = dial(property);
    if (range == nullptr) {
        return;
    }
    const float before = (*this)[property];
    const auto way = static_cast<float>(steps);
    float value = before + way * range->step;
    if (!range->words.empty()) {
        value = glm::mod(value, range->highest + 1);
    } else if (std::abs(value) < range->least) {
        value = before != 0 && range->fallback ? 0 : glm::sign(way) * range->least;
    }
    set(property, value);
    // The shortest time would be too short for any drift.
    if (property == Property::Drift && (before == 0) != ((*this)[property] == 0)) {
        set(Property::DriftSeconds, before == 0 ? 16 : 1);
    }
}

std::optional<Property> Thing::sizeProperty() const {
    using enum Property;
    for (const Property property : {Radius, Width, Outer, Size, Reach}) {
        if (dial(property) != nullptr) {
            return property;
        }
    }
    return std::nullopt;
}

} // namespace lava
