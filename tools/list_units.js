// Joins a build's units into a few large ones for clang-tidy, which spends most of its time on the headers that they
// share. It writes those and their compile_commands.json to build/lint/units, and prints a line for each and a line
// for the newest of its objects.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** @typedef {{directory: string, file: string, command: string}} Unit */

const folder = resolve("build/lint/units");

/** @param {Unit} unit */
const objectOf = ({ directory, command }) => join(directory, / -o (\S+)/.exec(command)?.[1] ?? "");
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
for (const unit of JSON.parse(readFileSync(join(process.argv[2], "compile_commands.json"), "utf8"))) {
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
    // Names that are private to two layers shadow each other only here.
    const flags = [...new Set(units.flatMap(flagsOf))].join("");
    const [newest] = units.map(objectOf).sort((left, right) => changedAt(right) - changedAt(left));
    return { directory: units[0].directory, file, command: `c++${flags} -Wno-shadow -c "${file}"`, newest };
  });
writeFileSync(
  join(folder, "compile_commands.json"),
  JSON.stringify(joined, ["directory", "file", "command"]),
);
console.log(joined.flatMap(({ file, newest }) => [file, newest]).join("\n"));
