// Headless Firefox has no WebGL2, so it gets a display of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serveEmbedded } from "../../tools/browser/embed_server.js";
import { findProgram } from "../../tools/browser/embedded_game.js";
import { installProbes } from "../../tools/browser/probes.js";
import { openDisplay } from "./support.js";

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
      env: { ...process.env, DISPLAY: await openDisplay(t) },
      extraPrefsFirefox: { "webgl.force-enabled": true },
    });
    try {
      const [page] = await browser.pages();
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
