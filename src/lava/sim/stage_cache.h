#pragma once

#include <algorithm>
#include <array>
#include <memory>

namespace lava {

/// What has been built for the previous, the current and the next round's arena, so that neither a new round
/// nor a rollback across its start has to wait. `Built::buildSome()` does a little of the work, and returns
/// false once none is left.
template <class Built>
class StageCache {
public:
    /// `begin()` makes one with no work done, if the arena has none. Returns false once nothing is left to
    /// do.
    template <class Begin>
    bool prepare(int arena, Begin begin) {
        return find(arena, begin)->buildSome();
    }

    /// Does whatever is left.
    template <class Begin>
    std::shared_ptr<Built> get(int arena, Begin begin) {
        while (prepare(arena, begin)) {
        }
        return find(arena, begin);
    }

    void clear() { slots_ = {}; }
    /// How many have been begun.
    int builds() const { return builds_; }

private:
    struct Slot {
        int arena = -1;
        std::shared_ptr<Built> built;
    };

    template <class Begin>
    const std::shared_ptr<Built>& find(int arena, Begin begin) {
        auto slot = std::ranges::find(slots_, arena, &Slot::arena);
        if (slot == slots_.end()) {
            *--slot = {arena, begin()};
            builds_ += 1;
        }
        std::rotate(slots_.begin(), slot, slot + 1);
        return slots_.front().built;
    }

    /// The one that was asked for last comes first.
    std::array<Slot, 3> slots_;
    int builds_ = 0;
};

} // namespace lava
