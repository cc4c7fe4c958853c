#pragma once

#include "engine/core/pool.h"
#include "engine/core/state/state_fields.h"

#include <gtest/gtest.h>

#include <set>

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

    struct Anything {
        template <class Member>
        operator Member() const&;
    };

    /// The most values that can stand between an aggregate's braces.
    template <class Struct, class... Given>
    static constexpr std::size_t countMembers() {
        if constexpr (requires { Struct{Given()..., Anything()}; }) {
            return countMembers<Struct, Given..., Anything>();
        } else {
            return sizeof...(Given);
        }
    }

    template <class Struct>
    void checkStruct() {
        const auto object = std::make_unique<Struct>();
        std::set<const void*> listed;
        std::size_t bytes = 0;
        bool twice = false;
        const auto note = [&]<class Member>(Member& member) {
            twice = !listed.insert(&member).second || twice;
            bytes += sizeof member;
            check<Member>();
        };
        auto fields = [&](auto&&... each) { (note(memberOf(each)), ...); };
        Struct::visit(*object, fields);
        structs += 1;
        // Private members cannot be counted, so such a class must have no padding to hide one in.
        const bool whole =
            std::is_aggregate_v<Struct> ? listed.size() == countMembers<Struct>() : bytes == sizeof(Struct);
        if (twice || !whole) {
            faulty.insert(testing::internal::GetTypeName<Struct>());
        }
    }
};

} // namespace support
