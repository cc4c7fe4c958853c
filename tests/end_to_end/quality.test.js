// Automatic quality in Chromium, whose clock the tests hold, and what must look the same at every quality.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawNothing, openWithClock } from "./held_clock.js";
import { embedWithPicture, shareOfPixels } from "./support.js";

test("quality holds while a browser throttles to 30 Hz, rises when it stops, and comes down under load", async (t) => {
  const [game, runFrames] = await openWithClock(t, { game: "robodash", size: { width: 96, height: 1 } });
  await game.page.evaluate(drawNothing);
  assert.deepEqual(await runFrames(6, 1000 / 30), ["medium 100"]);
  assert.deepEqual(await runFrames(7, 20), ["medium 100", "high 100"]);
  await game.page.keyboard.press("ArrowDown");
  assert.deepEqual(await runFrames(3.5, 100), ["high 100", "medium 100"]);
  assert.deepEqual(game.problems, []);
});

test("the letters of Lava's signs are as sharp at the lowest render scale and through the edge filter", async (t) => {
  const [game, runFrames] = await openWithClock(t, { size: { width: 800, height: 400 } });
  // Blurring leaves few pixels with exactly the letters' colour.
  const isLetter = (red, green, blue) => red === 0xf6 && green === 0xea && blue === 0xd8;
  const shares = {};
  for (let step = 0; step < 4; step++) {
    const picture = (await runFrames(step === 0 ? 1.5 : 2, 250)).at(-1);
    shares[picture] = shareOfPixels(await game.page.screenshot(), isLetter);
  }
  assert.deepEqual(Object.keys(shares), ["medium 100", "medium 80", "low 100", "low 75"]);
  for (const share of Object.values(shares)) {
    assert.ok(share > 0.001 && Math.abs(share / shares["low 100"] - 1) < 0.1, JSON.stringify(shares));
  }
  assert.deepEqual(game.problems, []);
});

/** Counts the draws whose shader has flat outputs, by the vertex that they are taken from. */
function countFlatDraws() {
  const gl = WebGL2RenderingContext.prototype;
  const [sources, flatPrograms] = [new Map(), new Set()];
  const state = { program: null, vertex: "last" };
  window.flatDraws = { first: 0, last: 0 };
  const before = (name, note) => {
    const real = gl[name];
    gl[name] = function (...values) {
      note(...values);
      return real.apply(this, values);
    };
  };
  before("shaderSource", (shader, source) => sources.set(shader, source));
  before(
    "attachShader",
    (program, shader) => /^flat /m.test(sources.get(shader)) && flatPrograms.add(program),
  );
  before("useProgram", (program) => (state.program = program));
  for (const name of ["drawArraysInstanced", "drawElementsInstanced"]) {
    before(name, () => flatPrograms.has(state.program) && window.flatDraws[state.vertex]++);
  }
  addEventListener("webglcontextrestored", () => (state.vertex = "last"), true);
  // Only Metal and Direct3D are sure to have the extension.
  const getExtension = gl.getExtension;
  const provoking = { provokingVertexWEBGL: (mode) => (state.vertex = mode === 0x8e4d ? "first" : "last") };
  gl.getExtension = function (name) {
    return name === "WEBGL_provoking_vertex" ? provoking : getExtension.call(this, name);
  };
}

test("where a browser offers it, every flat output comes from the first vertex, also in a restored context", async (t) => {
  const size = { width: 160, height: 90 };
  const game = await embedWithPicture(t, {
    query: "quality=medium&players=0",
    size,
    prepare: countFlatDraws,
  });
  await game.until(({ framesDrawn }) => framesDrawn > 3);
  await game.frame.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await game.until(({ graphicsLost }) => graphicsLost);
  const before = await game.frame.evaluate("loser.restoreContext(), flatDraws.first");
  await game.frame.waitForFunction(`flatDraws.first > ${before}`);
  assert.ok(before > 0);
  assert.equal(await game.frame.evaluate("flatDraws.last"), 0);
});
