// Compiles each of a unity build's sources by itself, which finds the includes and the `using` lines that it borrows
// from its neighbours. A source whose unit has not been rebuilt since it last passed is skipped.

import { exec } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";

const shell = promisify(exec);
const folder = resolve("build/lint/alone");

// Only other people's headers are read ahead, since reading them again for each file would take ten minutes.
const standard =
  "algorithm array bitset chrono functional map memory memory_resource optional span string vector";
const prelude = [...standard.split(" "), "glm/geometric.hpp", "glm/gtc/quaternion.hpp", "glm/mat4x4.hpp"];

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {{directory: string, file: string, command: string}[]} */
const units = JSON.parse(readFileSync(join(process.argv[2], "compile_commands.json"), "utf8"));
const jobs = units
  .filter(({ file }) => file.includes("/Unity/"))
  .flatMap(({ directory, file, command }) => {
    const object = join(directory, / -o (\S+)/.exec(command)?.[1] ?? "");
    const compiler = command.replace(/ -o .*/, "");
    return [...readFileSync(file, "utf8").matchAll(/#include "(.*)"/g)]
      .map(([, source]) => ({ source, directory, compiler, stamp: join(folder, relative(".", source)) }))
      .filter(({ stamp }) => changedAt(stamp) < changedAt(object));
  });

/**
 * @param {string} name
 * @param {string[]} headers
 * @param {{compiler: string, directory: string} | undefined} job Any that will use it.
 */
async function precompile(name, headers, job) {
  const path = join(folder, name);
  if (job) {
    writeFileSync(path, headers.map((header) => `#include <${header}>\n`).join(""));
    await shell(`${job.compiler} -x c++-header "${path}" -o "${path}.gch"`, { cwd: job.directory });
  }
  return path;
}

/** @param {{source: string}} job */
const isTest = ({ source }) => relative(".", source).startsWith("tests/");

mkdirSync(folder, { recursive: true });
const [forSources, forTests] = await Promise.all([
  precompile(
    "sources.h",
    prelude,
    jobs.find((job) => !isTest(job)),
  ),
  precompile(
    "tests.h",
    [...prelude, "gmock/gmock.h"],
    jobs.find((job) => job.compiler.includes("googlemock")),
  ),
]);

async function work() {
  for (let job; (job = jobs.pop());) {
    const first = job.compiler.includes("googlemock") ? forTests : forSources;
    try {
      await shell(`${job.compiler} -include "${first}" -fsyntax-only "${job.source}"`, {
        cwd: job.directory,
      });
      mkdirSync(dirname(job.stamp), { recursive: true });
      writeFileSync(job.stamp, "");
    } catch (error) {
      console.error(/** @type {{stderr: string}} */ (error).stderr);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
