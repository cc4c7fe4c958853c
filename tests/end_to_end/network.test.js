// Real WebRTC through real servers, with no game on top. ./kiln trial online has more routes and machines.

import { Internet } from "./internet.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { embedProbe, startProbe, talksTo } from "./network_probe.js";
import { lava, run, temporaryFolder } from "./support.js";

test("Chromium and two desktops link through NATs and a relay, and a page with no frames goes on", async (t) => {
  const internet = await Internet.open(t);
  const { machine, tracker, stun, turn } = await internet.server();
  // The first of each kind is dead.
  const servers = [`ws://${machine.address}:9`, tracker, `stun:${machine.address}:9`, stun, turn];
  const bytes = 1100;

  await internet.machine({ here: true, nat: "cone" });
  const page = await embedProbe(t, servers, { bytes, stepped: true });
  const far = startProbe(await internet.machine({ nat: "cone", roundTripMs: 60, lossPercent: 2 }), servers, {
    bytes,
  });
  const walled = startProbe(await internet.machine({ nat: "symmetric" }), servers, { bytes });
  const stranger = startProbe(await internet.machine(), servers, { secret: "another code" });

  const statuses = [await far.until(talksTo(2)), await walled.until(talksTo(2)), await page.status()];
  assert.deepEqual(
    statuses.flatMap(({ peers }) => peers.map((peer) => peer.damaged)),
    [0, 0, 0, 0, 0, 0],
  );
  assert.ok(statuses[2].ticksWithoutFrames >= 10);
  assert.deepEqual((await stranger.until(({ state }) => state === "ready")).peers, []);
  assert.deepEqual(
    page.problems.filter((problem) => !problem.includes(`${machine.address}:9`)),
    [],
  );
});

test("a page reads its servers from servers.txt, and names what stops it", async (t) => {
  const internet = await Internet.open(t);
  await internet.machine({ here: true });
  const { tracker } = await internet.server();
  let list = Buffer.from(`\uFEFF# Ours\r\n${tracker}\r\n`);
  const page = await embedProbe(t, null, {
    tamper: (name, bytes) => (name === "servers.txt" ? list : bytes),
  });
  await page.until(({ state }) => state === "ready");

  for (list of [Buffer.from("https://example.org"), null]) {
    await page.load();
    await page.until(({ state }) => state === "badServers");
  }
  assert.match(
    page.log.join("\n"),
    /servers.txt: 'https:\/\/example.org' does not begin with ws:[^]*not beside/,
  );

  await page.page.addInitScript("delete window.RTCPeerConnection");
  await page.load();
  await page.until(({ state }) => state === "noWebRtc");
});

test("the desktop takes wss:// only from a server whose certificate it trusts", async (t) => {
  const internet = await Internet.open(t);
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(temporaryFolder(t), name));
  const { tracker } = await internet.server({
    flags({ address }) {
      const words = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:${address}`;
      assert.equal(
        run([...words.split(" "), "-out", cert, "-keyout", key], { program: "openssl" }).status,
        0,
      );
      return ["--cert", cert, "--key", key];
    },
  });
  const machine = await internet.machine();
  const doubting = startProbe(machine, [tracker]);
  await startProbe(machine, [tracker], { env: { SSL_CERT_FILE: cert } }).until(
    ({ state }) => state === "ready",
  );
  await doubting.until(({ state }) => state === "noTracker");
  assert.match(doubting.log, /wss:.*certificate/);
});

test("offline play opens no socket to any network, and loads none of its libraries", (t) => {
  const trace = join(temporaryFolder(t), "trace");
  const words = [
    "-f",
    "-e",
    "socket,openat",
    "-o",
    trace,
    lava,
    ..."--players 0 --ticks 5 --size 64x64".split(" "),
  ];
  assert.equal(run(words, { program: "strace" }).status, 0);
  assert.match(readFileSync(trace, "utf8"), /tuning\.txt/);
  assert.doesNotMatch(readFileSync(trace, "utf8"), /AF_INET|kiln_ice|servers\.txt/);
});
