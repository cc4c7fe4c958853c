// Lava online over a simulated network, for ./kiln bench. It does all its work before its first frame.

#include "engine/app/app.h"
#include "support/lava_player.h"

#include <chrono>
#include <cstdio>

namespace {

using namespace lava;
using namespace support;

float percentile(std::vector<float> values, float share) {
    std::ranges::sort(values);
    return values.empty() ? 0
                          : values[static_cast<std::size_t>(static_cast<float>(values.size() - 1) * share)];
}

/// Notes how far each rollback moves the other machines' golems, and this one's.
class Tape final : public MatchObserver {
public:
    explicit Tape(int ownSeat) : ownSeat_(ownSeat) {
        rivals.reserve(100'000);
        own.reserve(100'000);
    }

    void observe(const Snapshot& snapshot, const News&) override {
        for (int seat = 0; seat < maxSeats && snapshot.state.phase == Phase::Fight; ++seat) {
            if (shown_[seat].alive) {
                (seat == ownSeat_ ? own : rivals).push_back(moved_[seat]);
            }
        }
        cutTo(snapshot);
    }
    void correct(const Snapshot& snapshot) override {
        for (int seat = 0; seat < maxSeats; ++seat) {
            const Golem& golem = snapshot.state.golems[seat];
            moved_[seat] += golem.alive ? glm::distance(golem.position, shown_[seat].position) : 0;
        }
        shown_ = snapshot.state.golems;
    }
    void cutTo(const Snapshot& snapshot) override {
        shown_ = snapshot.state.golems;
        moved_ = {};
    }
    bool prepare(const Stage&) override { return false; }

    /// In metres, for each golem and tick.
    std::vector<float> rivals;
    std::vector<float> own;

private:
    int ownSeat_;
    std::array<Golem, maxSeats> shown_;
    std::array<float, maxSeats> moved_{};
};

/// Four machines, 150 ms apart with 2% loss, for two minutes of Brawl.
void measurePlay(const kiln::Host& host, kiln::JsonObject& figures) {
    // IP, UDP, DTLS and SCTP.
    constexpr int headerBytes = 20 + 8 + 37 + 28;
    constexpr float seconds = 110;
    LavaRoom room(host.assetFiles());
    room.machines = kiln::maxMachines;
    room.choices.choose(Mode::Brawl);
    Lan<LavaPlayer> lan;
    lan.internet.conditions = {.delay = 0.07, .jitter = 0.01, .loss = 0.02F};
    for (int count = 0; count < kiln::maxMachines; ++count) {
        lan.add(&room).network.clockRate = 1 + 0.001 * count;
    }
    lan.runUntil(10, [&] { return lan.all(&kiln::RollbackSession::underWay); });
    lan.run(3);
    OnlineSession& match = lan[1].player->match();
    Tape tape(match.seatOf(kiln::keyboardDevice).value_or(0));
    match.attach(tape);
    for (auto& machine : lan.machines) {
        machine.network.bytesSent = machine.network.datagramsSent = {};
    }
    const std::int64_t allocations = host.heapCounts().allocations;
    lan.run(seconds);
    figures.integer("playAllocations", host.heapCounts().allocations - allocations);

    kiln::RollbackStats worst;
    std::int64_t payload = 0;
    std::int64_t wire = 0;
    int inputDelay = 0;
    for (const auto& machine : lan.machines) {
        const kiln::RollbackStats stats = machine.player->session()->stats();
        worst.stalledTicks = std::max(worst.stalledTicks, stats.stalledTicks);
        worst.longestRollback = std::max(worst.longestRollback, stats.longestRollback);
        inputDelay = std::max(inputDelay, machine.player->session()->inputDelay());
        for (int to = 0; to < kiln::maxMachines; ++to) {
            payload = std::max(payload, machine.network.bytesSent[to]);
            wire = std::max(wire,
                            machine.network.bytesSent[to] + machine.network.datagramsSent[to] * headerBytes);
        }
    }
    figures
        .number("stalledShare",
                static_cast<float>(worst.stalledTicks) / static_cast<float>(match.state().tick))
        .integer("inputDelay", inputDelay)
        .integer("longestRollback", worst.longestRollback)
        .numbers("bytesPerSecond",
                 std::array{static_cast<float>(payload) / seconds, static_cast<float>(wire) / seconds});
    for (const auto& [name, metres] :
         {std::pair("rivalsCorrected", &tape.rivals), {"ownCorrected", &tape.own}}) {
        figures.numbers(name, std::array{percentile(*metres, 0.5F), percentile(*metres, 0.9F),
                                         percentile(*metres, 0.99F), percentile(*metres, 1)});
    }
}

/// With a bot in every seat, which is the most that there is to do again.
void timeRollbacks(const kiln::Host& host, kiln::JsonObject& figures) {
    using Clock = std::chrono::steady_clock;
    // A browser's clock is too coarse for one. Of several tries, the quickest is the one that nothing
    // interrupted.
    constexpr int repeats = 3;
    constexpr int tries = 5;
    LavaRoom room(host.assetFiles());
    room.choices.choose(Mode::Brawl);
    std::vector<float> milliseconds;
    for (room.choices.arena = 0; room.choices.arena < std::ssize(arenaNames); *room.choices.arena += 1) {
        OnlineSession match({room.choices.describeSession(room.assets, 1)});
        const std::array<kiln::TickInputs, kiln::RollbackSession::longestPrediction> inputs{};
        for (int tick = 1; tick <= kiln::toTicks(20); ++tick) {
            match.advance({});
            match.confirm(tick - static_cast<int>(inputs.size()));
            if (tick % kiln::ticksPerSecond != 0 || match.state().phase != Phase::Fight) {
                continue;
            }
            Clock::duration quickest = Clock::duration::max();
            for (int attempt = 0; attempt < tries; ++attempt) {
                const Clock::time_point start = Clock::now();
                for (int count = 0; count < repeats; ++count) {
                    match.correct(tick - static_cast<int>(inputs.size()), inputs);
                }
                quickest = std::min(quickest, Clock::now() - start);
            }
            milliseconds.push_back(std::chrono::duration<float, std::milli>(quickest).count() / repeats);
        }
    }
    figures.numbers("rollbackMs",
                    std::array{percentile(milliseconds, 0.5F), percentile(milliseconds, 0.99F)});
}

void runOrdeals(const kiln::Host& host, std::uint32_t firstSeed, int count, kiln::JsonObject& figures) {
    OrdealReport total;
    int faults = 0;
    for (std::uint32_t seed = firstSeed; seed != firstSeed + count; ++seed) {
        const OrdealReport report = runLavaOrdeal(host.assetFiles(), seed);
        if (!report.fault.empty()) {
            faults += 1;
            std::fprintf(stderr, "seed %u: %s\n", seed, report.fault.c_str());
        }
        for (int OrdealReport::*figure : {&OrdealReport::outages, &OrdealReport::leavers,
                                          &OrdealReport::hostsLost, &OrdealReport::joiners}) {
            total.*figure += report.*figure;
        }
    }
    figures.integer("matches", count)
        .integer("faults", faults)
        .integer("outages", total.outages)
        .integer("leavers", total.leavers)
        .integer("hostsLost", total.hostsLost)
        .integer("joiners", total.joiners);
}

class Measurement final : public kiln::Game {
public:
    Measurement(const kiln::Services& services, int ordeals) {
        const kiln::Host& host = services.host;
        if (ordeals > 0) {
            runOrdeals(host, services.options.seed.value_or(1), ordeals, figures_);
        } else {
            measurePlay(host, figures_);
            timeRollbacks(host, figures_);
        }
    }

    void tick() override {}
    int ticksPlayed() const override { return 0; }
    bool over() const override { return true; }
    void describe(kiln::JsonObject& status) const override {
        status.text("screen", "results").object("figures", figures_);
    }

private:
    kiln::JsonObject figures_;
};

} // namespace

int main(int argumentCount, char** arguments) {
    const std::unique_ptr<kiln::Host> host = kiln::createHost(argumentCount, arguments);
    int ordeals = 0;
    return kiln::run(*host, {.name = "online_bench",
                             .title = "Online benchmark",
                             .icon = "assets/lava/images/icon.png",
                             .addFlags =
                                 [&ordeals](kiln::Flags& flags) {
                                     flags.addInteger<int>("ordeals",
                                                           "Play this many matches over bad networks instead",
                                                           1, 100'000, ordeals);
                                 },
                             .create =
                                 [&](const kiln::Services& services) {
                                     return std::make_unique<Measurement>(services, ordeals);
                                 }});
}
