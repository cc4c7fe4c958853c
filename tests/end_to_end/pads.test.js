// Pads as browsers really report them, against the web build.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawNothing, openWithClock } from "./held_clock.js";
import { recordedPads, strangers } from "./recorded_pads.js";
import { embed } from "./support.js";

const size = { width: 160, height: 90 };

async function openUnseen(t, query) {
  const [game, runFrames] = await openWithClock(t, {
    game: "robodash",
    query,
    size: { width: 96, height: 1 },
  });
  await game.page.evaluate(drawNothing);
  return [game, runFrames];
}

/** Runs in a page whose clock is held. Plugs in a pad, and returns how it reads in each of these poses. */
function readPoses({ model, poses }) {
  const readings = [];
  for (const pose of [null, ...poses]) {
    window.probes.setPad(2, pose && { ...pose, model });
    window.runFrame(1000 / 60);
    readings.push(window.kiln.status().pads[0]);
  }
  return readings.slice(1);
}

/** What to do for a word of a layout, as docs/formats.md has them. */
function poseFor(word, rest) {
  const [kind, index] = [word[0], Number(word.slice(1))];
  const value = { "-": -1, "+": 1, t: 1, u: -1, r: -3 / 7, d: 1 / 7, l: 5 / 7 }[kind];
  return kind === "b"
    ? { axes: rest, buttons: { [index]: 1 } }
    : { axes: Object.assign([...rest], { [index]: value }) };
}

/** In the order of a layout's words. */
function controlsOn({ held, sticks }) {
  return [
    ...held,
    ...sticks.flatMap((tilt, axis) => (tilt === 0 ? [] : [16 + 2 * axis + (tilt > 0 ? 1 : 0)])),
  ];
}

test("each recorded pad is recognised, does nothing untouched, and reads as the standard one", async (t) => {
  const [game] = await openUnseen(t, "seed=1&quality=low&invulnerable");
  for (const { model, rest, family, controls } of recordedPads) {
    const used = [...controls.keys()].filter((control) => controls[control] !== ".");
    // Firefox reads an axis as 0 until it moves.
    const untouched = [{ axes: model.id.includes("Vendor") ? rest : rest.map(() => 0) }, { axes: rest }];
    const poses = [...untouched, ...used.map((control) => poseFor(controls[control], rest))];
    const readings = await game.frame.evaluate(readPoses, { model, poses });
    assert.deepEqual([readings[0].name, readings[0].family], [model.id, family]);
    assert.notEqual(readings[0].layout, "plain", model.id);
    assert.deepEqual(readings.map(controlsOn), [[], [], ...used.map((control) => [control])], model.id);
  }
  const { model } = recordedPads.find((pad) => pad.model.id.startsWith("45e-2fd"));
  assert.deepEqual(
    (await game.frame.evaluate(readPoses, { model, poses: [{ buttons: { 5: 1 } }] }))[0].held,
    [3, 6],
  );
  assert.deepEqual(game.problems, []);
});

test("a device in an order of its own is not guessed at, and does nothing before it is offered the wizard", async (t) => {
  const [game, runFrames] = await openUnseen(t, "quality=low");
  for (const { model, rest } of strangers) {
    const poses = [{ axes: rest }, poseFor("+1", rest)];
    const readings = await game.frame.evaluate(readPoses, { model, poses });
    assert.deepEqual([readings[1].layout, readings.map(controlsOn)], ["plain", [[], []]], model.id);
  }
  assert.equal((await game.status()).settings, "");
  const pose = { model: strangers.at(-1).model, buttons: { 0: 1 } };
  await game.page.evaluate((pressed) => window.probes.setPad(2, pressed), pose);
  await runFrames(0.1, 20);
  assert.deepEqual([(await game.status()).screen, (await game.status()).settings], ["title", "offer"]);
  assert.deepEqual(game.problems, []);
});

