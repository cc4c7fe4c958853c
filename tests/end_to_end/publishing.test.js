// The web packages, the site, and the upload to itch.io.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { embed, temporaryFolder } from "./support.js";

const size = { width: 160, height: 90 };

test("each web zip keeps itch.io's rules, and plays in its frame without a service worker", async (t) => {
  const dist = temporaryFolder(t);
  execFileSync("./kiln", ["package", "web"], { env: { ...process.env, KILN_DIST: dist }, stdio: "pipe" });
  for (const [name, keys] of [
    ["lava", ["Enter", "Enter"]],
    ["robodash", ["Enter"]],
  ]) {
    const [zip, folder] = [join(dist, `${name}-web.zip`), join(dist, name)];
    const entries = execFileSync("unzip", ["-Z1", zip], { encoding: "utf8" }).trim().split("\n");
    execFileSync("unzip", [zip, "-d", folder]);
    assert.ok(entries.includes("index.html") && entries.includes("NOTICES.txt") && entries.length <= 1000);
    for (const entry of entries) {
      assert.ok(entry.length <= 240 && !/^\/|\.\.|\.data$/.test(entry), entry);
      assert.ok(statSync(join(folder, entry)).size <= 200e6, entry);
    }

    const game = await embed(t, { game: name, sites: dist, query: "quality=low", size });
    for (const key of keys) {
      await game.press(key);
    }
    await game.until((status) => status.screen === "play" && status.tick > 30);
    assert.equal(await game.frame.evaluate("navigator.serviceWorker.getRegistrations().then(String)"), "");
    assert.match(await game.frame.getAttribute("html", "style"), /^--backdrop: #\w{6}; --accent: #\w{6}\b/);
    assert.deepEqual(game.problems, []);
    await game.page.goto("about:blank");
  }
});

test("from the landing page a game is installable, works offline, and takes a new release", async (t) => {
  const site = temporaryFolder(t);
  cpSync("build/web/site", site, { recursive: true });
  const files = sirv(site, { dev: true });
  let online = true;
  const server = createServer((request, response) =>
    online ? files(request, response) : response.destroy(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  const address = `http://127.0.0.1:${server.address().port}/`;

  const game = await embed(t, { load: false, size });
  const { page } = game;
  await page.goto(address);
  assert.match(await page.textContent("code"), new RegExp(`^<iframe src="${address}lava/" `));
  assert.ok(await page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)"));
  await page.click("text=RoboDash");
  const workerIs = (release) =>
    page.waitForFunction(`navigator.serviceWorker.controller?.scriptURL.includes("release=${release}")`);
  await workerIs("");
  const devTools = await page.context().newCDPSession(page);
  assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const visitOffline = async () => {
    online = false;
    await game.loadAlone(`${address}robodash/?quality=low`);
    assert.equal((await game.status()).screen, "title");
    online = true;
    return page.textContent("h1");
  };
  assert.equal(await visitOffline(), "RoboDash");

  const index = join(site, "robodash/index.html");
  const next = readFileSync(index, "utf8").replace('data-release="', "$&next").replace("</h1>", " 2$&");
  writeFileSync(index, next);
  await game.loadAlone(`${address}robodash/?quality=low`);
  await workerIs("next");
  assert.equal(await visitOffline(), "RoboDash 2");
  assert.equal((await page.evaluate("caches.keys()")).length, 1);
});

test("./kiln publish shows the channels, and uploads them only after a yes", (t) => {
  const dist = temporaryFolder(t);
  const calls = join(dist, "calls");
  writeFileSync(join(dist, "butler"), `#!/bin/sh\necho "$@" >>"${calls}"\n`, { mode: 0o755 });
  const env = { ...process.env, KILN_DIST: dist, PATH: `${dist}:${process.env.PATH}` };
  const publish = (words, input = "yes\n") =>
    spawnSync("./kiln", ["publish", ...words.split(" ")], { env, input, encoding: "utf8" });

  assert.match(publish("user/robo-dash").stderr, /robodash-web\.zip\. Run \.\/kiln package first/);
  writeFileSync(join(dist, "robodash-web.zip"), "");
  ["linux", "windows"].forEach((system) => mkdirSync(join(dist, `robodash-${system}`)));
  assert.match(publish("user/runner").stderr, /does not tell which game/);
  assert.match(publish("user/robodash;ls").stderr, /is not a game/);
  assert.match(publish("robodash user/runner --dry-run").stdout, /user\/runner:html5 <- .*robodash-web\.zip/);
  assert.deepEqual(
    ["no\n", ""].map((answer) => publish("user/robodash", answer).status),
    [2, 2],
  );
  assert.equal(existsSync(calls), false);

  assert.equal(publish("user/Robo-Dash").status, 0);
  assert.deepEqual(readFileSync(calls, "utf8").trim().split("\n"), [
    `push ${dist}/robodash-web.zip user/Robo-Dash:html5`,
    `push ${dist}/robodash-linux user/Robo-Dash:linux`,
    `push ${dist}/robodash-windows user/Robo-Dash:windows`,
  ]);
});
