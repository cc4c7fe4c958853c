// Reads how a build compiles each of its units, for the lint.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{directory: string, file: string, command: string, object: string}} Unit */

/**
 * The commands are without the build's precompiled header, which only its own compiler can read.
 * @param {string} build The build's folder.
 * @returns {Unit[]}
 */
export function readUnits(build) {
  /** @type {Omit<Unit, "object">[]} */
  const units = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  return units.map(({ directory, file, command }) => ({
    directory,
    file,
    command: command.replace(/ -Winvalid-pch .*cmake_pch\.hxx"?/, ""),
    object: join(directory, / -o (\S+)/.exec(command)?.[1] ?? ""),
  }));
}
