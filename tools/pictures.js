// Retakes the docs' screenshots from the web build.

import { mkdirSync } from "node:fs";
import { EmbeddedGame } from "./browser/embedded_game.js";

const folder = "docs/images";
const size = { width: 1280, height: 720 };

/**
 * @param {string} name
 * @param {string} query
 * @param {(game: EmbeddedGame) => Promise<unknown>} arrange
 */
async function take(name, query, arrange) {
  const game = await EmbeddedGame.open({ query, size });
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
await take("fight", "seed=3&players=0&arena=isle&ticks=330&screenshot=unused.png", (game) =>
  game.until((status) => status.done),
);

await take("lobby", "", async (game) => {
  await game.press("Enter");
  await game.pressPad(0, 0);
  for (let frame = 0; frame < 8; frame++) {
    await game.settle();
  }
});
