#pragma once

#include "engine/core/pool.h"
#include "engine/core/state/state_fields.h"

#include <gtest/gtest.h>

#include <cstring>
#include <set>

#if __has_builtin(__builtin_clear_padding)
#define KILN_CLEAR_PADDING(pointer) __builtin_clear_padding(pointer)
#else
#define KILN_CLEAR_PADDING(pointer) GTEST_SKIP() << "only GCC says which bytes are padding"
#endif

namespace support {

/// Finds each struct in a state whose `visit` leaves out a member, or lists one twice.
class FieldAudit {
public:
    std::set<std::string> faulty;
    int structs = 0;

    template <class Value>
    void check() {
        if constexpr (requires { typename Value::value_type; }) {
            check<typename Value::value_type>();
        } else if constexpr (requires(Value pool) { pool.find(kiln::Handle()); }) {
            check<std::remove_pointer_t<decltype(Value().find(kiln::Handle()))>>();
        } else if constexpr (std::is_class_v<Value> && !requires(Value bits) { bits.to_ullong(); }) {
            checkStruct<Value>();
        }
    }

private:
    template <class Field>
    static Field& memberOf(Field& field) {
        return field;
    }
    template <class Field>
    static Field& memberOf(kiln::BoundedField<Field>& field) {
        return field.value;
    }

    // Every byte that is not padding is set, and each listed member clears its own.
    template <class Struct>
    void checkStruct() {
        const auto object = std::make_unique<Struct>();
        const std::span bytes(reinterpret_cast<unsigned char*>(object.get()), sizeof(Struct));
        std::ranges::fill(bytes, 1);
        KILN_CLEAR_PADDING(object.get());
        bool twice = false;
        const auto clear = [&]<class Member>(Member& member) {
            const std::span own(reinterpret_cast<unsigned char*>(&member), sizeof member);
            twice = twice || own.front() == 0;
            std::ranges::fill(own, 0);
            check<Member>();
        };
        auto fields = [&](auto&&... listed) { (clear(memberOf(listed)), ...); };
        Struct::visit(*object, fields);
        structs += 1;
        if (twice || std::ranges::count(bytes, 1) > 0) {
            faulty.insert(testing::internal::GetTypeName<Struct>());
        }
    }
};

} // namespace support
