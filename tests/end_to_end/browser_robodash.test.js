// RoboDash's web build, in a cross-site frame like itch.io's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Hands } from "../../tools/browser/robodash_hands.js";
import { embed } from "./support.js";

const size = { width: 320, height: 180 };
const recordings = { "chute.ogg": 0.8, "gate.wav": 0.58, "record.mp3": 2.064 };
// Where the lessons hand out a part.
const firstPart = 88.6;
const seatOf = (status) => status.seats[0];

async function tryEachAction(game, hands) {
  const shows = async (action, holds) => {
    await hands.hold(action);
    const status = await game.until((now) => holds(seatOf(now)));
    await hands.hold();
    return seatOf(status);
  };
  await game.until((status) => seatOf(status).grounded);
  await shows("right", (seat) => seat.position[0] > 1);
  await shows("jump", (seat) => seat.position[1] > 1);
  await shows("dash", (seat) => seat.dashesUsed === 1);
  assert.equal((await shows("leftArm", (seat) => seat.leftUses > 0)).rightUses, 0);
  const { leftUses } = seatOf(await game.status());
  assert.equal((await shows("rightArm", (seat) => seat.rightUses > 0)).leftUses, leftUses);
}

async function swapForTheFirstPart(game, hands) {
  await hands.charge((status) => status.distance > firstPart - 6);
  const before = seatOf(await hands.standAtPart(firstPart));
  await hands.tap("swap");
  const after = seatOf(await game.until((status) => seatOf(status).offer !== before.offer));
  const slot = ["legs", "leftArm", "rightArm", "battery"].find((name) => after[name] === before.offer);
  assert.equal(after.offer, before[slot ?? "offer"]);
}

// Out of the junction to wake the storm, and back to meet it.
async function dieInTheStorm(game, hands) {
  await hands.hold("right");
  await game.until((status) => status.exit !== "");
  await hands.hold("left");
  const ended = await game.until((status) => status.screen === "results");
  await hands.hold();
  await game.until((status) => status.tick > ended.tick + 45);
  return ended;
}

async function expectToHaveHeard(game) {
  const played = await game.frame.evaluate("probes.played");
  for (const [name, seconds] of Object.entries(recordings)) {
    assert.ok(
      played.some((length) => Math.abs(length - seconds) < 0.005),
      `${name} in ${[...new Set(played)]}`,
    );
  }
  const peak = await game.takeAudioPeak();
  assert.ok(peak > 0.05 && peak < 1, `${peak}`);
}

for (const device of ["keyboard", "gamepad"]) {
  test(`a run by ${device}: each action, a swap, a junction, death, a restart and the record`, async (t) => {
    // Only a game on the real clock can be heard.
    const stepped = device === "gamepad";
    const game = await embed(t, { game: "robodash", query: "seed=6&quality=low", size, stepped });
    const hands = new Hands(game, device);
    await tryEachAction(game, hands);
    assert.equal(seatOf(await game.status()).kind, device);
    await swapForTheFirstPart(game, hands);
    assert.equal((await hands.charge((status) => status.section === 2)).section, 2);

    const ended = await dieInTheStorm(game, hands);
    assert.equal(seatOf(ended).alive, false);
    await hands.tap("jump");
    const again = await game.until((status) => status.screen === "play");
    assert.deepEqual([again.distance, again.seed, seatOf(again).alive], [0, 6, true]);

    await game.until((status) => status.ghost?.[0] > 1);

    if (!stepped) {
      await expectToHaveHeard(game);
    }

    await game.load();
    const reloaded = await game.status();
    assert.deepEqual([reloaded.bestDistance, reloaded.bestScore], [ended.distance, ended.score]);
    assert.equal(await game.page.evaluate(() => window.scrollY), 0);
    assert.deepEqual(game.problems, []);
  });
}

test("a click on the title starts a run, and the mouse aims and works each arm", async (t) => {
  const game = await embed(t, { game: "robodash", size });
  const { mouse } = game.page;
  await game.settle();
  await mouse.click(160, 153);
  await game.until((status) => status.screen === "play" && seatOf(status).grounded);
  await mouse.click(10, 10);
  const left = seatOf(await game.until((status) => seatOf(status).leftUses > 0));
  assert.ok(left.aim[0] < 0 && left.aim[1] > 0 && left.rightUses === 0, JSON.stringify(left));
  await mouse.click(310, 100, { button: "right" });
  assert.ok(seatOf(await game.until((status) => seatOf(status).rightUses > 0)).aim[0] > 0);
  assert.deepEqual(game.problems, []);
});

test("each recording that is cut off is named, and play goes on", async (t) => {
  // The pack's index gives the second half of each to another file. A licence's name makes room for that.
  const halve = (pack) => {
    const text = pack.toString("latin1");
    const cut = text.replace(
      /^(\d+) (assets\S+\.(?:ogg|wav|mp3))$/gm,
      (_, bytes, name) => `${bytes >> 1} ${name}\n${bytes - (bytes >> 1)} x`,
    );
    const licence = "assets/fonts/lilita-one-licence.txt";
    return Buffer.from(cut.replace(licence, licence.slice(cut.length - text.length)), "latin1");
  };
  const game = await embed(t, {
    game: "robodash",
    size,
    query: "ticks=30",
    tamper: (name, bytes) => (name === "later.pck" ? halve(bytes) : bytes),
  });
  assert.equal((await game.until((status) => status.done)).tick, 30);
  const named = game.problems.map((problem) => /sounds\/(\S+): .*cut off/.exec(problem)?.[1] ?? problem);
  assert.deepEqual(named.sort(), Object.keys(recordings).sort());
});
