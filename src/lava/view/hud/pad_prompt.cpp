#include "lava/view/hud/pad_prompt.h"

#include "lava/match/seating.h"

namespace lava {

bool drawPadPrompts(const kiln::Media& media, const Theme& theme, std::span<const Seat> seats,
                    float percentDown) {
    std::pmr::string waiting(media.scratch.memory());
    std::pmr::string returned(media.scratch.memory());
    int waitingCount = 0;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const bool waits = seats[seat].isPerson() && !seats[seat].device;
        if (waits || seats[seat].absence == Seat::Absence::Returned) {
            std::pmr::string& names = waits ? waiting : returned;
            names.append(names.empty() ? "" : ", ").append(theme.name(seat));
            waitingCount += waits ? 1 : 0;
        }
    }
    if (waitingCount > 0) {
        theme.prompt(
            theme.say(waitingCount > 1 ? "prompt.pads" : "prompt.pad", {waiting, theme.confirm(anyPad)}),
            percentDown);
        percentDown += percentDown > 50 ? -7.5F : 7.5F;
    }
    if (mayChangeSeats(seats)) {
        theme.prompt(theme.say("prompt.returned",
                               {returned, theme.keyCap(media.prompts.button(anyPad, changeSeatButton))}),
                     percentDown);
    }
    return waitingCount > 0 || mayChangeSeats(seats);
}

} // namespace lava
