// Online play as players meet it: through the screens, with real input, over real WebRTC.

import { Internet } from "./internet.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { embed, lava, robodash, run } from "./support.js";

async function openInternet(t) {
  const internet = await Internet.open(t);
  await internet.machine({ here: true });
  const { tracker, stun } = await internet.server();
  return { internet, servers: `${tracker},${stun}` };
}

/** Gives each page frames at about their real rate, until all of their statuses pass. */
async function together(games, holds) {
  for (const deadline = Date.now() + 180_000; ; await sleep(40)) {
    const statuses = await Promise.all(
      games.map((game) => game.frame.evaluate("clock.step(3, false), kiln.status()")),
    );
    if (statuses.every(holds)) {
      return statuses;
    }
    assert.ok(Date.now() < deadline, `Never: ${holds}\n${JSON.stringify(statuses)}`);
  }
}

const kindsOf = ({ seats }) => seats.map(({ kind }) => kind).join();

test("two framed pages and a desktop go from Online, by Copy and paste, through a match to the rematch", async (t) => {
  const { internet, servers } = await openInternet(t);
  const query = `servers=${servers}&wins=1&bots=0&arena=slab&quality=low`;
  const host = await embed(t, { query, stepped: true, size: { width: 320, height: 180 } });
  await host.type("ArrowDown ArrowDown Enter Enter");
  const { shareCode } = await host.until(({ screen }) => screen === "lobby");
  await host.press("Enter");
  await host.until(({ text }) => text.includes("Copied!") && text.includes(shareCode));

  // The host's tab gets no frames while the code is being sent.
  const guest = host.inTab(await host.page.context().newPage());
  await guest.load();
  await guest.type("ArrowDown ArrowDown Enter ArrowDown Enter Control+V");
  await guest.until(({ screen }) => screen === "lobby");
  const far = await internet.machine({ nat: "cone", roundTripMs: 100 });
  const watcher = far.start(lava, `--code ${shareCode} --servers ${servers} --headless --players 0`);
  const pages = [host, guest];
  const lobbies = await together(pages, ({ online, seats }) => online.machines === 3 && seats.length === 2);
  assert.deepEqual(lobbies.map(kindsOf), ["keyboard,remote", "remote,keyboard"]);
  await together(pages, ({ text }) => /\d+ ms/.test(text));

  await host.type("ArrowUp Enter");
  await together(pages, ({ screen, tick }) => screen === "play" && tick > 0);
  await guest.press("Escape");
  const [{ tick }] = await together([guest], ({ paused }) => paused);
  await together(pages, (status) => status.tick > tick + 10);
  await guest.press("Escape");
  // Backward off the edge.
  await guest.page.keyboard.down("s");
  const results = [...(await together(pages, ({ screen }) => screen === "results")), await watcher.finish()];
  await guest.page.keyboard.up("s");
  assert.equal(new Set(results.map((status) => `${status.tick} ${status.hash}`)).size, 1);
  assert.deepEqual(
    results.map(({ online, seats }) => [online.desyncs, seats[0].wins + seats[1].wins]),
    Array(3).fill([0, 1]),
  );

  await Promise.all(pages.map((page) => page.frame.evaluate("clock.step(45, false)")));
  await guest.press("Enter");
  await together(pages, ({ text }) => text.includes("Ready for a rematch"));
  await host.press("Enter");
  await together(
    pages,
    ({ screen, online, seed }) => screen === "play" && online.confirmedTick > 30 && seed !== results[0].seed,
  );
  assert.deepEqual([...host.problems, ...guest.problems], []);
});