test("a pedal and a switch fall still on a device that calls itself standard", async (t) => {
  const [game, runFrames] = await openUnseen(t, "seed=1&quality=low&invulnerable");
  await game.page.evaluate("probes.setPad(0, { axes: [0, 1, 0, 0], buttons: { 7: 1 } })");
  await runFrames(0.1, 20);
  assert.deepEqual((await game.status()).pads.map(controlsOn), [[7, 19]]);
  await runFrames(2, 20);
  assert.deepEqual((await game.status()).pads.map(controlsOn), [[]]);
});

const robot = (status) => status.seats[0].position[0];

test("idle pedals and a worn stick do nothing, and keep no other pad from the robot", async (t) => {
  const game = await embed(t, {
    game: "robodash",
    query: "seed=1&quality=low&invulnerable",
    size,
    stepped: true,
  });
  const model = { id: "Wheel (Vendor: 046d Product: c24f)", mapping: "", buttons: 25 };
  for (const pedal of [0, -1, 1]) {
    await game.setPad(0, { model, axes: [0, pedal, 1, 0, 0, 1, 0, 0, 0, 9 / 7] });
  }
  await game.setPad(1, { axes: [0.235, 0, 0, 0] });
  await game.setPad(1, { axes: [0.235, 0, 0, 0], buttons: { 0: 1 } });
  await game.setPad(1, { axes: [0.235, 0, 0, 0] });
  const before = await game.status();
  const after = await game.until((status) => status.tick > before.tick + 30);
  assert.deepEqual([after.pads.map(controlsOn), robot(after), after.settings], [[[], []], robot(before), ""]);
  await game.setPad(2, { axes: [1, 0, 0, 0] });
  await game.until((status) => robot(status) > robot(before) + 2);
  assert.deepEqual(game.problems, []);
});

test("standard pads get their family's names, and odd devices do no harm", async (t) => {
  const game = await embed(t, { game: "robodash", query: "quality=low", size, stepped: true });
  const markup = '<img src=x onerror="throw 1"> %s %n {0} \\ "';
  for (const [id, family] of Object.entries({
    "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 05c4)": "playstation",
    "DualSense Wireless Controller Extended Gamepad": "playstation",
    "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)": "nintendo",
    xinput: "xbox",
    [markup]: "xbox",
  })) {
    await game.setPad(1, { model: { id, mapping: "standard", buttons: 17 } });
    const [pad] = (await game.status()).pads;
    assert.deepEqual([pad.name, pad.family, pad.layout], [id, family, "standard"]);
  }
  // The gamepad page shows the last of those names.
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) {
    await game.press(key);
  }
  await game.setPad(5, { axes: [], model: { id: "", mapping: "", buttons: 0 } });
  assert.deepEqual([(await game.status()).settings, (await game.status()).pads.length], ["gamepad", 2]);
  await game.frame.evaluate(
    "navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }; 0",
  );
  await game.until((status) => status.pads.length === 0);
  assert.deepEqual(game.problems, []);
});

test("a pad shown twice, a frame late in an earlier slot, joins once, and any kind of motor may be asked to rumble", async (t) => {
  const game = await embed(t, { query: "quality=low", size });
  const twin = { id: "Remapper", mapping: "standard", buttons: 17 };
  await game.frame.evaluate(async (model) => {
    for (const [real, copy] of [
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ]) {
      window.probes.setPad(3, { buttons: { 0: real } });
      window.probes.setPad(2, { buttons: { 0: copy }, model });
      await new Promise(requestAnimationFrame);
    }
  }, twin);
  assert.equal((await game.status()).pads.length, 1);
  assert.equal((await game.status()).seats.filter(({ kind }) => kind === "gamepad").length, 1);
  await game.setPad(2, null);
  for (const index of [0, 1, 2]) {
    await game.pressPad(index, 0);
  }
  assert.deepEqual(
    (await game.status()).seats.map(({ kind }) => kind),
    Array(4).fill("gamepad"),
  );
  assert.equal(await game.frame.evaluate("probes.rumbles"), 1);
  assert.deepEqual(game.problems, []);
});
