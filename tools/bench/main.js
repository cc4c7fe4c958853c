// ./kiln bench: prints the table of docs/performance.md. An argument limits it to one part.
// KILN_BESIDE names another checkout, whose builds are then measured in turn with these.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { EmbeddedGame } from "../browser/embedded_game.js";
import { Hands } from "../browser/robodash_hands.js";
import { downloadSizes } from "./download.js";
import { timePixi } from "./pixi.js";
import { timeSavingFrames } from "./saves.js";

/** @typedef {import("../browser/embedded_game.js").Status} Status */

/** @type {Record<string, string>} */
const unattended = { lava: "players=0&wins=100", robodash: "autopilot&invulnerable" };
/** @type {Record<string, string>} Through a change of arena, or a guardian's end and a change of zone. */
const changes = { lava: "seed=1&ticks=3600", robodash: "seed=1&section=4&ticks=3600" };
const games = Object.keys(unattended);
// Without a GPU the drawing would otherwise take the processor from the game that is being timed.
const tiny = { width: 128, height: 72 };

/** The parts that any release can run. */
const comparable = ["native", "browser", "changes", "loading", "video"];
/** Whose builds are being measured. */
let checkout = ".";

/** @param {string[]} cells */
const row = (...cells) =>
  console.log(`| ${checkout === "." ? "" : `${basename(checkout)}: `}${cells.join(" | ")} |`);
const sites = () => resolve(checkout, "build/web/site");
/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
/** @param {number[]} values */
const milliseconds = (...values) => `${values.map((value) => value.toFixed(1)).join(", ")} ms`;
/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

/**
 * @param {string} game
 * @param {string} query
 * @returns {Status}
 */
function playNatively(game, query) {
  const flags = query.split("&").map((option) => `--${option}`);
  return JSON.parse(execFileSync(`${checkout}/build/desktop/bin/${game}`, flags, { encoding: "utf8" }));
}

/**
 * @template T
 * @param {Parameters<typeof EmbeddedGame.open>[0]} options
 * @param {(game: EmbeddedGame) => Promise<T>} measure
 */
async function inBrowser(options, measure) {
  const game = await EmbeddedGame.open({
    size: tiny,
    sites: sites(),
    flags: ["--ignore-gpu-blocklist"],
    ...options,
  });
  return measure(game).finally(game.close);
}

/**
 * @param {EmbeddedGame} game
 * @returns {Promise<Status>}
 */
async function lastStatus(game) {
  await game.frame.waitForFunction("kiln.status().done", null, { polling: 2000, timeout: 0 });
  return game.status();
}

