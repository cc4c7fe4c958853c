// Opens a real transport, with no game on it. It sends each peer 60 datagrams a second, and echoes theirs.
// On the desktop it prints its status ten times a second.

#include "engine/core/json.h"
#include "engine/platform/host.h"
#include "engine/platform/network.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <map>

namespace {

using kiln::JsonObject;

struct Ping {
    double sentAt = 0;
    bool isEcho = false;
};

struct Tally {
    double linkedAfter = 0;
    int sent = 0;
    int echoed = 0;
    int damaged = 0;
    std::array<int, 2000> roundTripsByMillisecond{};

    int percentile(double share) const {
        int count = 0;
        const auto reached = [&](int trips) { return (count += trips) >= share * echoed; };
        return static_cast<int>(std::ranges::find_if(roundTripsByMillisecond, reached) -
                                roundTripsByMillisecond.begin());
    }
};

class Probe final : public kiln::Program {
public:
    Probe(kiln::Host& host, kiln::TransportDesc desc, int bytes, int seconds)
        : host_(host), bytes_(bytes), seconds_(seconds) {
        desc.withoutFrames = [this] {
            ++ticksWithoutFrames_;
            tick();
        };
        transport_ = network_->open(std::move(desc), log_);
    }

    bool frame(double) override {
        tick();
        if (host_.canQuit() && ++frames_ % 6 == 0) {
            std::puts(status().c_str());
            std::fflush(stdout);
        }
        host_.rest(1.0 / 60);
        return network_->now() - start_ < seconds_;
    }

    std::string status() const override {
        constexpr std::array states{"starting", "ready", "noTracker", "noWebRtc", "badServers"};
        constexpr std::array linkStates{"connecting", "linked", "noRoute"};
        std::vector<JsonObject> peers;
        for (const kiln::Peer& peer : transport_->peers()) {
            const Tally& tally = tallies_.at(peer.id);
            peers.emplace_back()
                .text("state", linkStates.at(static_cast<int>(peer.state)))
                .flag("offering", transport_->self() < peer.id)
                .number("linkedAfter", static_cast<float>(tally.linkedAfter))
                .integer("sent", tally.sent)
                .integer("echoed", tally.echoed)
                .integer("damaged", tally.damaged)
                .integer("medianMs", tally.percentile(0.5))
                .integer("worstHundredthMs", tally.percentile(0.99));
        }
        return JsonObject()
            .text("state", states.at(static_cast<int>(transport_->state())))
            .number("seconds", static_cast<float>(network_->now() - start_))
            .integer("ticksWithoutFrames", ticksWithoutFrames_)
            .integer("allocations", allocations_)
            .objects("peers", peers)
            .str();
    }

    void pause() override {}
    void setMuted(bool) override {}
    void save() override {}
    void answerGesture() override {}
    void openOwnTab() override {}

private:
    void tick() {
        const std::int64_t allocationsBefore = host_.heapCounts().allocations;
        const double now = network_->now();
        transport_->poll(now);
        for (const kiln::Peer& peer : transport_->peers()) {
            if (Tally& tally = tallies_[peer.id]; peer.state == kiln::LinkState::Linked) {
                tally.linkedAfter = tally.sent++ == 0 ? now - start_ : tally.linkedAfter;
                send(peer.id, {.sentAt = now});
            }
        }
        while (const std::optional<kiln::Datagram> datagram = transport_->receive()) {
            read(*datagram, now);
        }
        allocations_ += host_.heapCounts().allocations - allocationsBefore;
    }

    void read(const kiln::Datagram& datagram, double now) {
        Tally& tally = tallies_[datagram.from];
        if (datagram.bytes.size() != bytes_ || datagram.bytes.back() != filler) {
            ++tally.damaged;
            return;
        }
        Ping ping;
        std::memcpy(&ping, datagram.bytes.data(), sizeof ping);
        if (ping.isEcho) {
            ++tally.echoed;
            ++tally.roundTripsByMillisecond[std::min(static_cast<int>(1000 * (now - ping.sentAt)), 1999)];
        } else {
            send(datagram.from, {.sentAt = ping.sentAt, .isEcho = true});
        }
    }

    void send(kiln::PeerId to, const Ping& ping) {
        std::array<std::uint8_t, kiln::Transport::maxDatagramBytes> bytes;
        bytes.fill(filler);
        std::memcpy(bytes.data(), &ping, sizeof ping);
        transport_->send(to, std::span(bytes).first(bytes_));
    }

    static constexpr std::uint8_t filler = 0xA5;

    kiln::Host& host_;
    std::size_t bytes_;
    int seconds_;
    kiln::Log log_{[](kiln::LogLevel level, std::string_view category, std::string_view message) {
        std::fprintf(stderr, "%s\n", kiln::formatLogLine(level, category, message).c_str());
    }};
    std::unique_ptr<kiln::Network> network_ = kiln::createNetwork();
    double start_ = network_->now();
    std::unique_ptr<kiln::Transport> transport_;
    std::map<kiln::PeerId, Tally> tallies_;
    int frames_ = 0;
    int ticksWithoutFrames_ = 0;
    std::int64_t allocations_ = 0;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    kiln::TransportDesc desc;
    int bytes = 100;
    int seconds = 600;
    kiln::Flags flags;
    flags.addText("secret", "TEXT", "The room's", desc.secret);
    flags.addText("servers", "LIST", "In place of servers.txt", desc.servers);
    flags.addInteger("bytes", "Of each datagram", 20, static_cast<int>(kiln::Transport::maxDatagramBytes),
                     bytes);
    flags.addInteger("seconds", "Until it leaves", 1, 3600, seconds);
    if (const kiln::Result<> read = host->readOptions(flags); !read) {
        host->showFailure(read.error().message);
        return 2;
    }
    Probe probe(*host, desc, bytes, seconds);
    host->run(probe);
    return 0;
}
