// What the page says when the game cannot run as usual.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "./support.js";

const size = { width: 160, height: 90 };
const shown = (game) => game.frame.locator("#message").innerText();
const pageErrors = (game) => game.problems.filter((problem) => problem.startsWith("page error"));

test("no WebGL2", async (t) => {
  const game = await embed(t, { size, flags: ["--disable-webgl2"] });
  assert.match(await shown(game), /needs WebGL2/);
  assert.equal((await game.status()).screen, "error");
  assert.deepEqual(pageErrors(game), []);
});

test("a bad option, whose markup stays text", async (t) => {
  const game = await embed(t, { size, query: "skill=<b>%25n</b>" });
  assert.match(await shown(game), /skill.*'<b>%n<\/b>' is not one of: easy, normal, hard/);
  assert.deepEqual(game.problems, []);
});

for (const [file, tamper, message] of [
  ["game.js", () => null, /game\.js could not be downloaded/],
  ["game.wasm", () => null, /game\.wasm could not be downloaded: the server answered 403/],
  ["game.wasm", (bytes) => bytes.subarray(0, 9000), /game\.wasm is cut off/],
  ["game.pck", (bytes) => bytes.subarray(0, 9000), /game\.pck is cut off/],
]) {
  test(`a download that fails: ${message.source}`, async (t) => {
    const game = await embed(t, { size, tamper: (name, bytes) => (name === file ? tamper(bytes) : bytes) });
    assert.match(await shown(game), message);
    assert.deepEqual(pageErrors(game), []);
  });
}

test("a broken asset is named, and play goes on", async (t) => {
  const spoil = (bytes) =>
    Buffer.from(bytes.toString("latin1").replace('"gravity" = "20"', '"gravity" = "2o"'), "latin1");
  const game = await embed(t, {
    size,
    query: "ticks=30",
    tamper: (name, bytes) => (name === "game.pck" ? spoil(bytes) : bytes),
  });
  await game.until((status) => status.done);
  assert.match(
    game.problems.join(),
    /^error \[assets\] assets\/lava\/tuning\.txt:\d+: gravity: '2o' is not a number[^,]*$/,
  );
});

test("no audio and no Gamepad API: it says so and plays on", async (t) => {
  const prepare = () => {
    delete window.AudioContext;
    navigator.getGamepads = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  };
  const game = await embed(t, { size, query: "ticks=30", prepare });
  assert.equal((await game.until((status) => status.done)).tick, 30);
  assert.ok(game.log.some((line) => line.includes("no audio device")));
  assert.deepEqual(game.problems, []);
});
