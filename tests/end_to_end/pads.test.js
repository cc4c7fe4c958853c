// Pads as browsers really report them, against the web build.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "./support.js";

const size = { width: 160, height: 90 };
const centred = 9 / 7;
const dualShock = { south: 1, east: 2, west: 0, north: 3, l1: 4, r1: 5, l2: 6, r2: 7, back: 8, start: 9 };
const standardOrder = ["south", "east", "west", "north", "l1", "r1", "l2", "r2", "back", "start"];

// `rest` is where the axes settle. `up` is the d-pad's, and `right` the right stick's two axes.
const models = [
  {
    id: "045e-028e-Microsoft X-Box 360 pad",
    buttons: 11,
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    family: "xbox",
    places: { south: 0, east: 1, west: 2, north: 3, l1: 4, r1: 5, l2: [2, 1], r2: [5, 1], back: 6, start: 7 },
    up: [7, -1],
    right: [3, 4],
  },
  {
    id: "054c-0268-Sony PLAYSTATION(R)3 Controller",
    buttons: 17,
    rest: [...Array(12).fill(0), -1, -1],
    family: "playstation",
    places: { south: 14, east: 13, west: 15, north: 12, l1: 10, r1: 11, l2: 8, r2: 9, back: 0, start: 3 },
    up: 4,
    right: [2, 3],
  },
  {
    id: "054c-05c4-Sony Computer Entertainment Wireless Controller",
    buttons: 14,
    rest: [0, 0, 0, -1, -1, 0, 0, 0],
    family: "playstation",
    places: dualShock,
    up: [7, -1],
    right: [2, 5],
  },
  {
    id: "054c-0ce6-Wireless Controller",
    buttons: 14,
    rest: [0, 0, 0, -1, -1, 0],
    family: "playstation",
    places: dualShock,
    right: [2, 5],
  },
  {
    id: "54c-ce6-DualSense Wireless Controller",
    buttons: 15,
    rest: [0, 0, 0, 0, centred, -1, -1],
    family: "playstation",
    places: dualShock,
    up: [4, -1],
    right: [2, 3],
  },
  // Its A is on the right, as on Nintendo's.
  {
    id: "8BitDo Lite 2 (Vendor: 2dc8 Product: 5112)",
    buttons: 15,
    rest: [0, 0, 0, -1, -1, 0, 0, 0, 0, centred],
    family: "nintendo",
    places: { south: 1, east: 0, west: 4, north: 3, l1: 6, r1: 7, l2: 8, r2: 9, back: 10, start: 11 },
    up: [9, -1],
    right: [2, 5],
  },
];

test("each raw layout is detected, does nothing untouched, and reads as the standard one", async (t) => {
  const game = await embed(t, { game: "robodash", query: "seed=1&quality=low&invulnerable", size });
  for (const { id, buttons, rest, family, places, up, right } of models) {
    const model = { id, buttons, mapping: "" };
    // A place is a button, or an axis and its value.
    const read = async (place, axes = rest) => {
      const pose = Array.isArray(place)
        ? { axes: Object.assign([...axes], { [place[0]]: place[1] }) }
        : { axes, buttons: { [place]: 1 } };
      await game.setPad(2, { ...pose, model });
      return (await game.status()).pads[0];
    };
    for (const axes of [rest.map(() => 0), rest]) {
      const pad = await read(-1, axes);
      assert.deepEqual([pad.name, pad.family, pad.held, pad.sticks], [id, family, [], [0, 0, 0, 0]]);
    }
    for (const [name, place] of Object.entries(places)) {
      assert.deepEqual((await read(place)).held, [standardOrder.indexOf(name)], `${id}: ${name}`);
    }
    if (up !== undefined) {
      assert.deepEqual((await read(up)).held, [12], id);
    }
    for (const [index, axis] of [0, 1, ...right].entries()) {
      assert.equal((await read([axis, -1])).sticks[index], -1, `${id}: axis ${axis}`);
    }
  }
  assert.deepEqual(game.problems, []);
});

test("standard pads get their family's names, and odd devices do no harm", async (t) => {
  const game = await embed(t, { game: "robodash", query: "quality=low", size });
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

test("a pad shown twice joins once, and any kind of motor may be asked to rumble", async (t) => {
  const game = await embed(t, { query: "quality=low", size });
  const twin = { id: "Remapper", mapping: "standard", buttons: 17 };
  for (const buttons of [{ 0: 1 }, {}]) {
    await game.frame.evaluate(
      `probes.setPad(3, ${JSON.stringify({ buttons })}); probes.setPad(4, ${JSON.stringify({ buttons, model: twin })})`,
    );
    await game.settle();
  }
  assert.equal((await game.status()).pads.length, 1);
  await game.setPad(4, null);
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
