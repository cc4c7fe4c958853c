#pragma once

#include "engine/platform/network.h"
#include "engine/settings/options.h"
#include "engine/share/code.h"

namespace kiln {

/// Which room to be in, and what to play there.
struct RoomRequest {
    /// Without one, a room is opened.
    std::optional<Code> code{};
    std::string servers{};
    /// The host begins the first match by itself once this many are in.
    std::optional<int> machines{};
    /// Of the first match.
    std::uint32_t seed = 0;
    std::optional<int> lastTick{};
    /// A script is waiting, so the room is left after one match.
    bool oneMatch = false;
    /// A new room's code is printed, for whoever ran the program.
    bool printsCode = false;

    /// The one that was given, or else a new one.
    std::string chooseCode(char game, Network& network) const;
};

/// The flags and URL options that open a code or a room.
class RoomFlags {
public:
    /// Refuses a code whose bytes the game cannot read.
    using Check = std::function<Result<>(const Code& code)>;

    RoomFlags(const CodeRules& rules, int mostMachines) : rules_(rules), mostMachines_(mostMachines) {}

    void addTo(Flags& flags);
    /// Refuses what cannot work.
    Result<> settle(const Options& options, bool byLink, const Network* network, const Check& check);

    /// The game starts in a room.
    bool wanted() const { return host_ || (code_ && code_->kind == CodeKind::Room); }
    /// The first match begins with no press, and so with the choices of the flags alone.
    bool skipsLobby() const { return machines_.has_value(); }
    const std::optional<Code>& code() const { return code_; }
    /// One that was given as a code.
    std::optional<std::uint32_t> seed() const;
    /// What a link gave as a code, if that is none.
    const std::string& damagedCode() const { return damagedCode_; }

    RoomRequest request(const Options& options, std::uint32_t seed) const;
    const std::string& servers() const { return servers_; }

private:
    Result<> checkNetwork(const Options& options, const Network* network) const;

    CodeRules rules_;
    int mostMachines_;
    bool host_ = false;
    std::string join_;
    std::string anyCode_;
    std::optional<int> machines_;
    std::string servers_;
    std::optional<Code> code_;
    std::string damagedCode_;
};

} // namespace kiln
