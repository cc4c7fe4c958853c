#pragma once

// One list of a state's fields serves for hashing it, saving it and loading it. Each struct in a state has
//
//     static void visit(auto& self, auto& fields) { fields(self.alive, bounded(self.seat, 0, 3)); }
//
// where `self` is const unless it is being loaded.

#include <glm/detail/qualifier.hpp>

#include <array>
#include <bitset>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

namespace kiln {

struct FieldRange {
    /// Far enough from what an int can hold that counting on from either end is safe.
    static constexpr std::int64_t usual = 1 << 30;

    std::int64_t lowest = -usual;
    std::int64_t highest = usual;
};

template <class Value>
struct BoundedField {
    Value& value;
    FieldRange range;
};

/// For an enum or an index, or an array or an optional of them. Loading refuses any other value.
template <class Value, class Limit>
BoundedField<Value> bounded(Value& value, Limit lowest, Limit highest) {
    return {value, {static_cast<std::int64_t>(lowest), static_cast<std::int64_t>(highest)}};
}
template <class Value, class Limit>
BoundedField<Value> upTo(Value& value, Limit highest) {
    return bounded(value, Limit{}, highest);
}

/// Takes a state apart into whole numbers and floats. The archive has `std::int64_t whole(std::int64_t,
/// FieldRange)` and `float real(float)`, and what they return is stored unless the state is const.
template <class Archive>
class FieldWalker {
public:
    explicit FieldWalker(Archive& archive) : archive_(archive) {}

    template <class... Fields>
    void operator()(Fields&&... fields) {
        (walk(fields, nullptr), ...);
    }

private:
    template <class Value>
    static void store(Value& value, std::remove_const_t<Value> loaded) {
        if constexpr (!std::is_const_v<Value>) {
            value = loaded;
        }
    }

    template <class Whole>
    static constexpr FieldRange rangeOf(std::nullptr_t) {
        static_assert(!std::is_enum_v<Whole>, "an enum needs bounded() or upTo()");
        if constexpr (sizeof(Whole) == sizeof(std::int64_t)) {
            return {INT64_MIN, INT64_MAX};
        } else if constexpr (sizeof(Whole) < sizeof(int)) {
            return {std::numeric_limits<Whole>::min(), std::numeric_limits<Whole>::max()};
        } else {
            return {.lowest = std::is_signed_v<Whole> ? -FieldRange::usual : 0};
        }
    }
    template <class>
    static constexpr FieldRange rangeOf(FieldRange given) {
        return given;
    }

    template <class Value>
    void walk(BoundedField<Value> field, std::nullptr_t) {
        walk(field.value, field.range);
    }

    template <class Value, class Range>
    void walk(Value& value, Range range) {
        using Plain = std::remove_const_t<Value>;
        if constexpr (std::is_same_v<Plain, float>) {
            store(value, archive_.real(value));
        } else if constexpr (std::is_integral_v<Plain> || std::is_enum_v<Plain>) {
            store(value, static_cast<Plain>(
                             archive_.whole(static_cast<std::int64_t>(value), rangeOf<Plain>(range))));
        } else if constexpr (requires { value.has_value(); }) {
            walkOptional(value, range);
        } else if constexpr (requires { value.to_ullong(); }) {
            const auto bits = static_cast<std::int64_t>(value.to_ullong());
            store(value, static_cast<std::uint64_t>(archive_.whole(bits, rangeOf<std::int64_t>(nullptr))));
        } else if constexpr (requires { Plain::length(); }) {
            for (glm::length_t axis = 0; axis < Plain::length(); ++axis) {
                walk(value[axis], range);
            }
        } else if constexpr (requires { value.begin(); }) {
            for (auto& item : value) {
                walk(item, range);
            }
        } else {
            Plain::visit(value, *this);
        }
    }

    template <class Optional, class Range>
    void walkOptional(Optional& value, Range range) {
        [[maybe_unused]] const bool present = archive_.whole(value ? 1 : 0, {0, 1}) == 1;
        if constexpr (!std::is_const_v<Optional>) {
            value = present ? Optional(typename Optional::value_type{}) : std::nullopt;
        }
        if (value) {
            walk(*value, range);
        }
    }

    Archive& archive_;
};

} // namespace kiln
