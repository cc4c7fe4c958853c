#include "engine/core/random.h"
#include "engine/core/text.h"
#include "engine/signalling/sdp.h"
#include "engine/signalling/servers.h"
#include "engine/signalling/signal.h"
#include "engine/signalling/tracker.h"
#include "platform/common/folder_files.h"

#include <gmock/gmock.h>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Servers, AreReadHoweverTheListWasSaved) {
    for (const char* text : {
             "wss://a.org/announce,stun:b.org,turn:me:p@ss@[::1]:80?transport=tcp",
             "\xEF\xBB\xBF# Ours\r\nWSS://a.org/announce  # the first\r\n\r\n STUN:B.org:3478 "
             ",\r\nturn://me:p@ss@[::1]:80?transport=TCP",
             "wss://a.org/announce, "
             "wss://a.org/announce,\xC2\xA0stun:b.org\rturn:me:p@ss@[::1]:80?transport=tcp,\n",
         }) {
        const kiln::Result<kiln::Servers> servers = kiln::parseServers(text);
        ASSERT_TRUE(servers) << servers.error().message;
        EXPECT_THAT(servers->trackers, ElementsAre("wss://a.org/announce"));
        EXPECT_THAT(servers->ice, ElementsAre(testing::FieldsAre(false, "b.org", 3478, "", "", false),
                                              testing::FieldsAre(true, "::1", 80, "me", "p@ss", true)));
    }
}

TEST(Servers, AShardFollowsFromTheTopic) {
    const kiln::Result<kiln::Servers> servers =
        kiln::parseServers("wss://t{shard}.org,stun:s{shard}.org", "AAD7");
    ASSERT_TRUE(servers);
    EXPECT_THAT(servers->trackers, ElementsAre("wss://tb.org"));
    EXPECT_EQ(servers->ice.at(0).host, "sb.org");
    EXPECT_TRUE(kiln::parseServers("ws://a/{shard}"));
}

TEST(Servers, AMistakeIsNamed) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "no tracker"},
             {"stun:a", "no tracker"},
             {"a.org", "'a.org' does not begin with"},
             {"file:///etc/passwd", "does not begin with"},
             {"ws://", "host name"},
             {"ws://[::1", "host name"},
             {"ws://me@a", "host name"},
             {"ws://a:0", "port"},
             {"ws://a,stun:b:70000", "'stun:b:70000' needs a port"},
             {"ws://a,turn:b", "USER:PASSWORD"},
             {"ws://a,turn:u:p@b?x", "option"},
             {"ws://a/\xC3\xA9", "character"},
             {std::string("\xFF\xFEw\0s\0", 6), "UTF"},
             {"ws://1,ws://2,ws://3,ws://4,ws://5,ws://6,ws://7,ws://8,ws://9", "8 trackers"},
             {std::string(70'000, ' '), "65536 bytes"},
         }) {
        EXPECT_THAT(kiln::parseServers(text).error().message, HasSubstr(cause)) << text;
    }
}

TEST(Servers, ThePackagesListSeveralOfEachKindAndWorkOverHttps) {
    const auto text = kiln::FolderFiles(KILN_SOURCE_FOLDER "/").read("assets/online/servers.txt", 10'000);
    const kiln::Result<kiln::Servers> servers = kiln::parseServers(*text);
    ASSERT_TRUE(servers);
    EXPECT_GE(std::min(servers->trackers.size(), servers->ice.size()), 2U);
    EXPECT_THAT(servers->trackers, testing::Each(testing::StartsWith("wss://")));
}

std::string sampleSdp() {
    return "v=0\r\nm=application 9 UDP/DTLS/SCTP "
           "webrtc-datachannel\r\na=ice-ufrag:ab+/\r\na=ice-pwd:secret\r\n"
           "a=fingerprint:sha-256 " +
           std::string(95, 'A') +
           "\r\na=fingerprint:sha-1 BB\r\n"
           "a=candidate:1 1 udp 2113937151 f00.local 50000 typ host generation 0 network-cost 999\r\n"
           "a=candidate:2 1 UDP 1686052863 192.0.2.1 4000 typ srflx raddr 10.0.0.7 rport 50000\n"
           "a=candidate:3 1 tcp 1518280447 10.0.0.7 9 typ host tcptype active\r\n"
           "a=candidate:4 2 udp 1 10.0.0.7 9 typ host\r\n"
           "a=candidate:5 1 udp 1 10.0.0.7 99999 typ host\r\n";
}

TEST(Sdp, KeepsOnlyWhatALinkNeeds) {
    const std::optional<kiln::SessionDescription> read = kiln::readSdp(sampleSdp());
    ASSERT_TRUE(read);
    EXPECT_THAT(
        *read,
        testing::FieldsAre(
            "ab+/", "secret", std::string(95, 'A'),
            ElementsAre("candidate:1 1 udp 2113937151 f00.local 50000 typ host",
                        "candidate:2 1 udp 1686052863 192.0.2.1 4000 typ srflx raddr 0.0.0.0 rport 9")));
    EXPECT_FALSE(kiln::readSdp("a=ice-ufrag:a\r\na=ice-pwd:b\r\n"));
}

TEST(Signals, AreReadAsWrittenWhateverDamageTheyCameThrough) {
    const kiln::Signal signal{0xFEDC'BA98'7654'3210, 0x8000'0001, 7, true, kiln::readSdp(sampleSdp())};
    EXPECT_EQ(kiln::readSignal(kiln::writeSignal(signal)), signal);
    kiln::Random random(1);
    for (int round = 0; round < 2000; ++round) {
        std::string bytes = kiln::writeSignal(signal);
        const int at = random.below(static_cast<int>(bytes.size()));
        bytes[at] = static_cast<char>(random.below(256));
        bytes.resize(bytes.size() - (round % 2 == 0 ? 0 : random.below(static_cast<int>(bytes.size()))));
        if (const std::optional<kiln::Signal> read = kiln::readSignal(bytes)) {
            EXPECT_EQ(kiln::readSignal(kiln::writeSignal(*read)), read);
        }
    }
}

TEST(TrackerMessages, AreReadInAnyOrderAndSpacing) {
    EXPECT_THAT(kiln::readTrackerMessage(R"({"complete":0,"interval" : 120})"), testing::FieldsAre(true, ""));
    EXPECT_THAT(kiln::readTrackerMessage(R"({"peer_id":"sdp", "offer": {"sdp": "ab-_", "type":"offer"}})"),
                testing::FieldsAre(false, "ab-_"));
    for (const char* text : {R"({"failure reason":"interval"})", R"({"sdp":7})", R"("sdp":)", ""}) {
        EXPECT_THAT(kiln::readTrackerMessage(text), testing::FieldsAre(false, ""));
    }
}

} // namespace
