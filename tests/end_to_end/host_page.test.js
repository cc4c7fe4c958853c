// How a game behaves towards the page around it and the browser's tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serveSite } from "./site_server.js";
import { embed, embedWithPicture } from "./support.js";

const running = { game: "robodash", query: "seed=1&quality=low", size: { width: 160, height: 90 } };

async function waitTicks(game, count) {
  const { tick } = await game.status();
  return game.until((status) => status.tick > tick + count);
}

test("keys and the wheel do not scroll the host, and the browser keeps its own keys", async (t) => {
  const game = await embedWithPicture(t, running);
  await game.frame.evaluate(() => {
    window.events = [];
    for (const name of ["keydown", "contextmenu"]) {
      document.addEventListener(name, (event) => window.events.push(event), { capture: true });
    }
  });
  // The browser learns that a frame wants the wheel only with a picture of it.
  await game.screenshot();
  await game.page.mouse.click(80, 40, { button: "right" });
  await game.frame.waitForFunction("events.length > 0 && document.hasFocus()");
  await game.settle();
  await game.page.mouse.wheel(0, 500);
  for (const key of ["ArrowDown", "Space", "PageDown", "End"]) {
    // The second is a repeat.
    await game.page.keyboard.down(key);
    await game.page.keyboard.down(key);
    await game.page.keyboard.up(key);
  }
  await waitTicks(game, 30);
  assert.equal(await game.page.evaluate("scrollY"), 0);
  assert.deepEqual(
    await game.frame.evaluate("events.map((event) => event.defaultPrevented)"),
    Array(9).fill(true),
  );
  const leftAlone = await game.frame.evaluate(() =>
    [{ code: "F5" }, { code: "F11" }, { code: "F12" }, { code: "KeyW", ctrlKey: true }].map((key) =>
      document
        .querySelector("canvas")
        .dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(leftAlone, [true, true, true, true]);
  assert.deepEqual(game.problems, []);
});

test("a click outside lets go of the keys and pauses, and the host's fullscreen gives the focus back", async (t) => {
  const game = await embed(t, running);
  await game.page.keyboard.down("KeyD");
  await game.until((status) => status.seats[0].position[0] > 0.5);
  await game.page.evaluate(() => {
    const button = Object.assign(document.createElement("button"), { textContent: "Fullscreen" });
    button.onclick = () => document.querySelector("iframe").requestFullscreen();
    document.body.append(button);
  });
  await game.page.mouse.click(150, 170);
  await game.until((status) => status.paused);
  await game.page.click("button");
  await game.frame.waitForFunction("innerHeight > 90");
  await game.settle();
  await game.press("KeyP");
  await game.until((status) => !status.paused);
  const [stopped] = (await waitTicks(game, 30)).seats[0].position;
  assert.equal((await waitTicks(game, 10)).seats[0].position[0], stopped);
  assert.deepEqual(game.problems, []);
});

test("a key whose release macOS hides behind Cmd is let go, and an iPhone is asked to play through its silent switch", async (t) => {
  const game = await embed(t, { ...running, prepare: "navigator.audioSession = { type: 'auto' }" });
  await game.page.keyboard.down("KeyD");
  await game.until((status) => status.seats[0].position[0] > 0.5);
  await game.press("Meta");
  const [stopped] = (await waitTicks(game, 30)).seats[0].position;
  assert.equal((await waitTicks(game, 10)).seats[0].position[0], stopped);
  assert.equal(await game.frame.evaluate("navigator.audioSession.type"), "playback");
  assert.deepEqual(game.problems, []);
});

test("a frame leaves the focus and the wheel to a page on which someone is typing, until it is clicked", async (t) => {
  const game = await embed(t, { ...running, query: "quality=low", load: false });
  const { page, server } = game;
  const site = await serveSite(t);
  for (const [address, gap] of [
    [`${server.folder}index.html`, 2000],
    [`${site.address}index.html`, 0],
  ]) {
    await page.goto(server.address);
    await page.evaluate(`run.outerHTML = '<input style="display: block; margin-bottom: ${gap}px">'`);
    await page.focus("input");
    const navigated = page.waitForEvent("framenavigated");
    await page.evaluate((src) => {
      const frame = Object.assign(document.createElement("iframe"), { src, width: 160, height: 90 });
      document.querySelector("input").after(frame);
    }, `${address}?quality=low`);
    game.frame = await navigated;
    await game.frame.waitForFunction("window.kiln?.status().screen === 'title'", null, { polling: 50 });
    await page.keyboard.type("hello");
    assert.deepEqual([await page.inputValue("input"), await page.evaluate("scrollY")], ["hello", 0]);
  }
  await game.settle();
  await page.mouse.move(80, 30);
  await page.mouse.wheel(0, 10);
  await page.waitForFunction("scrollY > 0");
  await page.mouse.click(80, 30);
  await game.frame.waitForFunction("document.hasFocus()");
  await game.press("Enter");
  await game.until((status) => status.screen !== "title");
});

/** Keeps the game's audio context, and refuses to resume it while `locked`, as a browser may. */
function lockableAudio() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.sound = this;
    }
    resume() {
      return window.locked ? Promise.reject(new Error("interrupted")) : super.resume();
    }
  };
}

