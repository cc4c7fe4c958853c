// Prints each source that a build compiles, and then its object file, one a line.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {{directory: string, file: string, command: string}[]} */
const units = JSON.parse(readFileSync(join(process.argv[2], "compile_commands.json"), "utf8"));
for (const { directory, file, command } of units) {
  console.log(file);
  console.log(join(directory, / -o (\S+)/.exec(command)?.[1] ?? ""));
}
