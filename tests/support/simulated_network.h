#pragma once

#include "engine/core/random.h"
#include "engine/platform/network.h"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace support {

class SimulatedTransport;

/// What lies between simulated machines. Time passes only by `advance`.
struct SimulatedInternet {
    struct Conditions {
        /// In seconds, for each datagram.
        double delay = 0;
        /// Up to this much more, which also reorders them.
        double jitter = 0;
        float loss = 0;
        float duplicates = 0;
    };

    explicit SimulatedInternet(std::uint64_t seed = 1) : random(seed) {}

    void advance(double seconds) { time += seconds; }

    kiln::Random random;
    Conditions conditions;
    double secondsToLink = 0.5;
    double time = 0;
    std::vector<SimulatedTransport*> transports;
    int machinesMade = 0;
    /// Pairs of machines, by their numbers, between which there is no route.
    std::set<std::pair<int, int>> cuts;
};

/// One machine's way onto it.
class SimulatedNetwork final : public kiln::Network {
public:
    explicit SimulatedNetwork(SimulatedInternet& where) : internet(where), number(where.machinesMade++) {}

    double now() const override { return 1000.0 * number + internet.time * clockRate; }
    std::uint64_t secureRandom() override {
        const std::uint64_t high = internet.random.next();
        return high << 32 | internet.random.next();
    }
    kiln::Result<> checkServers(std::string_view) const override { return {}; }
    std::unique_ptr<kiln::Transport> open(kiln::TransportDesc desc, const kiln::Log&) override;

    bool online() const { return internet.time >= offlineUntil; }

    SimulatedInternet& internet;
    const int number;
    double clockRate = 1;
    /// Seconds that its own line adds to each datagram, in or out.
    double delay = 0;
    double offlineUntil = 0;
    kiln::TransportState state = kiln::TransportState::Ready;
    int transportsOpened = 0;
    /// To each machine, by its number.
    std::array<std::int64_t, 16> bytesSent{};
    std::array<std::int64_t, 16> datagramsSent{};
};

class SimulatedTransport final : public kiln::Transport {
public:
    SimulatedTransport(SimulatedNetwork& network, kiln::TransportDesc desc)
        : desc_(std::move(desc)), network_(network), internet_(network.internet),
          id_(network.secureRandom() | 1), opened_(internet_.time) {
        internet_.transports.push_back(this);
        peers_.reserve(maxPeers);
        inbox_.reserve(inboxSize);
    }
    ~SimulatedTransport() override { std::erase(internet_.transports, this); }

    void poll(double) override {
        constexpr double secondsToGiveUp = 10;
        peers_.clear();
        for (const SimulatedTransport* other : internet_.transports) {
            const double age = internet_.time - std::max(opened_, other->opened_);
            if (knows(*other) && peers_.size() < maxPeers) {
                peers_.push_back({other->id_, age > internet_.secondsToLink && reaches(*other)
                                                  ? kiln::LinkState::Linked
                                              : age > secondsToGiveUp ? kiln::LinkState::NoRoute
                                                                      : kiln::LinkState::Connecting});
            }
        }
    }

    kiln::TransportState state() const override { return network_.state; }
    kiln::PeerId self() const override { return id_; }
    std::span<const kiln::Peer> peers() const override { return peers_; }

    void send(kiln::PeerId to, std::span<const std::uint8_t> bytes) override {
        const auto peer = std::ranges::find(peers_, to, &kiln::Peer::id);
        const auto found = std::ranges::find(internet_.transports, to, &SimulatedTransport::id_);
        if (peer == peers_.end() || peer->state != kiln::LinkState::Linked ||
            found == internet_.transports.end()) {
            return;
        }
        SimulatedTransport& other = **found;
        network_.bytesSent[other.network_.number % network_.bytesSent.size()] += std::ssize(bytes);
        network_.datagramsSent[other.network_.number % network_.bytesSent.size()] += 1;
        const SimulatedInternet::Conditions& conditions = internet_.conditions;
        if (!network_.online() || !other.network_.online() || internet_.random.chance(conditions.loss)) {
            return;
        }
        for (int copies = internet_.random.chance(conditions.duplicates) ? 2 : 1;
             copies > 0 && other.inbox_.size() < inboxSize; --copies) {
            Parcel& parcel = other.inbox_.emplace_back();
            parcel.due = internet_.time + conditions.delay + network_.delay + other.network_.delay +
                         conditions.jitter * internet_.random.between(0, 1);
            parcel.from = id_;
            parcel.size = bytes.size();
            std::ranges::copy(bytes, parcel.bytes.begin());
        }
    }

    std::optional<kiln::Datagram> receive() override {
        const auto first = std::ranges::min_element(inbox_, {}, &Parcel::due);
        if (first == inbox_.end() || first->due > internet_.time) {
            return std::nullopt;
        }
        received_ = *first;
        inbox_.erase(first);
        return kiln::Datagram{received_.from, {received_.bytes.data(), received_.size}};
    }

    void ban(kiln::PeerId peer) override { banned_.insert(peer); }

    /// As a hidden tab's timer does.
    void runWithoutFrames() const { std::function(desc_.withoutFrames)(); }

private:
    static constexpr std::size_t inboxSize = 256;

    struct Parcel {
        double due = 0;
        kiln::PeerId from = 0;
        std::size_t size = 0;
        std::array<std::uint8_t, maxDatagramBytes> bytes{};
    };

    bool knows(const SimulatedTransport& other) const {
        return &other != this && other.desc_.secret == desc_.secret &&
               state() == kiln::TransportState::Ready && other.state() == kiln::TransportState::Ready &&
               !banned_.contains(other.id_) && !other.banned_.contains(id_);
    }
    bool reaches(const SimulatedTransport& other) const {
        return !internet_.cuts.contains(std::minmax(network_.number, other.network_.number));
    }

    kiln::TransportDesc desc_;
    SimulatedNetwork& network_;
    SimulatedInternet& internet_;
    kiln::PeerId id_;
    double opened_;
    std::vector<kiln::Peer> peers_;
    std::vector<Parcel> inbox_;
    Parcel received_;
    std::set<kiln::PeerId> banned_;
};

inline std::unique_ptr<kiln::Transport> SimulatedNetwork::open(kiln::TransportDesc desc, const kiln::Log&) {
    transportsOpened += 1;
    return std::make_unique<SimulatedTransport>(*this, std::move(desc));
}

} // namespace support
