// Whole matches over every kind of route, and what the servers take. The figures are in docs/online.md.

import { Internet } from "../end_to_end/internet.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { serveEmbedded } from "../../tools/browser/embed_server.js";
import { browsers, poll } from "../end_to_end/browsers.js";
import { probePage, startProbe, talksTo } from "../end_to_end/network_probe.js";
import { embed, lava, openDisplay, temporaryFolder } from "../end_to_end/support.js";
import { randomId, TrackerClient } from "../end_to_end/tracker_client.js";

const size = { width: 160, height: 90 };
// The match ends long before that tick, and a page that has been given one stops at the end.
const ticks = 30_000;
const common = (servers) => `--headless --autopilot --servers ${servers.join()}`;
const pageQuery = (code, servers) =>
  `${new URLSearchParams({ join: code, servers: servers.join(), ticks })}&autopilot&quality=low`;

async function host(machine, servers, machines, more = "--wins 1") {
  const game = machine.start(lava, `${common(servers)} --host --machines ${machines} ${more}`);
  return { game, code: (await game.line(/^room (.+)/))[1] };
}

const guest = (machine, servers, code, more = "") =>
  machine.start(lava, `${common(servers)} --join ${code} ${more}`.trim());

function expectSameEnd(t, statuses) {
  const { hash, online } = statuses[0];
  assert.ok(online.confirmedTick > 300);
  for (const status of statuses) {
    t.diagnostic(`${status.hash} ${status.phase} ${JSON.stringify(status.online)}`);
    assert.deepEqual([status.hash, status.online.desyncs], [hash, 0]);
  }
}

/** Runs `use` with a page in the itch.io-like frame of that browser, and a function that reads its status. */
async function inFrame(t, browser, page, use) {
  const server = await serveEmbedded({ size, ...page });
  t.after(() => server.close());
  await browsers[browser](t, async (driver) => {
    await driver.run(server.address);
    const until = (holds) =>
      poll(
        async () =>
          [await driver.evaluate("window.kiln?.status()")].find((status) => status && holds(status)),
        () => driver.evaluate("JSON.stringify(kiln.status())"),
      );
    await use(until, driver);
  });
}

const bytesThrough = (machine) => {
  const { rx, tx } = JSON.parse(machine.shell("ip -json -stats link show wan"))[0].stats64;
  return { received: rx.bytes, sent: tx.bytes };
};

function usageOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  const megabytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
  return { milliseconds: 10 * (Number(fields[13]) + Number(fields[14])), megabytes };
}

test("online: Chromium, Firefox and two desktops finish a match", async (t) => {
  const internet = await Internet.open(t);
  const { tracker, stun } = await internet.server();
  const servers = [tracker, stun];
  await internet.machine({ here: true });
  const { game, code } = await host(await internet.machine({ nat: "cone" }), servers, 4);
  const second = guest(
    await internet.machine({ nat: "cone", roundTripMs: 60, lossPercent: 1 }),
    servers,
    code,
  );
  const query = pageQuery(code, servers);
  const chromium = await embed(t, { query, size });
  await inFrame(t, "Firefox", { game: "lava", query }, async (until) => {
    const done = (status) => status.done;
    expectSameEnd(t, [
      await until(done),
      await chromium.until(done),
      await game.finish(),
      await second.finish(),
    ]);
  });
});

