// Retakes the docs' screenshots from the web builds, and draws RoboDash's galleries.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { EmbeddedGame } from "./browser/embedded_game.js";
import { Hands } from "./browser/robodash_hands.js";

const folder = "docs/images";
const size = { width: 1280, height: 720 };

/**
 * @param {string} name Begins with the game's.
 * @param {string} query
 * @param {(game: EmbeddedGame) => Promise<unknown>} arrange
 */
async function take(name, query, arrange) {
  const game = await EmbeddedGame.open({ game: name.split("_")[0], query, size });
  try {
    await arrange(game);
    await game.settle();
    await game.screenshot(`${folder}/${name}.jpg`);
    console.log(`${folder}/${name}.jpg`);
  } finally {
    await game.close();
  }
}

mkdirSync(folder, { recursive: true });

// With the screenshot option the game steps to exactly that tick and stays there.
await take("lava_fight", "seed=3&players=0&arena=isle&ticks=330&screenshot=unused.png", (game) =>
  game.until((status) => status.done),
);

await take("lava_lobby", "", async (game) => {
  await game.press("Enter");
  await game.pressPad(0, 0);
  for (let frame = 0; frame < 8; frame++) {
    await game.settle();
  }
});

await take("robodash_fight", "seed=16&autopilot&zone=3&ticks=628&screenshot=unused.png", (game) =>
  game.until((status) => status.done),
);

await take("robodash_shop", "seed=4&zone=2", (game) => new Hands(game, "keyboard").standAtPart(14));

for (const [path, flags] of [
  [`${folder}/robodash_enemies.png`, "--enemies --size 1500x540"],
  ["build/robodash_sections.png", "--size 3200x2200"],
]) {
  execFileSync("build/desktop/bin/robodash_gallery", [
    "--seed=1",
    "--ticks=0",
    `--screenshot=${path}`,
    ...flags.split(" "),
  ]);
  console.log(path);
}