/** @type {Record<string, () => void | Promise<void>>} */
const parts = {
  native() {
    for (const [game, quality, target] of [
      ["lava", "medium", "two thirds of 209db36's"],
      ["lava", "low", "half of 209db36's"],
      ["robodash", "medium", "half of 209db36's"],
    ]) {
      const { bench, allocations, renderer } = playNatively(game, `bench&size=1280x720&quality=${quality}`);
      const scene = `${game}, 1280x720, ${quality}`;
      row(`${scene}: frame on ${renderer}`, milliseconds(bench.medianMs, bench.p99Ms), target);
      if (quality === "medium") {
        const limits = game === "lava" ? "65, 600" : "24 draws";
        row(`${scene}: most draw calls, GL calls`, `${bench.maxDrawCalls}, ${bench.maxGlCalls}`, limits);
        row(`${scene}: video memory`, megabytes(bench.maxVideoBytes), "64 MB");
        row(`${scene}: allocations in ${bench.frames} frames`, `${allocations}`, "0");
      }
    }
  },

  video() {
    const options = "autopilot&invulnerable&section=16&ticks=1500&size=1280x720&screenshot=build/peak.png";
    row(
      "robodash, 1280x720: video memory with three zones loaded",
      megabytes(playNatively("robodash", options).videoBytes),
      "64 MB",
    );
  },

  headless() {
    for (const game of games) {
      const start = performance.now();
      const { tick } = playNatively(game, `headless&ticks=60000&${unattended[game]}`);
      const speed = tick / 60 / ((performance.now() - start) / 1000);
      row(`${game}: headless speed`, `${speed.toFixed(0)} times real time`, "100");
    }
  },

  crowds() {
    execFileSync("build/desktop/bin/crowd_bench", { stdio: "inherit" });
  },

  async browser() {
    for (const game of games) {
      const { bench } = await inBrowser({ game, query: "bench&ticks=1200" }, lastStatus);
      row(`${game}, Chromium: CPU a frame`, milliseconds(bench.workMedianMs, bench.workP99Ms), "2, 4 ms");
    }
  },

  async changes() {
    for (const game of games) {
      const { bench } = await inBrowser({ game, query: `bench&quality=low&${changes[game]}` }, lastStatus);
      const longest = milliseconds(bench.loadingMaxMs, bench.workMaxMs);
      row(`${game}, Chromium: longest of ${bench.loadingFrames} loading frames, and of all`, longest, "8 ms");
      row(`${game}, Chromium: shaders compiled after loading`, `${bench.shadersCompiled}`, "0");
    }
  },

  async saves() {
    for (const game of games) {
      const query = game === "lava" ? "wins=2&quality=low" : "seed=6&quality=low";
      await inBrowser({ game, query, stepped: true }, async (embedded) => {
        await embedded.frame.evaluate(timeSavingFrames);
        if (game === "lava") {
          await embedded.type("Enter Enter Enter");
          await embedded.until(({ screen }) => screen === "results");
        } else {
          await new Hands(embedded, "keyboard").charge(({ section }) => section === 2);
        }
        await embedded.frame.evaluate("clock.step(120, false)");
        /** @type {number[]} */
        const times = await embedded.frame.evaluate("savingFrames");
        assert.ok(times.length > 0, "nothing was saved");
        row(
          `${game}, Chromium: longest of ${times.length} frames that save`,
          milliseconds(Math.max(...times)),
          "8 ms",
        );
      });
    }
  },

  async sprites() {
    const [frames, size] = [30, { width: 320, height: 180 }];
    const { version } = JSON.parse(readFileSync("node_modules/pixi.js/package.json", "utf8"));
    for (const [ours, theirs, target] of [
      ["one by one", "Sprite", "half of its"],
      ["in one call", "ParticleContainer", "its"],
    ]) {
      const particles = theirs !== "Sprite";
      const query = `bench&ticks=${frames}${particles ? "&bulk" : ""}`;
      await inBrowser({ game: "sprite_bench", sites: "test_site", query, size }, async (game) => {
        const { bench } = await lastStatus(game);
        row(`50,000 sprites, Kiln, ${ours}`, milliseconds(bench.workMedianMs, bench.workP99Ms), target);
        await game.page.goto("about:blank");
        await game.page.addScriptTag({ path: "node_modules/pixi.js/dist/pixi.min.js" });
        const times = (await game.page.evaluate(timePixi, { count: 50_000, frames, particles })).slice(1);
        const figures = milliseconds(percentile(times, 0.5), percentile(times, 0.99));
        row(`50,000 sprites, PixiJS ${version} ${theirs}`, figures, "");
      });
    }
  },

  async online() {
    const options = { game: "online_bench", sites: "test_site", query: "headless" };
    const { figures } = await inBrowser(options, lastStatus);
    const metres = (/** @type {number[]} */ values) =>
      `${values.map((value) => value.toFixed(2)).join(", ")} m`;
    const [payload, wire] = figures.bytesPerSecond.map((/** @type {number} */ bytes) =>
      (bytes / 1000).toFixed(1),
    );
    const scene = "online, 150 ms, 2% loss";
    row(`${scene}: ticks stalled`, `${(figures.stalledShare * 100).toFixed(2)}%`, "0.5%");
    row(
      `${scene}: input delay, longest rollback`,
      `${figures.inputDelay}, ${figures.longestRollback} ticks`,
      "3, 15",
    );
    row(`${scene}: busiest link, one way`, `${payload} KB/s, or ${wire} with all headers`, "12 KB/s");
    row(`${scene}: rivals corrected in a tick (50%, 90%, 99%, most)`, metres(figures.rivalsCorrected), "");
    row(`${scene}: own golem likewise`, metres(figures.ownCorrected), "");
    row(`${scene}: allocations`, `${figures.playAllocations}`, "0");
    row(
      "online, Chromium: a rollback of 15 ticks with four bots",
      `${figures.rollbackMs.map((/** @type {number} */ ms) => ms.toFixed(2)).join(", ")} ms`,
      "1 ms",
    );
  },

  ordeals() {
    const { figures } = playNatively("online_bench", "headless&ordeals=200");
    const { matches, outages, leavers, hostsLost, joiners } = figures;
    const events = `${outages} outages, ${leavers} leavers (${hostsLost} hosts) and ${joiners} joiners`;
    row(`online: desyncs and hangs in ${matches} matches with ${events}`, `${figures.faults}`, "0");
  },

  async replays() {
    const query = "players=0&camera=overview&skill=hard&wins=5&seed=1";
    // In a tiny page the fullscreen button covers the timeline.
    const size = { width: 640, height: 360 };
    await inBrowser({ game: "lava", query, size, stepped: true }, async (embedded) => {
      const { page, frame } = embedded;
      while ((await embedded.status()).screen !== "results") {
        await frame.evaluate("clock.step(600, false)");
      }
      await frame.evaluate("clock.step(60, false)");
      await embedded.type("ArrowDown ArrowRight Enter ArrowLeft ArrowLeft");
      const [download] = await Promise.all([page.waitForEvent("download"), embedded.press("Enter")]);
      const minutes = (await embedded.status()).lastFrame / 3600;
      const kilobytes = statSync(await download.path()).size / 1000;
      row(
        `replay of ${minutes.toFixed(1)} minutes: size, and for five`,
        `${kilobytes.toFixed(0)} KB, ${((5 * kilobytes) / minutes).toFixed(0)} KB`,
        "1,000 KB",
      );

      const timeFrame = "((start) => (clock.step(1, false), performance.now() - start))(performance.now())";
      const { width, height } = size;
      /** @type {number[]} */
      const seeks = [];
      for (let count = 1; count <= 40; count++) {
        await embedded.rest();
        const from = (await embedded.status()).tick;
        await page.mouse.click(width * (0.11 + 0.78 * ((count * 0.618) % 1)), height * 0.84);
        seeks.push(await frame.evaluate(timeFrame));
        assert.ok(Math.abs((await embedded.status()).tick - from) > 600, "the click missed the timeline");
      }
      seeks.sort((one, other) => one - other);
      row(
        "replay: a frame with a seek, mostly to another arena, in Chromium: median, longest",
        `${seeks[20].toFixed(0)} ms, ${seeks[39].toFixed(0)} ms`,
        "100 ms",
      );
    });
  },

  async loading() {
    for (const game of games) {
      const sizes = Object.values(downloadSizes(`${sites()}/${game}`)).map((bytes) =>
        (bytes / 1000).toFixed(0),
      );
      row(
        `${game}: download before the title, and in all, gzipped`,
        `${sizes.join(", ")} KB`,
        "750, 1,000 KB",
      );
      await inBrowser({ game, load: false, size: { width: 960, height: 540 } }, async (embedded) => {
        const { page } = embedded;
        // Chromium's own start is not the game's.
        await page.waitForTimeout(3000);
        await page.addInitScript(() => {
          const watch = () => (window.kiln?.status().framesDrawn ? performance.mark("title") : next());
          const next = () => void requestAnimationFrame(watch);
          next();
        });
        const devTools = await page.context().newCDPSession(page);
        const throughput = { downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
        await devTools.send("Network.enable");
        await devTools.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: 20,
          ...throughput,
        });
        await embedded.loadAlone();
        await embedded.settle();
        const [fetched, shown] = await page.evaluate(() => [
          performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm"))[0].duration,
          performance.getEntriesByName("title")[0].startTime,
        ]);
        const figures = `${(shown / 1000).toFixed(2)} s, of which ${(fetched / 1000).toFixed(2)} s downloading`;
        row(`${game}: to the title, cold, at 10 Mbit/s`, figures, "half of 209db36's");
      });
    }
  },

  async memory() {
    for (const game of games) {
      for (const minutes of [10, 60]) {
        const query = `${unattended[game]}&seed=1&ticks=${minutes * 3600}&screenshot=last.png`;
        const status = await inBrowser({ game, query }, lastStatus);
        const figures = `${megabytes(status.memoryBytes)}, ${megabytes(status.heapBytes)}`;
        row(`${game}: wasm memory, and heap in use, after ${status.tick / 3600} minutes`, figures, "128 MB");
      }
    }
  },
};

const wanted = Object.keys(parts).filter((name) => new RegExp(process.argv[2] ?? "").test(name));
if (wanted.length === 0) {
  console.error(`kiln: '${process.argv[2]}' is not one of: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
console.log(
  `${cpus().length} cores of ${cpus()[0].model}. Two times are the median and the 99th percentile.\n`,
);
row("Measure", "Figure", "Target");
row("---", "---", "---");
for (const name of wanted) {
  const beside = comparable.includes(name) ? process.env.KILN_BESIDE : "";
  for (checkout of beside ? [beside, "."] : ["."]) {
    await parts[name]();
  }
}
