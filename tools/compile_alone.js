// Compiles each of a unity build's sources by itself, which finds the includes and the `using` lines that it borrows
// from its neighbours. A source whose unit has not been rebuilt since it last passed is skipped.
//
// Reading every header again for each source would take a quarter of an hour. So sources share a precompiled header:
// of the standard library, and of one large header that each of them includes anyway.

import { exec } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { readUnits } from "./compile_commands.js";

/** @typedef {{source: string, directory: string, flags: string, stamp: string}} Job */

const folder = resolve("build/lint/alone");

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
/** @param {string} path */
const includesOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#include "(.*)"/gm)].map((line) => line[1]);

/** @type {Map<string, Set<string>>} */
const closures = new Map();
/**
 * The project's headers that a file includes, however indirectly.
 * @param {string} path
 * @returns {Set<string>}
 */
function closureOf(path) {
  const headers = includesOf(path).flatMap((name) =>
    ["src", "tests", "."].map((root) => resolve(root, name)).filter(existsSync),
  );
  const closure =
    closures.get(path) ??
    new Set(headers.flatMap((header) => [header, ...(closures.get(header) ?? closureOf(header))]));
  closures.set(path, closure);
  return closure;
}

/**
 * What it costs to read, in headers. GoogleTest counts as many.
 * @param {string} header
 */
function weightOf(header) {
  const all = [header, ...closureOf(header)];
  return all.length + (all.some((each) => readFileSync(each, "utf8").includes("#include <gmock")) ? 100 : 0);
}

/**
 * Groups the jobs by the header that saves the most. The last group has none.
 * @param {Job[]} jobs
 * @returns {{header?: string, jobs: Job[]}[]}
 */
function groupByHeader(jobs) {
  const worthwhile = 40;
  const headers = [...new Set(jobs.flatMap((job) => [...closureOf(job.source)]))];
  const weights = new Map(headers.map((header) => [header, weightOf(header)]));
  const groups = [];
  // The heaviest first, so that no source is left with a small header when a large one would do.
  for (const header of headers.sort((left, right) => (weights.get(right) ?? 0) - (weights.get(left) ?? 0))) {
    const users = jobs.filter((job) => closureOf(job.source).has(header));
    if (users.length >= 4 && (users.length - 1) * (weights.get(header) ?? 0) >= worthwhile) {
      groups.push({ header, jobs: users });
      jobs = jobs.filter((job) => !users.includes(job));
    }
  }
  return [...groups, { jobs }];
}

/**
 * @param {Job} job
 * @param {string} words
 */
async function compile(job, words) {
  try {
    await promisify(exec)(`clang++ ${job.flags} -w ${words}`, { cwd: job.directory });
    return true;
  } catch (error) {
    console.error(/** @type {{stderr: string}} */ (error).stderr);
    process.exitCode = 1;
    return false;
  }
}

/**
 * Returns the flag that includes it.
 * @param {string} name
 * @param {string} header
 * @param {Job} job Any that will use it.
 */
async function precompile(name, header, job, base = "") {
  const path = join(folder, "headers", name);
  writeFileSync(`${path}.h`, `#include <${header}>\n`);
  await compile(job, `${base} -fpch-instantiate-templates -x c++-header "${path}.h" -o "${path}.pch"`);
  return `-include-pch "${path}.pch"`;
}

const due = readUnits(process.argv[2])
  .filter(({ file }) => file.includes("/Unity/") && file.endsWith(".cxx"))
  .flatMap(({ directory, file, command, object }) => {
    // One precompiled header serves only one level of optimisation.
    const flags = command.replace(/^\S+ | -O\d\b| -o .*/g, "");
    return includesOf(file)
      .map((source) => ({ source, directory, flags, stamp: join(folder, relative(".", source)) }))
      .filter(({ stamp }) => changedAt(stamp) < changedAt(object));
  });

mkdirSync(join(folder, "headers"), { recursive: true });
const withGlm = due.find((job) => job.flags.includes("GLM_FORCE_PURE"));
const base = withGlm ? await precompile("standard", resolve("cmake/precompiled.h"), withGlm) : "";
const groups = groupByHeader(due);

async function work() {
  for (let group; (group = groups.shift());) {
    const { header, jobs } = group;
    const ahead = header ? await precompile(`${groups.length}`, header, jobs[0], base) : base;
    for (const job of jobs) {
      if (await compile(job, `${ahead} -fsyntax-only "${job.source}"`)) {
        mkdirSync(dirname(job.stamp), { recursive: true });
        writeFileSync(job.stamp, "");
      }
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
rmSync(join(folder, "headers"), { recursive: true });
