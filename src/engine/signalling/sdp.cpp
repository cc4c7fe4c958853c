#include "engine/signalling/sdp.h"

#include "engine/core/text.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::size_t maxLineLength = 256;
constexpr std::size_t fingerprintLength = 32 * 3 - 1;

bool isPlainLine(std::string_view line) {
    return line.size() <= maxLineLength &&
           std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// From "FOUNDATION COMPONENT TRANSPORT PRIORITY ADDRESS PORT typ TYPE ...", the words that are of use.
std::optional<std::string> readCandidate(std::string_view text) {
    std::string_view words[8];
    for (std::string_view& word : words) {
        word = takeWord(text);
    }
    const auto& [foundation, component, transport, priority, address, port, typ, type] = words;
    const bool knownType = type == "host" || type == "srflx" || type == "relay";
    if (component != "1" || !equalIgnoringCase(transport, "udp") || typ != "typ" || !knownType ||
        !parseInteger(priority, 1, 0x7FFF'FFFF) || !parseInteger(port, 1, 65'535)) {
        return std::nullopt;
    }
    // The grammar wants the address behind a public one, which is nobody's business.
    const std::string candidate = concat("candidate:", foundation, " 1 udp ", priority, ' ', address, ' ',
                                         port, " typ ", type, type == "host" ? "" : " raddr 0.0.0.0 rport 9");
    return isPlainLine("a=" + candidate) ? std::optional(candidate) : std::nullopt;
}

} // namespace

std::optional<SessionDescription> readSdp(std::string_view text) {
    SessionDescription description;
    while (!text.empty()) {
        std::string_view value = takeLine(text);
        if (!isPlainLine(value)) {
            continue;
        }
        const std::string_view name = takeUntil(value, ":");
        if (name == "a=ice-ufrag") {
            description.iceUser = takeWord(value);
        } else if (name == "a=ice-pwd") {
            description.icePassword = takeWord(value);
        } else if (name == "a=fingerprint" && equalIgnoringCase(takeWord(value), "sha-256")) {
            description.fingerprint = takeWord(value);
        } else if (name == "a=candidate" && description.candidates.size() < maxCandidates) {
            if (std::optional<std::string> candidate = readCandidate(value)) {
                description.candidates.push_back(std::move(*candidate));
            }
        }
    }
    const bool whole = !description.iceUser.empty() && !description.icePassword.empty() &&
                       description.fingerprint.size() == fingerprintLength;
    return whole ? std::optional(description) : std::nullopt;
}

std::string writeSdpAttributes(const SessionDescription& description) {
    std::string text = concat("a=ice-ufrag:", description.iceUser, "\r\na=ice-pwd:", description.icePassword,
                              "\r\na=fingerprint:sha-256 ", description.fingerprint, "\r\n");
    for (const std::string& candidate : description.candidates) {
        text += concat("a=", candidate, "\r\n");
    }
    return text;
}

std::string writeSdp(const SessionDescription& description, bool offer) {
    return concat(
        "v=0\r\n"
        "o=- 1 1 IN IP4 0.0.0.0\r\n"
        "s=-\r\n"
        "t=0 0\r\n"
        "a=group:BUNDLE 0\r\n"
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n"
        "c=IN IP4 0.0.0.0\r\n"
        "a=mid:0\r\n"
        "a=sctp-port:5000\r\n"
        "a=ice-options:trickle\r\n",
        offer ? "a=setup:actpass\r\n" : "a=setup:active\r\n",
        writeSdpAttributes({description.iceUser, description.icePassword, description.fingerprint}));
}

} // namespace kiln
