#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace kiln {

/// Names one item of a pool. It goes stale when the item is removed, even if the slot is used again.
struct Handle {
    std::uint16_t index = 0;
    /// Odd for a live item, so a default handle names nothing.
    std::uint16_t generation = 0;

    bool operator==(const Handle&) const = default;

    static void visit(auto& self, auto& fields) { fields(self.index, self.generation); }
};

/// A fixed number of slots that never allocates and copies as a plain value. Items stay where they are,
/// take the lowest free slot and are visited in slot order.
template <class T, int Capacity>
class Pool {
public:
    /// Nothing when the pool is full.
    std::optional<Handle> add(const T& item) {
        for (int index = 0; index < Capacity; ++index) {
            if (!isLive(index)) {
                items_[index] = item;
                ++generations_[index];
                return handleAt(index);
            }
        }
        return std::nullopt;
    }

    /// Where another pool had it, in place of whatever is there.
    void put(Handle handle, const T& item) {
        items_[handle.index] = item;
        generations_[handle.index] = handle.generation;
    }

    void remove(Handle handle) {
        if (contains(handle)) {
            ++generations_[handle.index];
        }
    }

    void clear() {
        forEach([this](Handle handle, const T&) { remove(handle); });
    }

    int count() const {
        int live = 0;
        forEach([&live](Handle, const T&) { ++live; });
        return live;
    }

    bool contains(Handle handle) const {
        return handle.index < Capacity && isLive(handle.index) && handleAt(handle.index) == handle;
    }
    T* find(Handle handle) { return contains(handle) ? &items_[handle.index] : nullptr; }
    const T* find(Handle handle) const { return contains(handle) ? &items_[handle.index] : nullptr; }

    /// Calls `visitor(handle, item)`, which may remove items.
    template <class Visitor>
    void forEach(Visitor visitor) {
        for (int index = 0; index < Capacity; ++index) {
            if (isLive(index)) {
                visitor(handleAt(index), items_[index]);
            }
        }
    }
    template <class Visitor>
    void forEach(Visitor visitor) const {
        for (int index = 0; index < Capacity; ++index) {
            if (isLive(index)) {
                visitor(handleAt(index), items_[index]);
            }
        }
    }

    /// See state_fields.h. What a free slot once held is no part of the state.
    static void visit(auto& self, auto& fields) {
        fields(self.generations_);
        self.forEach([&fields](Handle, auto& item) { fields(item); });
    }

private:
    bool isLive(int index) const { return generations_[index] % 2 == 1; }
    Handle handleAt(int index) const { return {static_cast<std::uint16_t>(index), generations_[index]}; }

    std::array<T, Capacity> items_{};
    std::array<std::uint16_t, Capacity> generations_{};
};

} // namespace kiln
