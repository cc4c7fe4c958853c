#pragma once

#include "support/ordeal.h"
#include "support/toy_game.h"

/// A member of a room, its leader or not, sends the input's datagrams among its own in the middle of a match.
/// Each is a byte for where and when it goes, one for its length, and what follows its head.
inline void fuzzPackets(std::string_view text) {
    constexpr int machines = 3;
    const support::ToyPlayer::Rules rules{.machines = machines};
    // None, and those of a beacon, a note and a packet of this match.
    const std::array<std::string_view, 4> heads = {"", std::string_view("\0\0\7\0\0\0\0\0\0\0", 10),
                                                   std::string_view("\0\1", 2),
                                                   std::string_view("\0\2\1\0\1\0", 6)};
    support::Lan<support::ToyPlayer> lan;
    lan.internet.secondsToLink = 0;
    for (int count = 0; count < machines; ++count) {
        lan.add(rules);
    }
    lan.run(0.25);
    kiln::PacketReader input(kiln::asBytes(text));
    const int sender = input.byte() % 2;
    while (!input.atEnd() && lan.internet.transports.size() == machines) {
        const int how = input.byte();
        kiln::PacketWriter packet;
        packet.append(kiln::asBytes(heads[how % 4]));
        for (int length = input.byte(); length > 0 && !input.atEnd(); --length) {
            packet.byte(input.byte());
        }
        const int victim = (sender + 1 + how / 4 % 2) % machines;
        lan.internet.transports[sender]->send(lan.internet.transports[victim]->self(), packet.bytes());
        lan.run(how / 8 % 4 * 0.01);
    }
    lan.run(0.1);
    // A follower cannot put the leader out of its own room.
    KILN_ASSERT(sender == 0 || (lan[0].player->room.inside() && lan[0].player->leads()));
}
