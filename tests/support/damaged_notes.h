#pragma once

#include "support/lava_player.h"

namespace support {

/// Takes a real plan and a real snapshot, changes their bytes as `damage` says (two for the place, one for
/// the value), and plays on from whichever still load, with `damage` as the machines' inputs.
class DamagedNotes {
public:
    explicit DamagedNotes(const kiln::Files& assetFiles) : room_(assetFiles), match_(describe(room_)) {
        for (int tick = 1; tick <= savedTick; ++tick) {
            match_.advance({});
            match_.confirm(tick);
        }
        snapshot_ = match_.saveAt(savedTick);
        lava::Plan plan{.seats = {lava::Plan::Sitter{}}, .match = lava::Plan::Match{1}};
        plan.takeChoices(room_.choices);
        plan_ = plan.save("");
    }

    /// Returns how many of the two loaded.
    int play(std::string_view damage) {
        static_cast<void>(lava::Wishes::load(damage));
        static_cast<void>(kiln::findCode(damage, lava::codeRules));
        const auto plan = lava::Plan::load(damaged(plan_, damage));
        if (plan) {
            lava::Party party{.fewestGolems = 2};
            plan->first.giveChoices(party);
            static_cast<void>(party.describeSession(room_.assets, 1,
                                                    plan->first.match.value_or(lava::Plan::Match{}).number));
        }
        const bool loaded = match_.load(savedTick, damaged(snapshot_, damage));
        kiln::PacketReader bytes(kiln::asBytes(damage));
        for (int tick = savedTick + 1; loaded && tick <= savedTick + 12; ++tick) {
            kiln::TickInputs inputs{0b0010};
            std::ranges::generate(inputs.inputs[1], [&bytes] { return bytes.byte(); });
            match_.advance(inputs);
            match_.confirm(tick);
        }
        return (plan ? 1 : 0) + (loaded ? 1 : 0);
    }

private:
    static constexpr int savedTick = 400;

    static lava::OnlineSessionDesc describe(LavaRoom& room) {
        room.choices.choose(lava::Mode::Crown);
        room.choices.arena = 0;
        return {room.choices.describeSession(room.assets, 1)};
    }

    static std::string damaged(std::string bytes, std::string_view damage) {
        for (kiln::PacketReader changes(kiln::asBytes(damage.substr(0, 24))); !changes.atEnd();) {
            const std::size_t place = changes.fixed(2) % bytes.size();
            bytes[place] = static_cast<char>(changes.byte());
        }
        return bytes;
    }

    LavaRoom room_;
    lava::OnlineSession match_;
    std::string snapshot_;
    std::string plan_;
};

} // namespace support
