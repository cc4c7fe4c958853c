// Headless Firefox has no WebGL2, so it gets a display of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serveEmbedded } from "../../tools/browser/embed_server.js";
import { findProgram } from "../../tools/browser/embedded_game.js";
import { installProbes } from "../../tools/browser/probes.js";
import { openDisplay } from "./support.js";

/** Firefox starts no audio without a sound server. Returns the variables for one that plays to nowhere. */
async function openSpeakers(t) {
  // A desktop that has PipeWire in its place lends its own.
  if (!existsSync(findProgram("pulseaudio"))) {
    return {};
  }
  const folder = mkdtempSync(join(tmpdir(), "kiln-pulse-"));
  const socket = join(folder, "socket");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn(
    "pulseaudio",
    ["-n", "--exit-idle-time=-1", ...modules.map((name) => `--load=${name}`)],
    {
      env: { HOME: folder, XDG_RUNTIME_DIR: folder },
      stdio: "ignore",
    },
  );
  t.after(() => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  while (!existsSync(socket)) {
    assert.equal(server.exitCode, null);
    await sleep(50);
  }
  return { PULSE_SERVER: `unix:${socket}` };
}

for (const [game, keysToPlay, key, acted] of [
  ["lava", ["Enter", "Enter"], "KeyD", "status.phase === 'fight' && !status.seats[0].alive"],
  ["robodash", ["Enter", "Escape"], "KeyD", "status.distance > 5"],
]) {
  test(`${game} starts, plays and sounds in Firefox`, async (t) => {
    const server = await serveEmbedded({ game, query: "quality=low", size: { width: 320, height: 180 } });
    t.after(() => server.close());
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram(process.env.FIREFOX ?? "firefox-esr"),
      headless: false,
      timeout: 180_000,
      env: { ...process.env, DISPLAY: await openDisplay(t), ...(await openSpeakers(t)) },
      extraPrefsFirefox: { "webgl.force-enabled": true, "media.volume_scale": "0.0" },
    });
    try {
      // The first tab leaves the focus in the address bar.
      const page = await browser.newPage();
      const problems = [];
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => problems.push(error));
      await page.evaluateOnNewDocument(installProbes);
      await page.goto(server.address);
      await page.click("#run");
      const frame = await page.waitForFrame((candidate) => candidate.url().includes("/html/"));
      const until = (holds) => frame.waitForFunction(`window.kiln && (status => ${holds})(kiln.status())`);
      await until("status.screen === 'title' && status.framesDrawn > 1");
      for (const name of keysToPlay) {
        const screen = await frame.evaluate("kiln.status().screen");
        await page.keyboard.press(name);
        await until(`status.screen !== '${screen}'`);
      }
      await until("status.screen === 'play'");
      await page.keyboard.down(key);
      await until(acted);
      await until("probes.audioPeak > 0.02");
      assert.ok((await frame.evaluate("probes.audioPeak")) < 1);
      assert.deepEqual(problems, []);
    } finally {
      await browser.close();
    }
  });
}
