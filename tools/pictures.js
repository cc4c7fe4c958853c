// Retakes the docs' screenshots and GIFs from the web builds, and draws RoboDash's galleries. An argument is a
// pattern, which limits it to the pictures whose names match.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { EmbeddedGame } from "./browser/embedded_game.js";
import { takeRoboDashPictures } from "./browser/robodash_pictures.js";

const folder = "docs/images";
const large = { width: 1280, height: 720 };
const small = { width: 640, height: 360 };
const wanted = new RegExp(process.argv[2] ?? "");

/**
 * @param {string} name Begins with the game's.
 * @param {string} query
 * @param {(game: EmbeddedGame) => Promise<unknown>} arrange
 */
async function take(name, query, arrange, size = large) {
  if (!wanted.test(name)) {
    return;
  }
  const stepped = !query.includes("screenshot=");
  const game = await EmbeddedGame.open({
    game: name.split("_")[0],
    query: `${query}&quality=medium`,
    size,
    stepped,
  });
  try {
    await arrange(game);
    await game.settle();
    await game.screenshot(`${folder}/${name}.jpg`);
    console.log(`${folder}/${name}.jpg`);
  } finally {
    await game.close();
  }
}

/**
 * With the screenshot option the game steps to exactly the tick that the query names, and stays there.
 * @param {string} name
 * @param {string} query
 */
function takeStill(name, query, size = large) {
  return take(name, `${query}&screenshot=unused.png`, (game) => game.until((status) => status.done), size);
}

/**
 * @param {EmbeddedGame} game
 * @param {number} count
 */
function waitFrames(game, count) {
  return game.frame.evaluate(`clock.step(${count}, false)`);
}

/**
 * Four seconds of play as a GIF.
 * @param {string} name
 * @param {string} query
 * @param {number} firstTick
 */
async function film(name, query, firstTick) {
  if (!wanted.test(name)) {
    return;
  }
  const [frames, ticksApart, size] = [60, 4, { width: 480, height: 270 }];
  const options = { game: name.split("_")[0], query: `${query}&quality=high`, size, stepped: true };
  const game = await EmbeddedGame.open(options);
  try {
    await game.press("F9");
    await waitFrames(game, firstTick - (await game.status()).tick);
    const pictures = [];
    while (pictures.length < frames) {
      await waitFrames(game, ticksApart - 1);
      const address = await game.frame.evaluate("clock.step(1, true), canvas.toDataURL()");
      pictures.push(`build/film/${name}_${pictures.length}.png`);
      writeFileSync(pictures[pictures.length - 1], Buffer.from(String(address).split(",")[1], "base64"));
    }
    const style = "-dither None -colors 128 -layers optimize".split(" ");
    const path = `${folder}/${name}.gif`;
    execFileSync("convert", ["-delay", `${ticksApart}x60`, "-loop", "0", ...pictures, ...style, path]);
    console.log(path);
  } finally {
    await game.close();
  }
}

mkdirSync(folder, { recursive: true });
mkdirSync("build/film", { recursive: true });

await film("lava_play", "seed=5&players=0&bots=2&skill=hard&arena=isle&hour=16", 300);
await film("robodash_play", "seed=1&section=18&autopilot&invulnerable", 480);

await takeStill("lava_fight", "seed=5&players=0&arena=isle&hour=16&ticks=273");
await take("lava_title", "", (game) => waitFrames(game, 90), small);
await take(
  "lava_lobby",
  "",
  async (game) => {
    await game.press("Enter");
    await game.pressPad(0, 0);
    await waitFrames(game, 120);
  },
  small,
);
await take(
  "lava_replay",
  "seed=8&players=0&bots=2&skill=hard&wins=1&camera=overview",
  async (game) => {
    await game.until((status) => status.replay);
    await waitFrames(game, 60);
  },
  small,
);
await take(
  "lava_results",
  "seed=8&players=0&wins=1&camera=overview&hour=6",
  async (game) => {
    await game.until((status) => status.screen === "results");
    await waitFrames(game, 150);
  },
  small,
);
await take(
  "lava_editor",
  "",
  async (game) => {
    await game.type("ArrowDown ArrowRight Enter ArrowDown Enter");
    await game.page.mouse.click(400, 290);
    await waitFrames(game, 120);
  },
  { width: 960, height: 540 },
);
for (const [arena, hour] of Object.entries({
  isle: 9,
  hub: 21,
  stones: 12,
  cross: 10,
  orbit: 23,
  slab: 17,
  tiles: 14,
  volcano: 7,
  tower: 16,
  raft: 10,
  forge: 13,
  pinwheel: 15,
  random: 11,
})) {
  await takeStill(
    `lava_${arena}`,
    `seed=2&players=0&camera=overview&arena=${arena}&hour=${hour}&ticks=330`,
    small,
  );
}

await takeRoboDashPictures(folder, wanted);

for (const [path, flags] of [
  [`${folder}/robodash_enemies.png`, "--enemies --size 1500x540"],
  ["build/robodash_guardians.png", "--guardians --size 2000x1600"],
  ["build/robodash_sections.png", "--size 3200x2200"],
].filter(([name]) => wanted.test(name))) {
  execFileSync("build/desktop/bin/robodash_gallery", [
    "--seed=1",
    "--ticks=0",
    `--screenshot=${path}`,
    ...flags.split(" "),
  ]);
  console.log(path);
}
