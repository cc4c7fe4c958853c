// Plays each match and run of golden_hashes.json with the programs in a folder, and compares the hashes.
// Arguments: FOLDER [RUNNER], where a runner such as wine is put before each program.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

/** @type {Record<string, {bots: string, hashes: Record<string, string>}>} */
const golden = JSON.parse(readFileSync("tests/end_to_end/golden_hashes.json", "utf8"));
const [folder, ...runner] = process.argv.slice(2);

for (const [game, { bots, hashes }] of Object.entries(golden)) {
  const program = [`${game}.exe`, game].map((name) => resolve(folder, name)).find(existsSync) ?? game;
  for (const [options, hash] of Object.entries(hashes)) {
    const flags = `headless&${bots}&${options}`.split("&").map((option) => `--${option}`);
    const [command, ...words] = [...runner, program, ...flags];
    const found = JSON.parse(execFileSync(command, words, { encoding: "utf8" })).hash;
    console.log(`${found === hash ? "same" : `DIFFERS (${found})`}: ${game} ${options}`);
    process.exitCode ||= found === hash ? 0 : 1;
  }
}