for (const [name, homes, relayed] of [
  ["through two NATs with STUN", [{ nat: "cone" }, { nat: "cone", roundTripMs: 100 }], null],
  [
    "through two symmetric NATs with coturn",
    [{ nat: "symmetric" }, { nat: "symmetric", roundTripMs: 100 }],
    "turn",
  ],
  ["where only TCP gets out", [{ nat: "cone" }, { nat: "cone", noUdp: true }], "turnOverTcp"],
  [
    "with one pair linked only through a third",
    [{}, { nat: "symmetric" }, { nat: "symmetric", roundTripMs: 50 }],
    null,
  ],
]) {
  test(`online: a match ${name}`, async (t) => {
    const internet = await Internet.open(t);
    const server = await internet.server();
    const servers = [server.tracker, server.stun, ...(relayed ? [server[relayed]] : [])];
    const { game, code } = await host(await internet.machine(homes[0]), servers, homes.length);
    const games = [game];
    for (const home of homes.slice(1)) {
      games.push(guest(await internet.machine(home), servers, code));
    }
    const statuses = await Promise.all(games.map((one) => one.finish()));
    expectSameEnd(t, statuses);
    const relay = execFileSync("pgrep", ["-P", `${server.program.child.pid}`], { encoding: "utf8" }).trim();
    const seconds = statuses[0].online.confirmedTick / 60;
    t.diagnostic(
      `In ${seconds.toFixed(0)} s, the server: ${JSON.stringify(bytesThrough(server.machine))}, its relay: ${JSON.stringify(usageOf(relay))}`,
    );
  });
}

test("online: two symmetric NATs with no relay, and no tracker, are each named", async (t) => {
  const internet = await Internet.open(t);
  const { machine, tracker, stun } = await internet.server();
  const { code } = await host(await internet.machine({ nat: "symmetric" }), [tracker, stun], 2);
  const home = await internet.machine({ nat: "symmetric" });
  for (const [servers, cause] of [
    [[tracker, stun], /route/i],
    [[`ws://${machine.address}:9`], /tracker/i],
  ]) {
    const start = Date.now();
    const game = guest(home, servers, code);
    await game.exited;
    assert.match(game.status().online.error, cause);
    t.diagnostic(`${game.status().online.error} after ${Date.now() - start} ms`);
  }
});

test("online: the Windows zip under Wine finishes a match with Linux, through two NATs", async (t) => {
  const folder = temporaryFolder(t);
  execFileSync("unzip", ["-q", join(process.env.KILN_DIST, "lava-windows.zip"), "-d", folder]);
  const internet = await Internet.open(t);
  const { tracker, stun } = await internet.server();
  const servers = [tracker, stun];
  const { game, code } = await host(await internet.machine({ nat: "cone" }), servers, 2);
  const wine = (await internet.machine({ nat: "cone", roundTripMs: 50 })).start(
    "wine",
    [join(folder, "lava-windows/lava.exe"), ...common(servers).split(" "), "--join", code],
    {
      WINEPREFIX: resolve("build/wine"),
      WINEDEBUG: "-all",
      WINEDLLOVERRIDES: "mscoree,mshtml=",
      DISPLAY: await openDisplay(t),
      LANG: "C.UTF-8",
    },
  );
  expectSameEnd(t, [await wine.finish(), await game.finish()]);
});

test("online: Firefox offers and answers, and goes on in a hidden tab", async (t) => {
  const internet = await Internet.open(t);
  const { tracker, stun } = await internet.server();
  const servers = [tracker, stun];
  await internet.machine({ here: true, nat: "cone" });
  const home = await internet.machine({ nat: "cone", roundTripMs: 50, lossPercent: 2 });
  await inFrame(t, "Firefox", probePage(servers, { bytes: 1100 }), async (until, firefox) => {
    await until(({ state }) => state === "ready");
    await firefox.hide();
    assert.ok(await poll(() => firefox.evaluate("document.hidden")));
    // Which end offers follows from their random ids.
    for (const roles = new Set(); roles.size < 2;) {
      const probe = startProbe(home, servers, { bytes: 1100 });
      const [first] = (await probe.until(({ peers }) => peers.length > 0)).peers;
      if (!roles.has(first.offering)) {
        const [peer] = (await probe.until(talksTo(1, 600))).peers;
        t.diagnostic(JSON.stringify(peer));
        assert.equal(peer.damaged, 0);
        roles.add(peer.offering);
      }
      await probe.stop();
      await until(({ peers }) => peers.length < 6);
    }
    assert.ok((await until(Boolean)).ticksWithoutFrames > 300);
  });
});