test("a phone mends a cut-off link with its own keyboard, and passes the room on as a link", async (t) => {
  const { internet, servers } = await openInternet(t);
  const desktop = (await internet.machine()).start(
    lava,
    `--host --machines 3 --servers ${servers} --headless`,
  );
  const [, code] = await desktop.line(/^room (.*)/);
  const device = { hasTouch: true, isMobile: true, permissions: ["clipboard-read"] };
  const phone = await embed(t, { device, stepped: true, load: false });
  const address = `${phone.server.folder}index.html`;
  await phone.loadAlone(`${address}?servers=${servers}&code=${code.slice(0, -3)}`);
  await phone.until(
    ({ screen, text }) => screen === "code" && text.includes("The end of that code is missing"),
  );

  assert.equal(await phone.page.evaluate("document.activeElement.id"), "canvas");
  await phone.page.tap("#field");
  assert.equal(await phone.page.evaluate("document.activeElement.id"), "field");
  await phone.page.keyboard.insertText(code.slice(-3).toLowerCase());
  await phone.until(({ screen, text }) => screen === "lobby" && text.includes("Copy link"));

  await phone.type("ArrowRight Enter");
  await phone.until(({ text }) => text.includes("Copied!"));
  assert.equal(
    await phone.page.evaluate("navigator.clipboard.readText()"),
    `${address}?servers=${servers}&code=${code}`,
  );
});

test("an arena with house rules is played by a browser and a desktop that has never seen it", async (t) => {
  const { internet, servers } = await openInternet(t);
  const [, arena] = /"lava arena" = "(.*)"/.exec(readFileSync("tests/data/codes_1.txt", "utf8"));
  const query = `servers=${servers}&code=${arena}&wins=1&bots=0&quality=low`;
  const host = await embed(t, { query, stepped: true, size: { width: 320, height: 180 } });
  await host.type("Escape ArrowDown ArrowDown Enter Enter");
  const { shareCode } = await host.until(({ screen, online }) => screen === "lobby" && online);
  const guest = (await internet.machine()).start(lava, `--join ${shareCode} --servers ${servers} --headless`);
  await together([host], ({ seats }) => seats.length === 2);
  await host.type("ArrowUp Enter");
  await host.page.keyboard.down("s");
  const [mine] = await together([host], ({ screen }) => screen === "results");
  const theirs = await guest.finish();
  assert.deepEqual(
    [theirs.arena, theirs.tick, theirs.hash, theirs.online.desyncs],
    ["Every Line", mine.tick, mine.hash, 0],
  );
});

test("a browser and a desktop end a RoboDash race with the same standings, though a third racer drops", async (t) => {
  const { internet, servers } = await openInternet(t);
  const flags = `--servers ${servers} --headless --autopilot`;
  const host = (await internet.machine()).start(
    robodash,
    `--host --machines 3 --seed 6 --ticks 420 ${flags}`,
  );
  const [, code] = await host.line(/^room (.*)/);
  const dropper = (await internet.machine({ nat: "cone" })).start(robodash, `--join ${code} ${flags}`);
  const page = await embed(t, { game: "robodash", query: `servers=${servers}&code=${code}`, stepped: true });
  await together(
    [page],
    ({ screen, race }) => screen === "play" && race.rivalsSeen === 2 && race.standings[1].distance > 5,
  );
  await dropper.stop("SIGKILL");
  await page.type("Escape ArrowUp ArrowUp Enter ArrowRight Enter");
  const [mine] = await together([page], ({ race }) => race.over);
  const theirs = await host.finish();
  assert.deepEqual(mine.race.standings, theirs.race.standings);
  assert.deepEqual(
    mine.race.standings.map(({ fate }) => fate),
    ["gave_up", "gave_up", "dropped"],
  );
  assert.deepEqual([mine.seed, mine.race.standings[0].ticks, page.problems], [6, 420, []]);
});

test("flags that cannot work are refused, and a room that cannot be had ends a scripted run", async (t) => {
  for (const [flags, message] of [
    ["--join LR1-9DMP-RVH1-05F8", /--join: the code has a wrong character/],
    ["--code LR1-9DMP", /--code: the code is cut off/],
    ["--host --join LR1-9DMP-RVH1-05F9", /give one of them/],
    ["--machines 2", /needs --host/],
    ["--host --servers https://example.org", /--servers: /],
  ]) {
    const { status, stderr } = run(flags);
    assert.equal(status, 2, flags);
    assert.match(stderr, message);
  }
  const { internet, servers } = await openInternet(t);
  const lost = (await internet.machine()).start(
    lava,
    `--join LR1-9DMP-RVH1-05F9 --servers ${servers} --headless`,
  );
  assert.equal(await lost.exited, 1);
  assert.deepEqual([lost.status().online.state, lost.status().online.error], ["failed", "no_room"]);
});
