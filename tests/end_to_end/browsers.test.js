// What has to work in every browser: each game starts in a frame, imports a save, plays and sounds.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serveEmbedded } from "../../tools/browser/embed_server.js";
import { installProbes } from "../../tools/browser/probes.js";
import { browsers, poll } from "./browsers.js";
import { temporaryFolder } from "./support.js";

const games = {
  lava: {
    toSettings: "ArrowUp Enter",
    toPlay: "ArrowDown Enter Enter",
    ran: (status) => status.phase === "warmup" && !status.seats[0].alive,
  },
  robodash: {
    toSettings: "ArrowRight ArrowRight Enter",
    toPlay: "ArrowLeft ArrowLeft Enter",
    ran: (status) => status.distance > 5,
  },
};

function watchForProblems() {
  window.problems = [];
  window.addEventListener("error", (event) => window.problems.push(event.message));
  window.addEventListener("unhandledrejection", (event) => window.problems.push(String(event.reason)));
  console.error = (text) => window.problems.push(text);
}

/** WebDriver has no way to run a script before a page's own. */
function addProbes(name, bytes) {
  const script = `<script>(${installProbes})(); (${watchForProblems})()</script>`;
  return name === "index.html" ? Buffer.from(String(bytes).replace("</title>", `$&${script}`)) : bytes;
}

function writeSpanishSave(t, game) {
  const path = join(temporaryFolder(t), "save.txt");
  const entries = {
    "kiln save": "1",
    game,
    "preferences.txt/version": "1",
    "preferences.txt/language": "es",
    end: "",
  };
  const lines = Object.entries(entries).map(([key, value]) => `"${key}" = "${value}"`);
  writeFileSync(path, lines.join("\n"));
  return path;
}

async function tryGame(t, browser, game) {
  const size = { width: 320, height: 180 };
  const server = await serveEmbedded({ game, query: "quality=low", size, tamper: addProbes });
  t.after(() => server.close());
  const status = async () =>
    JSON.parse(await browser.evaluate("JSON.stringify(window.kiln?.status() ?? {})"));
  const until = (holds) =>
    poll(
      async () => holds(await status()),
      async () => `${holds} ${JSON.stringify(await status())}`,
    );
  async function press(codes) {
    for (const code of codes.split(" ")) {
      await until((now) => !now.ignoringPresses);
      await browser.press(code);
      const { framesDrawn } = await status();
      await until((now) => now.framesDrawn > framesDrawn + 1);
    }
  }

  await browser.run(server.address);
  await until((now) => now.screen === "title" && now.framesDrawn > 1);

  await press(`${games[game].toSettings} ArrowUp ArrowUp ArrowUp Enter ArrowDown`);
  assert.equal((await status()).settings, "data");
  await browser.pick(writeSpanishSave(t, game), () => press("Enter"));
  await until((now) => now.language === "es");
  assert.equal(await browser.evaluate("document.documentElement.lang"), "es");

  await press(`Escape Escape ${games[game].toPlay}`);
  await until((now) => now.screen === "play" && !now.paused);
  await browser.down("KeyD");
  await until(games[game].ran);
  await browser.up("KeyD");
  await poll(() => browser.evaluate("probes.audioPeak > 0.02"));
  assert.ok((await browser.evaluate("probes.audioPeak")) < 1);
  assert.deepEqual(await browser.evaluate("problems"), []);
}

for (const [name, withBrowser] of Object.entries(browsers)) {
  test(`both games start, import a save, play and sound in ${name}`, (t) =>
    withBrowser(t, async (browser) => {
      for (const game of Object.keys(games)) {
        await tryGame(t, browser, game);
      }
    }));
}
