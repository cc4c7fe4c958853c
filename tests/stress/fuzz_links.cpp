// The libFuzzer targets for what peers and trackers send below the game. KILN_FUZZ names the one to run.

#include "engine/signalling/peer_link.h"
#include "engine/signalling/sdp.h"
#include "engine/signalling/servers.h"
#include "engine/signalling/tracker_transport.h"
#include "platform/desktop_network/sctp.h"
#include "support/fake_webrtc.h"

#include <cstdlib>

namespace {

constexpr std::string_view separator = "\xFF\xFE";

std::vector<std::uint8_t> toBytes(std::string_view text) {
    return {text.begin(), text.end()};
}

/// Each part is a packet, after a byte that says how to mend its header and what else happens.
void fuzzSctp(std::string_view input) {
    const auto sctp =
        std::make_unique<kiln::Sctp>(kiln::SctpSecrets{.tag = 1, .firstTsn = 0xFFFF'FFF0},
                                     [](kiln::Sctp::Bytes sent) { KILN_ASSERT(sent.size() <= 1160); });
    for (double now = 0; !input.empty(); now += 0.03) {
        const int choices = static_cast<std::uint8_t>(input[0]);
        input.remove_prefix(1);
        std::vector<std::uint8_t> packet = toBytes(kiln::takeUntil(input, separator));
        if ((choices & 1) == 0) {
            const auto tag = static_cast<std::uint8_t>(choices >> 1 & 1);
            packet.insert(packet.begin(), {0x13, 0x88, 0x13, 0x88, 0, 0, 0, tag, 0, 0, 0, 0});
            const std::uint32_t checksum = kiln::Sctp::checksum(packet);
            for (int index = 0; index < 4; ++index) {
                packet[8 + index] = static_cast<std::uint8_t>(checksum >> (24 - 8 * index));
            }
        }
        sctp->receivePacket(packet);
        sctp->poll(now);
        for (int count = 0; count < choices >> 5; ++count) {
            sctp->send(packet);
        }
        if ((choices & 4) == 0) {
            KILN_ASSERT(sctp->receive().size() <= kiln::PeerConnection::maxMessageBytes);
        }
    }
}

/// Each part is a signal from a peer who has the code, and then a datagram from it.
void fuzzLink(std::string_view input) {
    support::FakeInternet internet;
    support::FakeWebRtc webRtc(internet, 0);
    kiln::PeerLink link(webRtc, 2, input.size() % 2 == 0 ? 1 : 3, 0);
    std::uint32_t sequence = 0;
    for (double now = 0; !input.empty(); now += 1.5) {
        const std::string_view part = kiln::takeUntil(input, separator);
        if (const std::optional<kiln::Signal> signal = kiln::readSignal(part)) {
            KILN_ASSERT(kiln::readSignal(kiln::writeSignal(*signal)) == signal);
            KILN_ASSERT(!signal->description || kiln::readSdp(kiln::writeSdp(*signal->description, true)));
            link.hear(*signal, now);
        }
        link.poll(++sequence, now);
        for (const auto& [user, connection] : internet.connections) {
            connection->inbox.push_back(toBytes(part));
        }
        link.receive(now);
        KILN_ASSERT(internet.connections.size() <= 1);
    }
}

/// A tracker sends the input as it is, and sealed, to a transport that lives on from input to input.
void fuzzTransport(std::string_view input) {
    static const kiln::Log quiet([](kiln::LogLevel, std::string_view, std::string_view) {});
    static const kiln::RoomKey key("the code");
    static support::FakeInternet internet;
    static kiln::TrackerTransport transport({std::make_unique<support::FakeWebRtc>(internet, 0)}, key,
                                            "ws://a", quiet);
    static double now = 0;
    support::FakeTracker& tracker = internet.trackers["ws://a"];
    tracker.tellAll(std::string(input));
    tracker.tellAll(R"("sdp":")" + key.seal(input));
    tracker.seen.clear();
    transport.poll(now += 0.0005);
    KILN_ASSERT(transport.peers().empty());
}

void fuzzSignalling(std::string_view input) {
    static_cast<void>(kiln::parseServers(input));
    fuzzLink(input);
    fuzzTransport(input);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const auto target = std::map<std::string, void (*)(std::string_view)>{
        {"sctp", fuzzSctp},
        {"signalling",
         fuzzSignalling}}.at(std::getenv("KILN_FUZZ"));
    target({bytes, size});
    return 0;
}
