// Progress through second copies, reloads, imports and browsers that keep nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Hands } from "../../tools/browser/robodash_hands.js";
import { openWindow } from "./desktop_window.js";
import { copyOfGame, embed, play, robodash, temporaryFolder } from "./support.js";

const options = { game: "robodash", query: "quality=low", size: { width: 160, height: 90 } };
const running = { ...options, query: "seed=6&quality=low" };
const toData = "ArrowRight ArrowRight Enter ArrowUp ArrowUp ArrowUp Enter";
const sample = (name) => readFileSync(`tests/data/${name}`, "utf8");
const stored = (game, name) => game.frame.evaluate((key) => localStorage[key], `kiln/robodash/${name}`);

async function runTo(game, metres) {
  await game.page.keyboard.down("KeyD");
  await game.until((status) => status.distance >= metres);
  await game.page.keyboard.up("KeyD");
  return (await game.status()).distance;
}

test("two processes on one folder keep the better record, whichever saves last", async (t) => {
  const folder = copyOfGame(t, "dev", "robodash");
  const open = async (seed) => {
    const window = await openWindow(t, join(folder, "robodash"), [`--seed=${seed}`, "--ticks=240"]);
    await window.sees(/screen: play/);
    return window;
  };
  const finish = async (window) => JSON.parse(await window.sees(/\{"game".*\n/));
  const idle = await open(1);
  idle.signal("SIGSTOP");
  const runner = await open(6);
  runner.focus();
  runner.xdotool("keydown d");
  const far = await finish(runner);
  idle.signal("SIGCONT");
  const near = await finish(idle);
  assert.ok(far.distance > near.distance);

  const { bestDistance } = play(["--ticks=1", "--size=64x64", `--data-dir=${folder}`], { program: robodash });
  assert.equal(bestDistance, far.distance);
  const journal = readFileSync(join(folder, "journal.txt"), "utf8");
  for (const slot of ["legs", "leftArm", "rightArm", "battery"]) {
    for (const { seats } of [far, near]) {
      assert.match(journal, new RegExp(`"part ${seats[0][slot].split(" ")[0]}"`));
    }
  }
});

test("a save is on the disk before it replaces the old file, and so is the change of name", (t) => {
  const folder = temporaryFolder(t);
  const traced = [robodash, "--ticks=5", "--size=64x64", "--quality=low", `--data-dir=${folder}`];
  play(["-y", "-o", join(folder, "calls"), "-e", "trace=flock,fsync,/^rename", ...traced], {
    program: "strace",
  });
  assert.match(
    readFileSync(join(folder, "calls"), "utf8"),
    /\.lock>, LOCK_EX.*\nfsync\(.*journal\.txt\.new>.*\nrename.*journal\.txt".*\nfsync\(/,
  );
});

test("two tabs keep the better record and each other's settings", async (t) => {
  const first = await embed(t, { ...running, stepped: true });
  const second = first.inTab(await first.page.context().newPage());
  await second.load();
  await second.press("Escape");

  await first.page.bringToFront();
  await first.frame.focus("canvas");
  await first.until((status) => status.framesDrawn > 1);
  if ((await first.status()).paused) {
    await first.press("Escape");
  }
  await new Hands(first, "keyboard").charge((status) => status.distance > 40);
  await first.type("Escape ArrowDown ArrowDown Enter ArrowUp ArrowUp ArrowLeft");
  const { distance, language } = await first.status();
  assert.equal(language, "fr");

  await second.page.bringToFront();
  await second.frame.focus("canvas");
  await second.press("Escape");
  await runTo(second, 3);
  await second.press("Escape");
  const seen = await second.status();
  assert.deepEqual([seen.bestDistance, seen.distanceToBeat, seen.language], [distance, distance, "fr"]);
  assert.deepEqual([...first.problems, ...second.problems], []);
});

test("a reload in the middle of a run keeps its distance", async (t) => {
  const game = await embed(t, { ...running, stepped: true });
  const distance = await runTo(game, 5);
  await game.load();
  assert.ok((await game.status()).bestDistance >= distance);
});

test("a run whose tab is closed goes on from its junction in another, whatever that one has done", async (t) => {
  const first = await embed(t, { ...running, stepped: true });
  const arrived = await new Hands(first, "keyboard").charge((status) => status.section === 2);
  const second = first.inTab(await first.page.context().newPage());
  await second.load();
  await first.page.close();
  await second.type("Escape ArrowUp Enter ArrowRight Enter");
  assert.match((await second.until((status) => status.screen === "title")).text, /Continue/);
  await second.press("Enter");
  const resumed = await second.status();
  const kept = (status) => [status.section, status.kills, status.seats[0].health, status.seats[0].rightArm];
  assert.deepEqual(kept(resumed), kept(arrived));
  assert.deepEqual(second.problems, []);
});

test("today's seed by link is the daily run, and after midnight Run again is the new day's", async (t) => {
  const prepare = "window.today = Date.UTC(2031, 4, 17, 23, 59); Date.now = () => today";
  const game = await embed(t, { ...options, query: "seed=20310517&quality=low", prepare, stepped: true });
  await runTo(game, 3);
  await game.press("Escape");
  assert.equal((await game.status()).daily, true);
  assert.match(await stored(game, "records.txt"), /"daily distance" = "[1-9].*\n"daily seed" = "20310517"/);

  // So deep in, the autopilot is soon beaten.
  await game.loadAlone(`${game.server.folder}index.html?seed=20310517&quality=low&autopilot&zone=90`);
  const ended = await game.until((status) => status.screen === "results");
  await game.frame.evaluate("today += 120_000");
  await game.until((status) => status.tick > ended.tick + 45);
  await game.press("Enter");
  const { seed, daily } = await game.status();
  assert.deepEqual([seed, daily], [20310518, true]);
});

test("saves survive a new upload, are each game's own, and go out and in as a file", async (t) => {
  const game = await embed(t, options);
  // Playwright catches file choosers only some time after the first listener is added.
  game.page.on("filechooser", () => {});
  const records = sample("robodash_records_1.txt");
  await game.frame.evaluate((text) => localStorage.setItem("kiln/robodash/records.txt", text), records);
  await game.type("ArrowRight ArrowRight Enter ArrowUp ArrowUp ArrowLeft");
  game.server.upload("lava");
  await game.load();
  assert.deepEqual([(await game.status()).game, (await game.status()).language], ["lava", "en"]);
  game.server.upload("robodash");
  await game.load();
  assert.deepEqual([(await game.status()).bestDistance, (await game.status()).language], [1204, "fr"]);

  const downloading = game.page.waitForEvent("download");
  await game.type(`${toData} Enter`);
  const exported = readFileSync(await (await downloading).path(), "utf8");
  await game.frame.evaluate("localStorage.clear()");
  await game.load();
  await game.type(`${toData} ArrowDown`);
  const pick = async (text) => {
    const choosing = game.page.waitForEvent("filechooser");
    await game.press("Enter");
    await (await choosing).setFiles({ name: "<b>%s.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await pick(exported.replace("robodash", "<i>{0}%n"));
  await game.until(() => game.log.some((line) => line.includes("<b>%s.txt:2: this save is for '<i>{0}%n'")));
  await pick(sample("robodash_save_1.txt"));
  const first = await game.until((status) => status.bestDistance === 2048);
  assert.deepEqual([first.language, first.bestScore, first.memories], ["es", 9100, 2]);
  await pick(exported);
  assert.equal((await game.until((status) => status.language === "fr")).bestDistance, 2048);
  assert.match(await stored(game, "records.txt"), /"chain" = "7"/);
  assert.deepEqual(game.problems, []);
});

test("the first tap on Import opens the picker, inside the finger's own event", async (t) => {
  const prepare = () => {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      window.pickedIn = window.event?.type;
      click.call(this);
    };
  };
  const game = await embed(t, { ...options, device: { hasTouch: true }, prepare });
  game.page.on("filechooser", () => {});
  await game.type(toData);
  const choosing = game.page.waitForEvent("filechooser");
  await game.tap([50, 34]);
  await choosing;
  assert.equal(await game.frame.evaluate("pickedIn"), "touchend");
});

for (const [browser, quirks] of [
  ["denies storage", { allowStorage: false }],
  [
    "will forget it",
    { prepare: "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })" },
  ],
]) {
  test(`a browser that ${browser} says so, and one press carries the progress to a tab that keeps it`, async (t) => {
    const game = await embed(t, { ...running, size: { width: 480, height: 180 }, ...quirks });
    const distance = await runTo(game, 5);
    assert.match(await game.frame.innerText("#offer"), /will not keep your progress/);
    const opening = game.page.context().waitForEvent("page");
    await game.frame.click("#own-tab");
    const tab = game.inTab(await opening);
    await tab.frame.waitForFunction(`window.kiln?.status().bestDistance >= ${distance}`);
    await tab.loadAlone();
    const { bestDistance, progressKept } = await tab.status();
    assert.ok(bestDistance >= distance && progressKept);
    assert.equal(await tab.frame.isVisible("#offer"), false);
    assert.deepEqual([...game.problems, ...tab.problems], []);
  });
}
