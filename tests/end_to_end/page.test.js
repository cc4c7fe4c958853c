// What goes wrong around a game in a page: graphics, touch, language and the shell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { embed, embedWithPicture } from "./support.js";

const size = { width: 320, height: 180 };
const seatOf = (status) => status.seats[0];

for (const [name, query, fighting] of [
  ["lava", "seed=3&players=0", (status) => status.seats.some((seat) => seat.throws > 0)],
  // By then the zone's own art has been painted, and has replaced its stand-in.
  ["robodash", "seed=3&autopilot&invulnerable&zone=2", (status) => status.tick > 600],
]) {
  test(`${name} loses its graphics in a fight, and resumes with the same picture`, async (t) => {
    const game = await embedWithPicture(t, {
      game: name,
      query: `${query}&quality=medium`,
      size,
      stepped: true,
    });
    await game.frame.waitForFunction(
      () => {
        const fetched = performance
          .getEntriesByType("resource")
          .map((entry) => entry.name)
          .join();
        return document.documentElement.dataset.later
          .match(/\S+\.pck/g)
          .every((pack) => fetched.includes(pack));
      },
      null,
      { polling: 100 },
    );
    await game.until(fighting);
    await game.releaseClock();
    await game.press("Escape");
    const { hash } = await game.until((status) => status.paused);
    await game.settle();
    const before = await game.screenshot();
    await game.frame.evaluate(
      "window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()",
    );
    await game.until((status) => status.graphicsLost);
    assert.match(await game.frame.textContent("#message"), /took away the game's graphics/);
    await game.frame.evaluate("loser.restoreContext()");
    assert.equal((await game.until((status) => !status.graphicsLost)).hash, hash);
    await game.settle();
    // Art that was painted a few rows a frame is restored in taller bands, which round differently.
    const [old, restored] = [before, await game.screenshot()].map((bytes) => PNG.sync.read(bytes).data);
    assert.ok(old.every((level, at) => Math.abs(level - restored[at]) <= 1));

    await game.press("Escape");
    await game.until((status) => status.hash !== hash);
    await game.frame.evaluate("loser.loseContext()");
    await game.until((status) => status.paused);
    assert.deepEqual(
      game.problems.filter((problem) => !problem.includes("CONTEXT_LOST_WEBGL")),
      [],
    );
  });
}

const phone = { size: { width: 422, height: 195 }, device: { hasTouch: true } };

test("RoboDash is played by touch from the title to a pause", async (t) => {
  const game = await embed(t, { game: "robodash", query: "quality=low", stepped: true, ...phone });
  await game.settle();
  await game.tap([50, 85]);
  await game.until((status) => status.screen === "play" && seatOf(status).grounded);
  await game.touch([15, 70]);
  await game.touch([25, 70]);
  await game.until((status) => seatOf(status).position[0] > 1);
  await game.touch([25, 70], [94, 87]);
  assert.equal(seatOf(await game.until((status) => seatOf(status).position[1] > 1)).leftUses, 0);
  await game.cancelTouch();
  const { tick } = await game.until((status) => seatOf(status).grounded);
  const [stopped] = seatOf(await game.until((status) => status.tick > tick + 20)).position;
  await game.tap([85, 68]);
  assert.equal(seatOf(await game.until((status) => seatOf(status).leftUses > 0)).position[0], stopped);
  await game.tap([96, 25]);
  assert.equal(seatOf(await game.until((status) => status.paused)).kind, "touch");
  assert.deepEqual(game.problems, []);
});

test("Lava is played by touch: walking, looking and throwing", async (t) => {
  const game = await embed(t, { query: "seed=1&bots=0&quality=low", stepped: true, ...phone });
  const start = seatOf(await game.until((status) => status.phase === "fight"));
  await game.touch([60, 40]);
  await game.touch([68, 40]);
  await game.touch();
  const turned = seatOf(await game.until((status) => seatOf(status).yaw !== start.yaw));
  assert.deepEqual([start.kind, turned.kind, turned.throws], ["touch", "touch", 0]);
  await game.touch([15, 70]);
  await game.touch([15, 55]);
  await game.until(
    (status) => Math.hypot(...seatOf(status).position.map((at, axis) => at - start.position[axis])) > 1,
  );
  await game.touch();
  assert.equal(seatOf(await game.status()).throws, 0);
  // On slow frames a tap lasts long enough for a second throw.
  await game.tap([86, 71]);
  await game.until((status) => seatOf(status).throws > 0 && status.touch);
  assert.deepEqual(game.problems, []);
});

test("the browser's language and its wish for less motion are followed, at any pixel ratio", async (t) => {
  const device = { locale: "es-MX", reducedMotion: "reduce", deviceScaleFactor: 3 };
  const game = await embed(t, {
    game: "robodash",
    query: "quality=low",
    size: { width: 90, height: 160 },
    device,
    load: false,
  });
  // Chromium does not pass an emulated pixel ratio on to another site's frame.
  await game.loadAlone();
  const { language, shake } = await game.status();
  assert.deepEqual([language, shake], ["es", false]);
  assert.deepEqual(await game.frame.evaluate("[canvas.width, canvas.height, progress.value]"), [270, 780, 1]);
  assert.deepEqual(game.problems, []);
});

test("the page's button goes fullscreen, and keeps out of the way during play", async (t) => {
  const game = await embed(t, { game: "robodash", query: "seed=1&quality=low", size });
  await game.settle();
  assert.equal(await game.frame.isVisible("#fullscreen"), false);
  await game.press("Escape");
  await game.frame.click("#fullscreen");
  await game.frame.waitForFunction("document.fullscreenElement !== null");
  await game.press("KeyP");
  await game.until((status) => !status.paused);
  assert.deepEqual(game.problems, []);
});

test("a lone mouse spike is dropped and a flick is kept, and AZERTY is learnt from one key", async (t) => {
  const game = await embed(t, { game: "robodash", query: "headless&ticks=1", size });
  const seen = await game.frame.evaluate(async () => {
    const { release } = document.documentElement.dataset;
    const { Pointer } = await import(`./pointer.${release}.js`);
    const { Keyboard } = await import(`./keyboard.${release}.js`);
    const moved = (steps) => {
      const surface = document.createElement("canvas");
      let sum = 0;
      new Pointer(surface).listen({ add: (_, { motion }) => (sum += motion[0]) });
      steps.forEach((movementX) => surface.dispatchEvent(new MouseEvent("mousemove", { movementX })));
      return sum;
    };
    const keyboard = new Keyboard();
    keyboard.listen({ setKey() {} });
    const labels = () => [26, 4, 22, 7, 47, 100].map((usbNumber) => keyboard.label(usbNumber)).join("");
    const before = labels();
    window.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" }));
    return [moved([3, 4, -900, 3]), moved([3, 400, 500, 90]), before, labels()];
  });
  assert.deepEqual(seen, [10, 993, "WASD[<", "ZQSD^<"]);
});

test("a click that comes while the browser considers an earlier pointer lock asks again", async (t) => {
  const game = await embed(t, { game: "robodash", query: "headless&ticks=1", size });
  const requests = await game.frame.evaluate(async () => {
    const { Pointer } = await import(`./pointer.${document.documentElement.dataset.release}.js`);
    const surface = document.createElement("canvas");
    const refusals = [];
    surface.requestPointerLock = () => new Promise((_, refuse) => refusals.push(refuse));
    const refuse = async (index, name) => {
      refusals[index](new DOMException("refused", name));
      await new Promise((done) => setTimeout(done));
      return refusals.length;
    };
    const pointer = new Pointer(surface);
    pointer.listen({ add() {}, setKey() {} });
    pointer.want(true);
    surface.dispatchEvent(new MouseEvent("mousedown"));
    return [
      await refuse(1, "InUseAttributeError"),
      await refuse(0, "NotAllowedError"),
      await refuse(2, "NotAllowedError"),
    ];
  });
  assert.deepEqual(requests, [2, 3, 3]);
});
