import { readFileSync } from "node:fs";

/**
 * Plays each match and run of golden_hashes.json.
 * @param {(game: string, flags: string[]) => string} play Runs a desktop game and returns what it prints.
 */
export function checkHashes(play) {
  /** @type {Record<string, {bots: string, hashes: Record<string, string>}>} */
  const golden = JSON.parse(readFileSync("tests/end_to_end/golden_hashes.json", "utf8"));
  return Object.entries(golden).flatMap(([game, { bots, hashes }]) =>
    Object.entries(hashes).map(([options, wanted]) => {
      const flags = `headless&${bots}&${options}`.split("&").map((option) => `--${option}`);
      return { game, options, wanted, found: String(JSON.parse(play(game, flags)).hash) };
    }),
  );
}
