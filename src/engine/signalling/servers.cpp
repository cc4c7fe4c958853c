#include "engine/signalling/servers.h"

#include "engine/core/base64.h"
#include "engine/core/text.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::size_t maxAddressLength = 500;

bool consistsOf(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// Reads NAME, NAME:PORT or [IPV6]:PORT.
Result<> readHostAndPort(std::string_view text, IceServer& server) {
    const bool bracketed = text.starts_with('[');
    const std::size_t hostEnd = bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
    server.host =
        toLowerCase(bracketed && hostEnd > 0 ? text.substr(1, hostEnd - 2) : text.substr(0, hostEnd));
    if (!consistsOf(server.host,
                    bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz-._")) {
        return Error{"has no proper host name"};
    }
    if (const std::string_view rest = text.substr(hostEnd); !rest.empty()) {
        const Result<std::int64_t> port = parseInteger(rest.substr(1), 1, 65'535);
        if (rest[0] != ':' || !consistsOf(rest.substr(1), "0123456789") || !port) {
            return Error{"needs a port from 1 to 65535"};
        }
        server.port = static_cast<int>(*port);
    }
    return {};
}

Result<IceServer> readIceServer(std::string_view text, bool relay) {
    IceServer server{.relay = relay};
    if (relay) {
        const std::size_t at = text.rfind('@');
        std::string_view account = text.substr(0, at == std::string_view::npos ? 0 : at);
        server.user = takeUntil(account, ":");
        server.password = account;
        if (server.user.empty() || server.password.empty()) {
            return Error{"needs an account, as in turn:USER:PASSWORD@HOST"};
        }
        text.remove_prefix(at + 1);
    }
    const std::string_view host = takeUntil(text, "?");
    server.overTcp = relay && equalIgnoringCase(text, "transport=tcp");
    if (!text.empty() && !server.overTcp && !equalIgnoringCase(text, "transport=udp")) {
        return Error{"has an option that is not known. A relay may end with ?transport=tcp"};
    }
    const Result<> read = readHostAndPort(host, server);
    return read ? Result<IceServer>(server) : read.error();
}

std::string withShard(std::string_view address, std::string_view topic) {
    constexpr std::string_view mark = "{shard}";
    std::string text(address);
    if (const std::size_t at = text.find(mark); at != std::string::npos) {
        const Result<std::string> bytes = decodeBase64(topic);
        const int digit = bytes && !bytes->empty() ? bytes->back() & 0xF : 0;
        text.replace(at, mark.size(), 1, "0123456789abcdef"[digit]);
    }
    return text;
}

Result<> addServer(std::string_view address, Servers& servers) {
    if (address.size() > maxAddressLength ||
        !std::ranges::all_of(address, [](char letter) { return letter > ' ' && letter <= '~'; })) {
        return Error{"is too long, or has a character that no address has"};
    }
    const std::string scheme = toLowerCase(takeUntil(address, ":"));
    const bool slashed = address.starts_with("//");
    address.remove_prefix(slashed ? 2 : 0);
    if ((scheme == "ws" || scheme == "wss") && slashed) {
        IceServer unused;
        const std::string tracker = concat(scheme, "://", address);
        if (std::ranges::find(servers.trackers, tracker) == servers.trackers.end()) {
            servers.trackers.push_back(tracker);
        }
        return readHostAndPort(address.substr(0, address.find_first_of("/?")), unused);
    }
    if (scheme != "stun" && scheme != "turn") {
        return Error{"does not begin with ws://, wss://, stun: or turn:"};
    }
    const Result<IceServer> server = readIceServer(address, scheme == "turn");
    if (!server) {
        return server.error();
    }
    servers.ice.push_back(*server);
    return {};
}

} // namespace

Result<Servers> parseServers(std::string_view text, std::string_view topic) {
    if (text.size() > Servers::maxTextBytes) {
        return Error{concat("the list is over ", Servers::maxTextBytes, " bytes")};
    }
    if (const Result<> encoded = checkUtf8(text); !encoded) {
        return encoded.error();
    }
    Servers servers;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        for (std::string_view word = takeWord(line); !word.empty() && word[0] != '#'; word = takeWord(line)) {
            while (!word.empty()) {
                const std::string_view address = takeUntil(word, ",");
                if (const Result<> added =
                        address.empty() ? Result<>() : addServer(withShard(address, topic), servers);
                    !added) {
                    return Error{concat('\'', address, "' ", added.error().message)};
                }
            }
        }
    }
    if (servers.trackers.empty()) {
        return Error{"no tracker is named. One begins with ws:// or wss://"};
    }
    if (std::max(servers.trackers.size(), servers.ice.size()) > Servers::maxOfAKind) {
        return Error{concat("there may be ", Servers::maxOfAKind, " trackers, and as many other servers")};
    }
    return servers;
}

} // namespace kiln
