import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PNG } from "pngjs";
import { EmbeddedGame } from "../../tools/browser/embedded_game.js";

export const lava = resolve("build/desktop/bin/lava");

export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "kiln tëst "));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of a build whose files a test may damage. */
export function copyOfGame(t, build = "desktop") {
  const folder = temporaryFolder(t);
  cpSync(`build/${build}/bin/lava`, join(folder, "lava"));
  for (const name of ["assets", "shaders"]) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  return folder;
}

/** The variables for a game that has no display, no speakers and none of the user's saved data. */
export function isolated(overrides = {}) {
  const unset = { DISPLAY: undefined, WAYLAND_DISPLAY: "none", SDL_VIDEODRIVER: undefined };
  return {
    ...process.env,
    ...unset,
    ALSOFT_DRIVERS: "null",
    XDG_DATA_HOME: join(tmpdir(), "kiln-tests"),
    ...overrides,
  };
}

export function run(flags, { program = lava, env = {}, cwd = tmpdir() } = {}) {
  const words = Array.isArray(flags) ? flags : flags.split(" ");
  return spawnSync(program, words, { cwd, env: isolated(env), encoding: "utf8", timeout: 300_000 });
}

/** Runs to a clean exit, and returns the status from the last line along with the log. */
export function play(flags, options) {
  const { status, stdout, stderr } = run(flags, options);
  assert.equal(status, 0, stderr);
  return { ...JSON.parse(stdout.trim().split("\n").at(-1)), log: stderr };
}

export async function embed(t, options) {
  const game = await EmbeddedGame.open(options);
  t.after(() => game.close());
  return game;
}

/** The share of a PNG's pixels that pass a test of their red, green and blue. */
export function shareOfPixels(bytes, passes) {
  const { data } = PNG.sync.read(bytes);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    count += passes(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
  }
  return count / (data.length / 4);
}

export const looksLike = {
  sky: (red, green, blue) => blue > 200 && blue > green && green > red + 30,
  lava: (red, green, blue) => red > 220 && green > 70 && green < 215 && blue < 70,
  grass: (red, green, blue) => green > 120 && green > red + 30 && green > blue + 60,
};
