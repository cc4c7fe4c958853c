// What players send each other, in the itch-like frame: codes by Copy and paste, and files by download.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyOfGame, embedWithPicture, looksLike, play, robodash, run, shareOfPixels } from "./support.js";

const size = { width: 256, height: 144 };

async function click(game, across, down) {
  await game.rest();
  await game.page.mouse.click((size.width * across) / 100, (size.height * down) / 100);
  await game.settle();
}

async function playToTheResults(game) {
  await game.frame.evaluate(
    `for (let left = 2000; left > 0 && kiln.status().screen !== "results"; left--) clock.step(30, false)`,
  );
  await game.frame.evaluate("clock.step(60, false)");
  return game.status();
}

/** Pastes what the game has copied inside a sentence, and copies that. Then a fresh profile has the title. */
async function sendToFriend(game, query) {
  await game.until(({ text }) => text.includes("Copied!"));
  await game.page.evaluate(
    `document.body.append(Object.assign(document.createElement("textarea"), { id: "chat" }))`,
  );
  await game.page.focus("#chat");
  await game.page.keyboard.insertText("Have a go at this: ");
  await game.page.keyboard.press("Control+V");
  await game.page.keyboard.insertText(". You have no chance!");
  await game.page.keyboard.press("Control+A");
  await game.page.keyboard.press("Control+C");
  const sentence = await game.page.inputValue("#chat");
  await game.frame.evaluate("localStorage.clear(), (Storage.prototype.setItem = () => {})");
  game.server.ask(query);
  await game.load();
  return sentence;
}

/** Draws only the frames that go into it. Returns the file, and the progress that was shown. */
async function saveClip(game, across, down) {
  const download = game.page.waitForEvent("download");
  await game.rest();
  await game.page.mouse.click((size.width * across) / 100, (size.height * down) / 100);
  const shown = await game.frame.evaluate(() => {
    const percents = [];
    for (let wait = 0; wait < 1000 && !window.kiln.status().savedFile.endsWith(".gif"); wait++) {
      const percent = Number(/GIF… (\d+)%/.exec(window.kiln.status().text)?.[1] ?? 0);
      percents.push(percent);
      window.clock.step(1, percent >= 48 && percent <= 52);
    }
    return percents;
  });
  assert.ok(shown.length < 1000, JSON.stringify(await game.status()));
  return { file: await (await download).path(), shown };
}

function expectClip({ file, shown }) {
  assert.ok(new Set(shown).size > 80 && shown.length >= 270, `${shown}`);
  assert.ok(statSync(file).size < 8_000_000);
  const info = execFileSync("gifsicle", ["--info", file], { encoding: "utf8" });
  assert.match(info, /90 images\s+logical screen 512x288\s+loop forever/);
  assert.match(info, /image #45 512x288\s+local color table \[256\]/);
}

test("a RoboDash run becomes a clip and a challenge, and a fresh profile sees its world and its mark", async (t) => {
  const game = await embedWithPicture(t, { game: "robodash", query: "seed=20310517", stepped: true, size });
  await game.page.keyboard.down("d");
  for (let beat = 0; beat < 200 && (await game.status()).distance < 110; beat++) {
    await game.page.keyboard[beat % 3 < 2 ? "down" : "up"]("Space");
    await game.frame.evaluate("clock.step(14, false)");
  }
  await game.page.keyboard.up("Space");
  await game.page.keyboard.up("d");
  const mine = await playToTheResults(game);
  expectClip(await saveClip(game, 85, 5));
  await game.settle();
  await click(game, 14, 5);
  assert.ok((await sendToFriend(game, "")).includes(mine.shareCode));

  await game.type("ArrowRight Enter Control+V");
  const offer = await game.until(
    ({ screen, text }) => screen === "challenge" && text.includes(`Beat ${mine.distance} m`),
  );
  assert.equal(offer.bestDistance, 0);
  await game.press("Enter");
  const theirs = await game.until(({ screen, tick }) => screen === "play" && tick > 30);
  assert.deepEqual([theirs.seed, theirs.rule, theirs.distanceToBeat], [mine.seed, mine.rule, mine.distance]);
  const native = play(`--headless --code ${mine.shareCode} --ticks ${theirs.tick}`, { program: robodash });
  assert.equal(native.hash, theirs.hash);
  assert.deepEqual(game.problems, []);
});

test("a trial becomes a picture, a clip and a challenge, and an arena is sent on by whoever has taken that up", async (t) => {
  const game = await embedWithPicture(t, { query: "trial=sweeper&quality=low", stepped: true, size });
  const mine = await playToTheResults(game);
  await game.type("ArrowUp");
  await game.rest();
  const download = game.page.waitForEvent("download");
  await game.page.keyboard.press("Enter");
  await game.frame.evaluate("clock.step(1, true)");
  assert.ok(shareOfPixels(readFileSync(await (await download).path()), looksLike.grass) > 0.02);
  expectClip(await saveClip(game, 91, 91));
  await game.until(({ screen }) => screen === "results");
  await game.frame.evaluate("clock.step(60, false)");
  await game.type("ArrowDown ArrowDown Enter");
  assert.ok((await sendToFriend(game, "quality=low")).includes(mine.shareCode));

  const enterCode = "ArrowDown ArrowDown ArrowRight Enter Control+V";
  await game.type(enterCode);
  await game.until(({ screen, text }) => screen === "challenge" && text.includes(`To beat: ${mine.tally}`));
  await game.press("Enter");
  const theirs = await game.until(({ phase }) => phase === "fight");
  assert.deepEqual([theirs.trial, theirs.seed, theirs.resultToBeat], ["sweeper", mine.seed, mine.tally]);
  assert.equal(play(`--headless --code ${mine.shareCode} --ticks ${theirs.tick}`).hash, theirs.hash);

  await game.load();
  await game.type("ArrowDown ArrowRight Enter Enter");
  for (const [across, down] of [
    [77, 17],
    [52, 47],
    [80, 6],
    [96, 26],
    [66, 6],
    [84, 75],
  ]) {
    await click(game, across, down);
  }
  const { editor, shareCode } = await game.status();
  assert.match(editor.file, /"rules" = "blast 110"[^]*radius 4/);
  assert.ok((await sendToFriend(game, "quality=low")).includes(shareCode));
  await game.type(enterCode);
  await game.until(({ screen, text }) => screen === "lobby" && text.includes("Blasts 110%"));
  await game.load();
  await game.type("ArrowDown ArrowRight Enter ArrowDown Enter");
  assert.equal((await game.status()).editor.file, editor.file);
  assert.deepEqual(game.problems, []);
});

test("--replay shows the same picture after the tuning has been changed, and names a bad file", (t) => {
  const folder = copyOfGame(t);
  const sample = join(process.cwd(), "tests/data/lava_replay_1.lavareplay");
  const picture = (name) => {
    play(["--replay", sample, "--ticks", "500", "--size", "256x144", "--screenshot", name], {
      program: join(folder, "lava"),
      cwd: folder,
    });
    return readFileSync(join(folder, name));
  };
  const before = picture("before.png");
  writeFileSync(
    join(folder, "assets/lava/tuning.txt"),
    `"gravity" = "5"\n"lava.level" = "-12"\n"suddendeath.start" = "1"\n`,
  );
  assert.ok(picture("after.png").equals(before));
  assert.ok(shareOfPixels(before, looksLike.lava) > 0.01);

  const { status, stderr } = run(["--replay", join(folder, "before.png")]);
  assert.equal(status, 2);
  assert.match(stderr, /--replay: .*before.png: it is another kind of file/);
});
