#include "engine/share/room_flags.h"

#include <cstdio>

namespace kiln {

std::string RoomRequest::chooseCode(char game, Network& network) const {
    if (code) {
        return formatCode(*code);
    }
    Code invented{game, CodeKind::Room};
    for (std::uint64_t secret = network.secureRandom(); invented.payload.size() < Code::roomBytes;
         secret >>= 8) {
        invented.payload += static_cast<char>(secret);
    }
    std::string text = formatCode(invented);
    if (printsCode) {
        std::printf("room %s\n", text.c_str());
        std::fflush(stdout);
    }
    return text;
}

void RoomFlags::addTo(Flags& flags) {
    flags.addSwitch("host", "Open an online room, and print its code", host_);
    flags.addText("join", "CODE", "Join an online room", join_);
    flags.addInteger<int>("machines", "With --host: begin once this many are in (headless: 2)", 1,
                          mostMachines_, machines_);
    flags.addText("code", "CODE", "Open any code that a friend has sent", anyCode_);
    flags.addText("servers", "LIST", "ws, wss, stun and turn addresses, in place of the built-in ones",
                  servers_);
}

Result<> RoomFlags::settle(const Options& options, bool byLink, const Network* network, const Check& check) {
    if ((host_ ? 1 : 0) + (join_.empty() ? 0 : 1) + (anyCode_.empty() ? 0 : 1) > 1) {
        return Error{"--host, --join and --code each say where to start; give one of them"};
    }
    if (machines_ && !host_) {
        return Error{"--machines needs --host"};
    }
    const std::string& text = join_.empty() ? anyCode_ : join_;
    const FoundCode found = findCode(text, rules_);
    code_ = found.code;
    // A link's player is shown what is wrong with its code, and can mend it.
    damagedCode_ = code_ ? "" : text;
    if (!damagedCode_.empty() && (!byLink || options.scripted())) {
        return Error{concat(join_.empty() ? "--code: " : "--join: ", describe(found.problem))};
    }
    if (!join_.empty() && code_ && !wanted()) {
        return Error{concat("--join: that is ", seed() ? "a seed" : "another kind of code",
                            ", and not a room's code")};
    }
    if (const Result<> readable = code_ ? check(*code_) : Result<>(); !readable) {
        return Error{concat("--code: ", readable.error().message)};
    }
    return checkNetwork(options, network);
}

Result<> RoomFlags::checkNetwork(const Options& options, const Network* network) const {
    if (wanted() && (network == nullptr || options.bench)) {
        return Error{options.bench ? "--bench cannot be played online" : "this build cannot play online"};
    }
    const Result<> checked =
        network != nullptr && !servers_.empty() ? network->checkServers(servers_) : Result<>();
    return checked ? checked : Error{concat("--servers: ", checked.error().message)};
}

std::optional<std::uint32_t> RoomFlags::seed() const {
    return code_ && code_->kind == CodeKind::Seed ? std::optional(code_->seed) : std::nullopt;
}

RoomRequest RoomFlags::request(const Options& options, std::uint32_t seed) const {
    return {.code = code_,
            .servers = servers_,
            .machines = host_ && options.headless ? machines_.value_or(2) : machines_,
            .seed = seed,
            .lastTick = options.ticks,
            .oneMatch = options.scripted(),
            .printsCode = true};
}

} // namespace kiln
