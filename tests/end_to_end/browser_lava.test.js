// The web build, in a cross-site frame like itch.io's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, embedWithPicture, looksLike, shareOfPixels } from "./support.js";

const [south, leftTrigger, rightTrigger, start] = [0, 6, 7, 9];
const kinds = (status) => status.seats.map((seat) => seat.kind);

/** The actions that a seat shows signs of, between two statuses. */
function actionsBetween(before, after) {
  const signs = {
    look: after.yaw !== before.yaw || after.pitch !== before.pitch,
    move: Math.hypot(after.position[0] - before.position[0], after.position[2] - before.position[2]) > 0.1,
    jump: !after.grounded,
    throw: after.throws > before.throws,
    shove: after.shoves > before.shoves,
  };
  return Object.keys(signs).filter((action) => signs[action]);
}

function keyboardAndMouse(game) {
  const { keyboard, mouse } = game.page;
  const hold = (device, what) => (on) => (on ? device.down(what) : device.up(what));
  return {
    look: (on) => on && mouse.move(220, 2, { steps: 4 }),
    move: hold(keyboard, "KeyD"),
    jump: hold(keyboard, "Space"),
    throw: hold(mouse, { button: "left" }),
    shove: hold(mouse, { button: "right" }),
  };
}

function pad(game, index) {
  const hold = (pose) => (on) => game.setPad(index, on ? pose : {});
  return {
    look: hold({ axes: [0, 0, 0.4, -0.8] }),
    move: hold({ axes: [0.4, 0, 0, 0] }),
    jump: hold({ buttons: { [south]: 1 } }),
    throw: hold({ buttons: { [rightTrigger]: 0.7 } }),
    shove: hold({ buttons: { [leftTrigger]: 0.7 } }),
  };
}

test("a keyboard and three pads each work their own golem, with sound and no errors", async (t) => {
  const game = await embed(t, {
    query: "quality=low&arena=isle&variants=no-pickups&v=1732",
    stepped: true,
    size: { width: 320, height: 180 },
  });
  // Seats follow the order of joining, not the pads' indices, which have a hole.
  const indices = [3, 0, 2];
  const devices = [keyboardAndMouse(game), ...indices.map((index) => pad(game, index))];
  for (const [seat, device] of devices.entries()) {
    await game.load();
    await game.page.mouse.move(200, 170);
    await game.press("Enter");
    for (const index of indices) {
      await game.pressPad(index, south);
    }
    assert.deepEqual(kinds(await game.status()), ["keyboard", "gamepad", "gamepad", "gamepad"]);
    await game.pressPad(0, start);
    await game.until((status) => status.phase === "fight");
    if (seat === devices.length - 1) {
      await game.releaseClock();
    }

    // Looking comes first, and upward, so that the rock flies over everyone.
    for (const action of ["look", "move", "jump", "throw", "shove"]) {
      const before = (await game.status()).seats;
      const seen = (status) => status.seats.map((now, index) => actionsBetween(before[index], now));
      await device[action](true);
      const during = await game.until(
        (status) => seen(status)[seat].includes(action) && status.seats[seat].pitch > 0.25,
      );
      await device[action](false);
      assert.deepEqual(
        seen(during),
        devices.map((_, index) => (index === seat ? [action] : [])),
      );
      await game.settle();
      const { tick } = await game.status();
      await game.until((status) => status.tick > tick + 12 && status.seats[seat].grounded);
    }
  }
  assert.ok((await game.status()).drawCalls <= 100);
  const peak = await game.takeAudioPeak();
  assert.ok(peak > 0.02 && peak < 1, `${peak}`);
  assert.equal(await game.page.evaluate(() => window.scrollY), 0);
  assert.deepEqual(game.problems, []);
});

test("a lone keyboard is fighting three bots after two presses, and finishes the match", async (t) => {
  const game = await embedWithPicture(t, {
    query: "wins=1&quality=low",
    size: { width: 320, height: 180 },
    stepped: true,
  });
  await game.settle();
  assert.equal((await game.status()).screen, "title");
  const title = await game.screenshot();
  assert.ok(shareOfPixels(title, looksLike.lava) > 0.03 && shareOfPixels(title, looksLike.grass) > 0.03);

  await game.press("Enter");
  await game.press("Enter");
  const begun = await game.status();
  assert.deepEqual([begun.screen, ...kinds(begun)], ["play", "keyboard", "bot", "bot", "bot"]);
  assert.equal(begun.phase, "warmup");
  await game.press("Enter");
  await game.page.keyboard.down("KeyS");
  await game.until((status) => !status.seats[0].alive || status.phase === "scores");
  await game.page.keyboard.up("KeyS");
  let replayed = false;
  for (let status; (status = await game.status()).screen === "play" && status.phase !== "over";) {
    replayed ||= status.replay;
    await (status.phase === "fight" || status.replay ? game.press("Space") : game.settle());
  }
  assert.ok(replayed);
  const ended = await game.until((status) => status.screen === "results");
  assert.equal(Math.max(...ended.seats.map((seat) => seat.wins)), 1);
  assert.deepEqual(game.problems, []);
});

