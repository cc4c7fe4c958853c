// Plays each match and run of golden_hashes.json with the programs in a folder, and compares the hashes.
// Arguments: FOLDER [RUNNER], where a runner such as wine is put before each program.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { checkHashes } from "./golden_hashes.js";

const [folder, ...runner] = process.argv.slice(2);

const results = checkHashes((game, flags) => {
  const program = [`${game}.exe`, game].map((name) => resolve(folder, name)).find(existsSync) ?? game;
  const [command, ...words] = [...runner, program, ...flags];
  return execFileSync(command, words, { encoding: "utf8" });
});
for (const { game, options, wanted, found } of results) {
  console.log(`${found === wanted ? "same" : `DIFFERS (${found})`}: ${game} ${options}`);
  process.exitCode ||= found === wanted ? 0 : 1;
}
