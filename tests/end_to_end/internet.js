// A small internet, made of network namespaces, from which nothing outside can be reached.
//
// Importing this starts the test file again in a namespace of its own. So import it first.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const asUser = process.getuid() !== 0 || process.env.KILN_OWN_NETWORK === "user";

if (!process.env.KILN_OWN_NETWORK) {
  const unshare = ["--net", ...(asUser ? ["--map-root-user"] : [])];
  const { status, error } = spawnSync(
    "unshare",
    [...unshare, process.execPath, ...process.execArgv, ...process.argv.slice(1)],
    {
      env: {
        ...process.env,
        KILN_OWN_NETWORK: asUser ? "user" : "root",
        PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
      },
      stdio: "inherit",
    },
  );
  assert.ifError(error);
  process.exit(status ?? 1);
}
execFileSync("ip", ["link", "set", "lo", "up"]);
const { isolated, temporaryFolder } = await import("./support.js");

// Only a guard against hanging.
const patienceMs = 180_000;
/** Set aside for documentation, and so neither private nor anybody's. */
const publicPrefix = "198.51.100";

/** A running program, and the lines that it has printed. */
class Program {
  lines = [];
  log = "";

  constructor(t, child) {
    this.child = child;
    this.exited = once(child, "close").then(([code]) => (this.code = code ?? "killed"));
    createInterface({ input: child.stdout }).on("line", (line) => this.lines.push(line));
    child.stderr.on("data", (text) => (this.log += text));
    t.after(() => this.stop());
  }

  /** The last line of JSON. */
  status() {
    return JSON.parse(this.lines.findLast((line) => line.startsWith("{")) ?? "null");
  }

  async #wait(ask, wanted) {
    for (const deadline = Date.now() + patienceMs; ; await sleep(20)) {
      const answer = ask();
      if (answer) {
        return answer;
      }
      assert.ok(
        this.code === undefined && Date.now() < deadline,
        `Never: ${wanted}\n${this.lines.at(-1)}\n${this.log}`,
      );
    }
  }

  /** Waits for a line, and returns the match. */
  line(pattern) {
    return this.#wait(() => this.lines.map((line) => pattern.exec(line)).find(Boolean), pattern);
  }

  /** Waits for a status that passes, and returns it. */
  until(holds) {
    return this.#wait(() => [this.status()].find((status) => status && holds(status)), holds);
  }

  /** Waits for a clean exit, and returns the last status. */
  async finish() {
    await this.#wait(() => this.code !== undefined, "an exit");
    assert.equal(this.code, 0, `${this.lines.at(-1)}\n${this.log}`);
    return this.status();
  }

  async stop(signal = "SIGTERM") {
    this.child.kill("SIGCONT");
    this.child.kill(signal);
    await this.exited;
  }
}

/** A network namespace, known by a process that is in it. */
class Machine {
  static async create(t) {
    const keeper = new Program(t, spawn("unshare", ["--net", "sh", "-c", "echo ready; exec cat"]));
    await keeper.line(/ready/);
    const machine = new Machine(t, keeper.child.pid);
    machine.shell("ip link set lo up");
    return machine;
  }

  constructor(t, pid) {
    this.t = t;
    this.pid = pid;
  }

  shell(script) {
    return execFileSync("nsenter", ["--net", "--target", this.pid, "sh", "-ec", script], {
      encoding: "utf8",
    });
  }

  /** Starts a program here, with no display, speakers or saved data. It is stopped when the test ends. */
  start(program, flags = [], env = {}) {
    const words = Array.isArray(flags) ? flags : flags.split(" ");
    const options = { env: isolated({ XDG_DATA_HOME: temporaryFolder(this.t), ...env }) };
    return new Program(this.t, spawn("nsenter", ["--net", "--target", this.pid, program, ...words], options));
  }

  /** A user's namespace has no other account for a server to change to, so there it must not look like root. */
  startUnprivileged(program, words, env) {
    return asUser
      ? this.start("unshare", ["--map-user=1000", program, ...words], env)
      : this.start(program, words, env);
  }
}

const natRules = (kind) => `
  table ip home {
    chain out { type nat hook postrouting priority 100; oifname wan masquerade ${kind === "symmetric" ? "fully-random" : ""}; }
    chain in { type filter hook input priority 0; iifname wan drop; }
  }`;

export class Internet {
  #lastNumber = 0;

  static async open(t) {
    const backbone = await Machine.create(t);
    backbone.shell("ip link add name hub type bridge; ip link set hub up");
    return new Internet(t, backbone);
  }

  constructor(t, backbone) {
    this.t = t;
    this.backbone = backbone;
  }

  /**
   * A new machine, with `address` as its public one. `unplug` and `plug` make an outage.
   *
   *   here         It is the test's own process, with the browsers that it opens
   *   nat          "none", "cone" (one public port for all peers) or "symmetric" (another for each)
   *   roundTripMs  Added by its cable, half each way
   *   lossPercent  Each way
   *   noUdp        Only TCP gets out
   */
  async machine({ here = false, nat = "none", roundTripMs = 0, lossPercent = 0, noUdp = false } = {}) {
    const number = ++this.#lastNumber;
    const machine = here ? new Machine(this.t, process.pid) : await Machine.create(this.t);
    const router = nat === "none" ? machine : await Machine.create(this.t);
    const [address, port] = [`${publicPrefix}.${number}`, `port${number}`];
    if (here) {
      machine.shell("ip link del wan 2>/dev/null || ip link del home 2>/dev/null || true");
    }

    if (roundTripMs || lossPercent) {
      await this.backbone
        .start(resolve("build/dev/bin/cable"), `${roundTripMs / 2} ${lossPercent}`)
        .line(/ready/);
    } else {
      this.backbone.shell("ip link add name near type veth peer name far");
    }
    this.backbone.shell(`ip link set near name ${port} master hub up; ip link set far netns ${router.pid}`);
    router.shell(
      `ip link set far name wan up; ip address add ${address}/24 dev wan; ip route add default via ${publicPrefix}.254`,
    );

    if (router !== machine) {
      const home = `192.168.${number}`;
      router.shell(`
        ip link add name lan type veth peer name home netns ${machine.pid}
        ip address add ${home}.1/24 dev lan; ip link set lan up
        echo 1 >/proc/sys/net/ipv4/ip_forward
        echo '${natRules(nat)}' | nft -f -`);
      machine.shell(
        `ip address add ${home}.2/24 dev home; ip link set home up; ip route add default via ${home}.1`,
      );
    }
    // Programs pass over an interface until the kernel has noticed its cable.
    machine.shell(
      `while ip link show ${router === machine ? "wan" : "home"} | grep -q "state DOWN"; do sleep 0.05; done`,
    );
    if (noUdp) {
      machine.shell(
        `echo 'table ip wall { chain in { type filter hook input priority 0; meta l4proto udp drop; }; }' | nft -f -`,
      );
    }
    return Object.assign(machine, {
      address,
      unplug: () => this.backbone.shell(`ip link set ${port} nomaster`),
      plug: () => this.backbone.shell(`ip link set ${port} master hub`),
    });
  }

  /** What ./kiln server runs, on a machine of its own. Its addresses are for --servers. */
  async server({ flags = () => [], ...home } = {}) {
    const machine = await this.machine(home);
    const words = [resolve("tools/server/main.js"), machine.address, ...flags(machine)];
    const program = machine.startUnprivileged(process.execPath, words);
    const [tracker, stun, turn, turnOverTcp] = (await program.line(/^wss?:.*/))[0].split(",");
    return { machine, program, tracker, stun, turn, turnOverTcp };
  }
}
