// What the page says when the game cannot run as usual.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embedWithPicture } from "./support.js";

const size = { width: 160, height: 90 };
const shown = (game) => game.frame.locator("#message").innerText();
const pageErrors = (game) => game.problems.filter((problem) => problem.startsWith("page error"));

test("no WebGL2, in the browser's language", async (t) => {
  const game = await embedWithPicture(t, { size, flags: ["--disable-webgl2"], device: { locale: "fr-CA" } });
  assert.match(await shown(game), /^Ce jeu a besoin de WebGL2[^.]*\.$/);
  const { screen, error } = await game.status();
  assert.deepEqual([screen, await game.frame.getAttribute("html", "lang")], ["error", "fr"]);
  assert.match(error, /needs WebGL2/);
  assert.deepEqual(pageErrors(game), []);
});

test("a script's bad option, whose markup stays text", async (t) => {
  const game = await embedWithPicture(t, { size, query: "ticks=1&skill=<b>%25n</b>x" });
  assert.match(await shown(game), /skill.*'<b>%n<\/b>x' is not one of: easy, normal, hard/);
  assert.deepEqual(game.problems, []);
});

test("a broken asset is named, and play goes on", async (t) => {
  const spoil = (bytes) =>
    Buffer.from(bytes.toString("latin1").replace('"gravity" = "20"', '"gravity" = "2o"'), "latin1");
  const game = await embedWithPicture(t, {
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
  const game = await embedWithPicture(t, { size, query: "ticks=30", prepare });
  assert.equal((await game.until((status) => status.done)).tick, 30);
  assert.ok(game.log.some((line) => line.includes("no audio device")));
  assert.deepEqual(game.problems, []);
});
