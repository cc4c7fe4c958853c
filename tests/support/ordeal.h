#pragma once

#include "engine/core/text.h"
#include "engine/net/rollback/rollback_session.h"
#include "support/simulated_network.h"

#include <list>

namespace support {

/// Machines on one simulated internet, each with its own frame rate. A `Player` is made from its network and
/// whether it hosts, and has `update()`, `session()` (null until it plays), `failed()` and `hash()`.
template <class Player>
class Lan {
public:
    struct Machine {
        explicit Machine(SimulatedInternet& internet) : network(internet) {}

        SimulatedNetwork network;
        std::optional<Player> player;
        double frameSeconds = 1.0 / 60;
        double nextFrame = 0;
    };

    explicit Lan(std::uint64_t seed = 1) : internet(seed) {}

    /// The first hosts.
    template <class... Arguments>
    Machine& add(const Arguments&... arguments) {
        Machine& machine = machines.emplace_back(internet);
        machine.nextFrame = internet.time + internet.random.between(0, 0.016F);
        machine.player.emplace(machine.network, machine.network.number == 0, arguments...);
        return machine;
    }
    Machine& operator[](int index) { return *std::next(machines.begin(), index); }

    void run(double seconds) {
        runUntil(seconds, [] { return false; });
    }
    /// Returns whether it came about in time.
    bool runUntil(double seconds, const std::function<bool()>& done) {
        for (const double end = internet.time + seconds; !done();) {
            Machine& next = *std::ranges::min_element(machines, {}, &Machine::nextFrame);
            internet.time = std::max(internet.time, std::min(next.nextFrame, end));
            if (next.nextFrame > end) {
                return false;
            }
            next.nextFrame += next.frameSeconds * internet.random.between(0.95F, 1.05F);
            if (next.player) {
                next.player->update();
            }
        }
        return true;
    }

    bool all(const std::function<bool(const kiln::RollbackSession&)>& holds) const {
        return std::ranges::all_of(machines, [&](const Machine& machine) {
            return !machine.player ||
                   (machine.player->session() != nullptr && holds(*machine.player->session()));
        });
    }
    bool runToTheEnd(double seconds) {
        return runUntil(seconds, [this] { return all(&kiln::RollbackSession::finished); });
    }
    /// Why the machines that are left do not agree, or nothing.
    std::string disagreement() const {
        std::set<std::uint64_t> hashes;
        for (const Machine& machine : machines) {
            if (machine.player && machine.player->session()->stats().desyncs > 0) {
                return kiln::concat("machine ", machine.network.number, " desynced");
            }
            if (machine.player) {
                hashes.insert(machine.player->hash());
            }
        }
        return hashes.size() == 1 ? "" : "the last hashes differ";
    }

    SimulatedInternet internet;
    std::list<Machine> machines;
};

struct OrdealReport {
    /// Empty if the match ended alike on every machine.
    std::string fault;
    int outages = 0;
    int leavers = 0;
    int hostsLost = 0;
    int joiners = 0;
    int ticks = 0;
};

/// A four-machine match over a bad network, with about 20 s of outages, leavers and joiners. The players
/// must begin once four are in.
template <class Player, class... Arguments>
OrdealReport runOrdeal(std::uint64_t seed, const Arguments&... arguments) {
    Lan<Player> lan(seed);
    kiln::Random random(~seed);
    const float roundTrip = random.between(0, 0.25F);
    lan.internet.conditions.jitter = random.between(0, 0.04F);
    lan.internet.conditions.loss = random.between(0, 0.1F);
    lan.internet.conditions.duplicates = random.between(0, 0.05F);
    const auto add = [&] {
        auto& machine = lan.add(arguments...);
        machine.network.delay = roundTrip / 4 * random.between(0.6F, 1);
        machine.network.clockRate = random.pick(std::array{0.995, 1.0, 1.005});
        machine.frameSeconds = 1.0 / random.pick(std::array{30, 60, 60, 60, 144});
    };
    for (int count = 0; count < kiln::maxMachines; ++count) {
        add();
    }
    OrdealReport report;
    if (!lan.runUntil(15, [&] { return lan.all(&kiln::RollbackSession::underWay); })) {
        return {"it never began"};
    }
    for (int present = kiln::maxMachines, event = 0; event < 4; ++event) {
        lan.run(random.between(0.5F, 2));
        auto& victim = lan[random.below(static_cast<int>(lan.machines.size()))];
        if (!victim.player || victim.player->session() == nullptr) {
            continue;
        }
        if (random.chance(0.5F)) {
            victim.network.offlineUntil = lan.internet.time + 3;
            report.outages += 1;
            lan.run(random.between(3, 4));
            continue;
        }
        // Either it says goodbye, or its power is cut.
        const bool crashes = random.chance(0.3F);
        victim.network.offlineUntil = crashes ? 1e9 : 0;
        report.hostsLost += victim.player->leads() ? 1 : 0;
        report.leavers += 1;
        victim.player.reset();
        lan.run(random.between(1.5F, 3));
        if (--present < 3 || random.chance(0.6F)) {
            add();
            present += 1;
            report.joiners += 1;
        }
    }
    if (!lan.runToTheEnd(600)) {
        report.fault = "it hung";
        return report;
    }
    report.fault = lan.disagreement();
    for (const auto& machine : lan.machines) {
        report.ticks = machine.player ? machine.player->session()->tick() : report.ticks;
    }
    return report;
}

} // namespace support
