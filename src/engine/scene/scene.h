#pragma once

#include "engine/core/pool.h"

#include <array>
#include <optional>
#include <tuple>

namespace kiln {

/// A game object is only an id. What it is and does comes from the components it has.
using ObjectId = Handle;

/// Up to `Capacity` objects, each with any of the listed component types. It never allocates.
template <int Capacity, class... Components>
class Scene {
public:
    /// Nothing when the scene is full.
    template <class... Parts>
    std::optional<ObjectId> create(const Parts&... parts) {
        const std::optional<ObjectId> id = objects_.add({});
        if (id) {
            (slot<Components>(*id).reset(), ...);
            (slot<Parts>(*id).emplace(parts), ...);
        }
        return id;
    }

    void destroy(ObjectId id) { objects_.remove(id); }
    void clear() { objects_.clear(); }

    /// Null when the object is gone or lacks the component.
    template <class Component>
    Component* find(ObjectId id) {
        return objects_.contains(id) && slot<Component>(id) ? &*slot<Component>(id) : nullptr;
    }

    /// Calls `visit(id, parts...)` for each object that has all of `Parts`. It may destroy objects.
    template <class... Parts, class Visitor>
    void forEach(Visitor visit) {
        objects_.forEach([&](ObjectId id, const Object&) {
            if ((slot<Parts>(id) && ...)) {
                visit(id, *slot<Parts>(id)...);
            }
        });
    }

private:
    struct Object {};
    template <class Component>
    using Column = std::array<std::optional<Component>, Capacity>;

    template <class Component>
    std::optional<Component>& slot(ObjectId id) {
        return std::get<Column<Component>>(columns_)[id.index];
    }

    Pool<Object, Capacity> objects_;
    std::tuple<Column<Components>...> columns_;
};

} // namespace kiln
