// RoboDash's pictures for the docs. Each waits for a moment and not for a tick, so it outlives a retuning.

import { readFileSync } from "node:fs";
import { EmbeddedGame } from "./embedded_game.js";

/**
 * @typedef {import("./embedded_game.js").Status} Status
 * @typedef {(game: EmbeddedGame) => Promise<unknown>} Arrangement
 */

/**
 * @param {EmbeddedGame} game
 * @param {number} frames
 */
const step = (game, frames) => game.frame.evaluate(`clock.step(${frames}, false)`);

/**
 * @param {(status: Status) => unknown} holds It runs in the page.
 * @param {number} frames After it first does.
 * @returns {Arrangement}
 */
const after = (holds, frames) => async (game) => {
  await game.frame.evaluate(
    `for (let left = 3000; left > 0 && !(${holds})(kiln.status()); left--) clock.step(6, false)`,
  );
  await step(game, frames);
};

/**
 * @param {string} keys
 * @returns {Arrangement}
 */
const typing = (keys) => async (game) => {
  await game.type(keys);
  await step(game, 150);
};

/** @param {EmbeddedGame} game */
async function dieOnContinuing(game) {
  await game.press("Enter");
  await game.page.keyboard.down("KeyD");
  await after((status) => status.screen === "results", 60)(game);
  await game.page.keyboard.up("KeyD");
}

/** @param {EmbeddedGame} game */
async function raceGhosts(game) {
  // The game has run by itself for a while, so it starts again.
  await game.type("Escape ArrowUp ArrowUp Enter ArrowRight Enter");
  await step(game, 95);
  await game.page.keyboard.down("KeyD");
  await step(game, 60);
  await game.page.keyboard.up("KeyD");
}

/** @param {EmbeddedGame} game */
async function visitUpgrades(game) {
  await step(game, 200);
  await game.page.keyboard.down("KeyD");
  await game.until((status) => status.seats[0].offer === "upgrade");
  await game.page.keyboard.up("KeyD");
  await step(game, 30);
}

const piloted = "autopilot&invulnerable&seed=1";
const fighting = after((status) => status.kills >= 5, 25);
const duelling = after((status) => status.guardianHealth > 0, 330);

/** @type {Record<string, [string, Arrangement]>} By name: the query, and what to do then. */
const pictures = {
  title: ["", (game) => step(game, 6)],
  workshop: ["", typing("ArrowLeft Enter")],
  daily: ["", typing("ArrowDown ArrowLeft Enter")],
  journal: ["", typing("ArrowDown ArrowLeft ArrowLeft Enter ArrowDown ArrowRight ArrowRight")],
  opening: [
    "",
    typing(
      "ArrowDown ArrowLeft ArrowLeft Enter ArrowLeft ArrowLeft Enter ArrowRight ArrowRight ArrowDown ArrowDown Enter",
    ),
  ],
  results: ["", dieOnContinuing],
  ghosts: ["seed=6", raceGhosts],
  shop: ["seed=4&zone=2", visitUpgrades],
  scrapfields: [`${piloted}&section=3`, fighting],
  farms: [`${piloted}&section=6`, fighting],
  shrines: [`${piloted}&section=10`, fighting],
  town: [`${piloted}&section=14`, fighting],
  heights: [`${piloted}&section=18`, fighting],
  fork: [`${piloted}&section=2`, after((status) => status.seats[0].position[0] > 23.5, 30)],
  cart: [`${piloted}&section=3`, after((status) => status.setPiece === "cart", 100)],
  eye: [`${piloted}&section=19`, after((status) => status.setPiece === "eye", 130)],
  sorter: [`${piloted}&section=4`, duelling],
  reaper: [`${piloted}&section=8`, duelling],
  ouroboros: [`${piloted}&section=12`, duelling],
  mayor: [`${piloted}&section=16`, duelling],
  wreck: [`${piloted}&section=4`, after((status) => status.guardians > 0, 45)],
  fight: [`${piloted}&section=20`, duelling],
};

/** A player who has been at it for some days. */
function savedFiles() {
  /** @param {number} days */
  const seedAgo = (days) =>
    new Date(Date.now() - days * 864e5).toISOString().slice(0, 10).replaceAll("-", "");
  const days = [640, 2610, 1345, 0, 220].map((metres, ago) => `"day ${seedAgo(ago)}" = "${metres}"\n`);
  /** @param {string} name */
  const sample = (name) => readFileSync(`tests/data/robodash_${name}_1.txt`, "utf8");
  return {
    ...Object.fromEntries(["records", "journal", "runs", "ghosts"].map((name) => [name, sample(name)])),
    workshop: sample("workshop").replace(/.*(game speed|extra cells).*\n/g, ""),
    daily: `"version" = "1"\n${days.join("")}`,
  };
}

/**
 * @param {string} folder
 * @param {RegExp} wanted Of their names.
 */
export async function takeRoboDashPictures(folder, wanted) {
  const chosen = Object.entries(pictures).filter(([name]) => wanted.test(`robodash_${name}`));
  if (chosen.length === 0) {
    return;
  }
  const game = await EmbeddedGame.open({ game: "robodash", stepped: true, load: false });
  try {
    for (const [name, [query, arrange]] of chosen) {
      const path = `${folder}/robodash_${name}.jpg`;
      // A page of the same origin that is not the game, which would save over what is put there.
      await game.page.goto(`${game.server.folder}NOTICES.txt`);
      await game.page.evaluate((files) => {
        localStorage.clear();
        Object.entries(files).forEach(([file, text]) =>
          localStorage.setItem(`kiln/robodash/${file}.txt`, text),
        );
      }, savedFiles());
      await game.page.setViewportSize(
        name === "fight" ? { width: 1280, height: 720 } : { width: 640, height: 360 },
      );
      await game.loadAlone(`${game.server.folder}index.html?${query}&quality=medium`);
      await game.press("F9");
      await arrange(game);
      await game.frame.evaluate("clock.step(1, true)");
      await game.page.screenshot({ path, quality: 88 });
      console.log(path);
    }
  } finally {
    await game.close();
  }
}
