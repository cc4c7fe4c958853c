// Joins a build's units into a few large ones for clang-tidy, which spends most of its time on the headers that they
// share. It writes those and their compile_commands.json to build/lint/units, and prints a line for each and a line
// for the newest of its objects.

import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readUnits } from "./compile_commands.js";

/** @typedef {import("./compile_commands.js").Unit} Unit */

const folder = resolve("build/lint/units");

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
/** @param {Unit} unit */
const flagsOf = ({ command }) =>
  command.replace(/ -o .*/, "").match(/ -(?:isystem |include )?(?:"[^"]*"|\\.|\S)+/g) ?? [];

/**
 * The layers of one CMake folder go together, unless a header is forced on them. A program stays by itself.
 * @param {Unit} unit
 */
function groupOf(unit) {
  const [, home, target] = / -o (\S*)CMakeFiles\/(\w+)\.dir/.exec(unit.command) ?? [];
  const isLayer = /^(src|platform)\//.test(home) && unit.file.includes("/Unity/");
  return isLayer && !unit.command.includes(" -include ") ? `${home.replaceAll("/", "_")}layers` : target;
}

/** @type {Map<string, Unit[]>} */
const groups = new Map();
for (const unit of readUnits(process.argv[2])) {
  groups.set(groupOf(unit), [...(groups.get(groupOf(unit)) ?? []), unit]);
}

mkdirSync(folder, { recursive: true });
// The largest first, so that no core is left alone with one at the end.
const joined = [...groups]
  .sort(([, left], [, right]) => right.length - left.length)
  .map(([name, units]) => {
    const file = units.length > 1 ? join(folder, `${name}.cpp`) : units[0].file;
    if (units.length > 1) {
      writeFileSync(file, units.map((unit) => `#include "${unit.file}"\n`).join(""));
    }
    // Names that are private to two layers shadow each other only here, and the standard library's own calls
    // are not ours to mend.
    const flags = [...new Set(units.flatMap(flagsOf))].join("");
    const [newest] = units
      .map(({ object }) => object)
      .sort((left, right) => changedAt(right) - changedAt(left));
    return {
      directory: units[0].directory,
      file,
      command: `c++${flags} -Wno-shadow -Wno-deprecated-declarations -c "${file}"`,
      newest,
    };
  });
writeFileSync(
  join(folder, "compile_commands.json"),
  JSON.stringify(joined, ["directory", "file", "command"]),
);
console.log(joined.flatMap(({ file, newest }) => [file, newest]).join("\n"));