test("online: from the code to the lobby at 100 ms, while one of two trackers is dead or hangs", async (t) => {
  const internet = await Internet.open(t);
  // Any two machines are 100 ms apart.
  const home = { nat: "cone", roundTripMs: 50 };
  const { machine, tracker, stun } = await internet.server({ roundTripMs: 50 });
  const here = await internet.machine({ here: true, roundTripMs: 50 });
  const hanging = new WebSocketServer({ port: 8000 });
  t.after(() => hanging.close());
  await once(hanging, "listening");
  const [first, second] = [await internet.machine(home), await internet.machine(home)];

  for (const [name, other] of Object.entries({
    dead: `ws://${machine.address}:9`,
    hanging: `ws://${here.address}:8000`,
  })) {
    const servers = [other, tracker, stun];
    const { game, code } = await host(first, servers, 2, "--ticks 1");
    await sleep(2000);
    const start = Date.now();
    const status = await guest(second, servers, code, "--ticks 1").finish();
    t.diagnostic(
      `One tracker ${name}: a desktop starts, joins, plays a tick and leaves in ${Date.now() - start} ms`,
    );
    assert.equal(status.hash, (await game.finish()).hash);
  }

  const { code } = await host(first, [tracker, stun], 3);
  const prepare = `window.WebSocket = class extends WebSocket { constructor(address) { super(address); window.firstSocketAt ??= performance.now(); } };
    setInterval(() => window.kiln?.status().online?.state === "lobby" && (window.lobbyAt ??= performance.now()), 20)`;
  const page = await embed(t, { query: pageQuery(code, [tracker, stun]), size, prepare });
  await page.frame.waitForFunction("window.lobbyAt");
  t.diagnostic(
    `Chromium, from its first socket to the lobby: ${await page.frame.evaluate("Math.round(lobbyAt - firstSocketAt)")} ms`,
  );
});

test("online: one server holds 1,000 waiting rooms, and each can be found", async (t) => {
  const internet = await Internet.open(t);
  const { machine, program, tracker, stun } = await internet.server();
  await internet.machine({ here: true });
  const measure = async (name, work) => {
    const before = { ...usageOf(program.child.pid), ...bytesThrough(machine) };
    await work();
    const after = { ...usageOf(program.child.pid), ...bytesThrough(machine) };
    const changes = Object.keys(after).map((key) => `${Math.round(after[key] - before[key])} ${key}`);
    t.diagnostic(`${name}: ${changes.join(", ")}; ${Math.round(after.megabytes)} megabytes in all`);
  };

  const hosts = [];
  t.after(() => hosts.forEach((client) => client.socket.terminate()));
  await measure("Opening 1,000 rooms", async () => {
    while (hosts.length < 1000) {
      const batch = await Promise.all(
        Array.from({ length: 100 }, () => TrackerClient.connect(tracker, randomId())),
      );
      await Promise.all(batch.map((client) => client.announce()));
      hosts.push(...batch);
    }
  });
  await measure("A minute of waiting", async () => {
    for (let round = 0; round < 2; round++) {
      await sleep(30_000);
      const answers = await Promise.all(hosts.map((client) => client.announce()));
      assert.ok(answers.every((answer) => answer.incomplete === 1));
    }
  });
  await measure("A visitor to each", async () => {
    const visit = async (client) => {
      const visitor = await TrackerClient.connect(tracker, client.topic);
      const [heard] = await Promise.all([client.next(), visitor.announce()]);
      assert.equal(heard.peer_id, visitor.id);
      visitor.socket.close();
    };
    for (let first = 0; first < hosts.length; first += 100) {
      await Promise.all(hosts.slice(first, first + 100).map(visit));
    }
  });
  await measure("Four games linking meanwhile", async () => {
    const probes = [];
    while (probes.length < 4) {
      probes.push(startProbe(await internet.machine({ nat: "cone" }), [tracker, stun]));
    }
    await Promise.all(probes.map((probe) => probe.until(talksTo(3))));
  });
});
