#include "lava/match/seating.h"

#include "engine/core/hash.h"

namespace lava {
namespace {

using Absence = Seat::Absence;

bool isInDoubt(const Seat& seat) {
    return seat.absence == Absence::Lost || seat.absence == Absence::Returned;
}

void followPad(Seat& seat, const kiln::Input& input) {
    if (seat.kind != SeatKind::Gamepad || !seat.device) {
        return;
    }
    if (const kiln::Pad* pad = input.findPad(*seat.device)) {
        // While it may be the wrong pad, the seat remembers the right one.
        seat.pad = seat.absence == Absence::None ? PadIdentity::of(pad->raw()) : seat.pad;
    } else {
        seat.device.reset();
        seat.absence = Absence::Lost;
    }
}

Seat* seatFor(std::span<Seat> seats, const kiln::Pad& pad, bool asks) {
    const PadIdentity identity = PadIdentity::of(pad.raw());
    const auto claim = [&](const Seat& seat) {
        if (seat.kind != SeatKind::Gamepad || seat.device || (seat.lostItsPad() && !asks)) {
            return 0;
        }
        return seat.pad.model != identity.model ? 1 : seat.pad.port != identity.port ? 2 : 3;
    };
    const auto best = std::ranges::max_element(seats, {}, claim);
    return claim(*best) > 0 ? &*best : nullptr;
}

bool changeSeat(std::span<Seat> seats, std::size_t from) {
    for (std::size_t step = 1; step < seats.size(); ++step) {
        if (Seat& next = seats[(from + step) % seats.size()]; isInDoubt(next)) {
            std::swap(seats[from].device, next.device);
            std::swap(seats[from].absence, next.absence);
            return true;
        }
    }
    return false;
}

} // namespace

PadIdentity PadIdentity::of(const kiln::RawPad& pad) {
    return {kiln::Hasher().add(pad.name, pad.vendor, pad.product).value(), pad.port};
}

bool seatPads(std::span<Seat> seats, const kiln::Input& input) {
    for (Seat& seat : seats) {
        followPad(seat, input);
    }
    bool pressUsed = false;
    for (const kiln::Pad& pad : input.pads()) {
        const bool asks =
            pad.freshlyPressed(kiln::PadButton::South) || pad.freshlyPressed(kiln::PadButton::Start);
        const auto own = std::ranges::find(seats, std::optional(pad.device()), &Seat::device);
        if (own != seats.end()) {
            pressUsed |= own->absence == Absence::Returned && pad.freshlyPressed(changeSeatButton) &&
                         changeSeat(seats, own - seats.begin());
        } else if (Seat* seat = seatFor(seats, pad, asks)) {
            seat->device = pad.device();
            seat->absence = seat->absence == Absence::Lost ? Absence::Returned : Absence::None;
            pressUsed |= asks;
        }
    }
    return pressUsed;
}

bool mayChangeSeats(std::span<const Seat> seats) {
    return std::ranges::count(seats, Absence::Returned, &Seat::absence) > 0 &&
           std::ranges::count_if(seats, isInDoubt) > 1;
}

} // namespace lava
