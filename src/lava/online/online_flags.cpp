#include "lava/online/online_flags.h"

namespace lava {

using kiln::concat;
using kiln::Error;

void OnlineFlags::addTo(kiln::Flags& flags) {
    flags.addSwitch("host", "Open an online room, and print its code", host_);
    flags.addText("join", "CODE", "Join an online room", join_);
    flags.addInteger<int>("machines", "With --host: begin once this many are in (headless: 2)", 1,
                          kiln::maxMachines, machines_);
    flags.addText("code", "CODE", "Open any code that a friend has sent", anyCode_);
    flags.addText("servers", "LIST", "ws, wss, stun and turn addresses, in place of the built-in ones",
                  servers_);
}

kiln::Result<> OnlineFlags::settle(const kiln::Options& options, bool byLink, const kiln::Network* network) {
    if ((host_ ? 1 : 0) + (join_.empty() ? 0 : 1) + (anyCode_.empty() ? 0 : 1) > 1) {
        return Error{"--host, --join and --code each say where to start; give one of them"};
    }
    if (machines_ && !host_) {
        return Error{"--machines needs --host"};
    }
    const std::string& text = join_.empty() ? anyCode_ : join_;
    const kiln::FoundCode found = kiln::findCode(text, codeRules);
    code_ = found.code;
    // A link's player is shown what is wrong with its code, and can mend it.
    damagedCode_ = code_ ? "" : text;
    if (!damagedCode_.empty() && (!byLink || options.scripted())) {
        return Error{concat(join_.empty() ? "--code: " : "--join: ", kiln::describe(found.problem))};
    }
    if (!join_.empty() && seed()) {
        return Error{"--join: that is a seed, and not a room's code"};
    }
    if (wanted() && (network == nullptr || options.bench)) {
        return Error{options.bench ? "--bench cannot be played online" : "this build cannot play online"};
    }
    const kiln::Result<> checked =
        network != nullptr && !servers_.empty() ? network->checkServers(servers_) : kiln::Result<>();
    return checked ? checked : Error{concat("--servers: ", checked.error().message)};
}

std::optional<std::uint32_t> OnlineFlags::seed() const {
    return code_ && code_->kind == kiln::CodeKind::Seed ? std::optional(code_->seed) : std::nullopt;
}

OnlineDesc OnlineFlags::describe(const kiln::Options& options) const {
    return {.code = code_,
            .servers = servers_,
            .machines = host_ && options.headless ? machines_.value_or(2) : machines_,
            .lastTick = options.ticks,
            .oneMatch = options.scripted()};
}

} // namespace lava