test("suspended sound earns a hint, holds nothing up, and returns with a key or a pad", async (t) => {
  const game = await embed(t, { ...running, prepare: lockableAudio });
  for (const gesture of [() => game.press("KeyJ"), () => game.pressPad(0, 0)]) {
    await game.frame.evaluate("window.locked = true; sound.suspend()");
    await gesture();
    assert.equal((await waitTicks(game, 10)).soundBlocked, true);
    await game.frame.evaluate("window.locked = false");
    await gesture();
    await game.until((status) => !status.soundBlocked);
  }
  assert.deepEqual(game.problems, []);
});

test("a hidden tab pauses and is silent, and nothing is caught up afterwards", async (t) => {
  const game = await embed(t, { ...running, prepare: lockableAudio });
  const setHidden = (hidden) =>
    game.frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      Object.defineProperty(document, "visibilityState", {
        value: value ? "hidden" : "visible",
        configurable: true,
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await waitTicks(game, 5);
  await setHidden(true);
  const { tick } = await game.until((status) => status.paused);
  await game.frame.waitForFunction("sound.state === 'suspended'");
  await setHidden(false);
  await game.frame.waitForFunction("sound.state === 'running'");
  await game.settle();
  assert.equal((await game.status()).tick, tick);
  assert.deepEqual(game.problems, []);
});

function spyOnGl() {
  window.questions = [];
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) => /^(get|check|compileShader|readPixels)/.test(key))) {
    const original = gl[name];
    gl[name] = function (...values) {
      window.questions.push(name);
      return original.apply(this, values);
    };
  }
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

for (const [name, query, fought] of [
  ["lava", "seed=3&players=0", (status) => status.seats.every((seat) => seat.throws > 1)],
  ["robodash", "seed=3&autopilot&invulnerable&zone=2", (status) => status.kills > 0],
]) {
  test(`in play ${name} compiles no shader and asks GL nothing, and survives storage that is full`, async (t) => {
    const prepare = `(${spyOnGl})(); (${fillStorage})()`;
    const game = await embed(t, {
      ...running,
      game: name,
      query: `${query}&quality=medium`,
      prepare,
      stepped: true,
    });
    await game.settle();
    assert.ok((await game.frame.evaluate("questions.splice(0)")).includes("compileShader"));
    await game.until(fought);
    assert.deepEqual(await game.frame.evaluate("questions"), []);
    assert.equal(game.log.filter((line) => line.includes("will not be kept")).length, 1);
    assert.deepEqual(game.problems, []);
  });
}