test("losing the pointer lock or the focus pauses, and a click resumes without throwing", async (t) => {
  const game = await embed(t, { query: "seed=1&bots=0&quality=low", size: { width: 320, height: 180 } });
  await game.page.mouse.click(160, 20);
  await game.frame.waitForFunction(() => document.pointerLockElement !== null);
  await game.until((status) => status.phase === "fight");
  await game.frame.evaluate(() => document.exitPointerLock());
  const { seats } = await game.until((status) => status.paused);

  await game.settle();
  await game.page.mouse.move(74, 63);
  await game.page.mouse.down();
  const { tick } = await game.until((status) => !status.paused);
  assert.equal((await game.until((status) => status.tick > tick + 10)).seats[0].throws, seats[0].throws);
  await game.page.mouse.up();

  await game.page.evaluate(() => window.focus());
  await game.until((status) => status.paused);
  assert.deepEqual(game.problems, []);
});

test("the embedding page can read the status, mute and pause", async (t) => {
  const game = await embed(t, { query: "seed=5&players=0&quality=low", size: { width: 160, height: 90 } });
  const ask = (message) =>
    game.page.evaluate(
      (request) =>
        new Promise((answered) => {
          window.addEventListener("message", ({ data }) => answered(data.status), { once: true });
          window.frames[0].postMessage(request, "*");
        }),
      message,
    );
  assert.equal((await ask({ kiln: "status" })).seed, 5);
  assert.equal(
    await game.frame.evaluate(() => Object.isFrozen(window.kiln.status().seats[0].position)),
    true,
  );

  const { tick, muted } = await ask({ kiln: "mute", muted: true });
  assert.equal(muted, true);
  await game.until((status) => status.tick > tick + 90);
  await game.takeAudioPeak();
  await game.until((status) => status.tick > tick + 330);
  assert.equal(await game.takeAudioPeak(), 0);
  assert.equal((await ask({ kiln: "pause" })).paused, true);
  assert.deepEqual(game.problems, []);
});

for (const allowStorage of [true, false]) {
  test(`with storage ${allowStorage ? "allowed, choices are kept" : "denied, the game says so and plays"}`, async (t) => {
    const game = await embed(t, {
      query: "quality=low",
      size: { width: 160, height: 90 },
      allowStorage,
      stepped: true,
    });
    for (const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft"]) {
      await game.press(key);
    }
    assert.equal((await game.status()).seats.length, 3);
    await game.load();
    await game.press("Enter");
    assert.equal((await game.status()).seats.length, allowStorage ? 3 : 4);
    assert.equal(
      game.log.some((line) => line.includes("will not be kept")),
      !allowStorage,
    );
    assert.deepEqual(game.problems, []);
  });
}

test("an arena that is dropped on the page is played, and a bad one is named", async (t) => {
  const game = await embed(t, { query: "quality=low", size: { width: 160, height: 90 } });
  const drop = async (name, text, repeats = 1) => {
    const kept = await game.frame.evaluate(
      ([fileName, contents, count]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents.repeat(count)], fileName));
        return !document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text, repeats],
    );
    assert.ok(kept, "the browser would have left the game");
  };
  const logged = (pattern) => game.until(() => game.log.some((line) => pattern.test(line)));
  await drop(
    "good.txt",
    '\ufeff"name" = "Île <b>"\r\n"island" = "at 0 3 0 radius 6"\r\n"spawn" = "at 0 4 copies 4"',
  );
  await logged(/playing good\.txt next/);
  await drop("bad.txt", '\n"island" = "at 0 3 0 radius six"');
  await logged(/bad\.txt:2: island: radius: 'six' is not a number/);
  await drop("huge.txt", "#", 5_000_000);
  await logged(/huge\.txt: the file is over the limit of 4 MB/);
  await game.press("Enter");
  await game.press("Enter");
  assert.equal((await game.status()).arena, "Île <b>");
  assert.equal(game.problems.length, 2);
});

test("the picture follows the frame's size", async (t) => {
  const game = await embed(t, { query: "quality=low", size: { width: 160, height: 90 } });
  await game.page
    .locator("iframe")
    .evaluate((frame) => Object.assign(frame.style, { width: "100px", height: "170px" }));
  await game.frame.waitForFunction(() => document.querySelector("canvas").height === 170);
  await game.settle();
  assert.equal(await game.frame.evaluate(() => document.querySelector("canvas").width), 100);
  assert.deepEqual(game.problems, []);
});
