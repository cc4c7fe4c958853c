#pragma once

#include "engine/settings/options.h"
#include "lava/online/online.h"

namespace lava {

/// The flags and URL options that open or join a room.
class OnlineFlags {
public:
    void addTo(kiln::Flags& flags);
    /// Refuses what cannot work.
    kiln::Result<> settle(const kiln::Options& options, bool byLink, const kiln::Network* network);

    /// The game starts in a room.
    bool wanted() const { return host_ || (code_ && code_->kind == kiln::CodeKind::Room); }
    /// The first match begins with no press, and so with the choices of the flags alone.
    bool skipsLobby() const { return machines_.has_value(); }
    /// One that was given as a code.
    std::optional<std::uint32_t> seed() const;
    /// What a link gave as a code, if that is none.
    const std::string& damagedCode() const { return damagedCode_; }

    /// For the room that the flags ask for.
    OnlineDesc describe(const kiln::Options& options) const;
    const std::string& servers() const { return servers_; }

private:
    bool host_ = false;
    std::string join_;
    std::string anyCode_;
    std::optional<int> machines_;
    std::string servers_;
    std::optional<kiln::Code> code_;
    std::string damagedCode_;
};

} // namespace lava
