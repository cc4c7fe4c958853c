import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PNG } from "pngjs";
import { EmbeddedGame } from "../../tools/browser/embedded_game.js";

export const lava = resolve("build/desktop/bin/lava");
export const robodash = resolve("build/desktop/bin/robodash");

// Mesa then checks every call and paints nothing, which is far quicker.
const unpainted = { GALLIUM_NOOP: "1" };

process.setMaxListeners(100);

export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "kiln tëst "));
  // Once the test's other hooks have ended whatever writes there. A hook that threw would skip them.
  t.after(() => process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })));
  return folder;
}

/** A copy of a build whose files a test may damage. */
export function copyOfGame(t, build = "desktop", game = "lava") {
  const folder = temporaryFolder(t);
  cpSync(`build/${build}/bin/${game}`, join(folder, game));
  for (const name of ["assets", "shaders"]) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  return folder;
}

/** The variables for a game that has no display, no speakers and none of the user's saved data. */
export function isolated(overrides = {}) {
  const unset = {
    DISPLAY: undefined,
    WAYLAND_DISPLAY: "none",
    LANG: "C",
    LANGUAGE: undefined,
    SDL_VIDEODRIVER: undefined,
  };
  return {
    ...process.env,
    ...unset,
    ALSOFT_DRIVERS: "null",
    XDG_RUNTIME_DIR: tmpdir(),
    XDG_DATA_HOME: join(tmpdir(), "kiln-tests"),
    ...overrides,
  };
}

/** Starts an X server, and returns its name for DISPLAY. */
export async function openDisplay(t, size = "640x480") {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp"]);
  t.after(() => server.kill());
  return `:${String(await once(server.stdout, "data")).trim()}`;
}

export function run(flags, { program = lava, env = {}, cwd = tmpdir() } = {}) {
  const words = Array.isArray(flags) ? flags : flags.split(" ");
  const variables = isolated(words.includes("--bench") ? { ...unpainted, ...env } : env);
  return spawnSync(program, words, { cwd, env: variables, encoding: "utf8", timeout: 300_000 });
}

/** Runs to a clean exit, and returns the status from the last line along with the log. */
export function play(flags, options) {
  const { status, stdout, stderr } = run(flags, options);
  assert.equal(status, 0, stderr);
  return { ...JSON.parse(stdout.trim().split("\n").at(-1)), log: stderr };
}

/** Plays into OpenAL's file writer, and returns the status with the loudest sample in each ear. */
export function listen(t, flags, options) {
  const folder = temporaryFolder(t);
  const [config, recording] = [join(folder, "alsoft.conf"), join(folder, "out.wav")];
  writeFileSync(config, `[general]\nchannels = stereo\nsample-type = float32\n[wave]\nfile = ${recording}\n`);
  const status = play(flags, { ...options, env: { ALSOFT_DRIVERS: "wave", ALSOFT_CONF: config } });
  const wave = readFileSync(recording);
  const peaks = [0, 0];
  for (let at = wave.indexOf("data") + 8, ear = 0; at + 4 <= wave.length; at += 4, ear = 1 - ear) {
    peaks[ear] = Math.max(peaks[ear], Math.abs(wave.readFloatLE(at)));
  }
  return { ...status, peaks };
}

// Without a GPU, Mesa draws these games for a third of the processor time that Chromium's own renderer takes.
const systemDriver = ["--use-angle=gl-egl", "--ignore-gpu-blocklist"];

export async function embedWithPicture(t, options) {
  const game = await EmbeddedGame.open({ flags: systemDriver, ...options });
  t.after(() => game.close());
  return game;
}

export function embed(t, options) {
  return embedWithPicture(t, { env: unpainted, ...options });
}

/** The share of a PNG's pixels that pass a test of their red, green and blue, in all rows or in some. */
export function shareOfPixels(bytes, passes, [top, bottom] = [0, Infinity]) {
  const picture = PNG.sync.read(bytes);
  const data = picture.data.subarray(4 * picture.width * top, 4 * picture.width * bottom);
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
