// How the page copes with hosts and connections that fail it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serveSite, siteFolder } from "./site_server.js";
import { embed } from "./support.js";

/** With #hurry in its address, the page's clock and timers run ten times as fast. */
function hurryOnRequest() {
  if (!location.hash.includes("hurry")) {
    return;
  }
  const now = performance.now.bind(performance);
  performance.now = () => now() * 10;
  for (const name of ["setTimeout", "setInterval"]) {
    const wait = window[name];
    window[name] = (job, ms) => wait(job, ms / 10);
  }
}

async function openSite(t, device = { serviceWorkers: "block" }) {
  const site = await serveSite(t);
  const game = await embed(t, {
    load: false,
    size: { width: 160, height: 90 },
    device,
    prepare: hurryOnRequest,
  });
  /** Returns what the player reads and what the status has, once the game has started or failed. */
  async function visit(meddle, tail = "", address = site.address) {
    await game.page.goto("about:blank");
    site.hangUp();
    site.meddle = meddle;
    await game.loadAlone(`${address}?quality=low${tail}`);
    return { shown: await game.page.textContent("#message"), ...(await game.status()) };
  }
  return { site, game, visit };
}

const only = (name, change) => (answer) => answer.name === name && change(answer);
const cut = (answer) => (answer.body = answer.body.subarray(0, 9000));
const refuse = (status) => (answer) => (answer.status = status);
const stall = (share) => (answer) => (answer.stallAt = share);
const setHeaders = (headers) => (answer) => Object.assign(answer.headers, headers);

/** Misbehaves only the first time. */
function atFirst(name, change) {
  let count = 0;
  return only(name, (answer) => count++ === 0 && change(answer));
}

test("whatever keeps the game from loading is one sentence, with the cause in the status and the console", async (t) => {
  const { game, visit } = await openSite(t);
  const plainText = setHeaders({ "content-type": "text/plain", "x-content-type-options": "nosniff" });
  const noWasm = setHeaders({ "content-security-policy": "script-src 'self'" });
  for (const [meddle, sentence, cause, tail] of [
    [only("game.js", refuse(404)), /could not be downloaded/, /script could not be downloaded/],
    [only("main.js", refuse(404)), /could not be downloaded/, /main\.\w+\.js could not be downloaded: 404/],
    [only("page.js", refuse(403)), /scripts were blocked/, /a module that it imports/],
    [only("page.js", (answer) => (answer.body = "class {")), /too old/, /page\.\w+\.js: .*SyntaxError/],
    [(answer) => answer.name.endsWith(".js") && plainText(answer), /as JavaScript/, /served as text\/plain/],
    [only("index.html", noWasm), /scripts were blocked/, /wasm does not compile/],
    [only("game.wasm", refuse(403)), /could not be downloaded/, /wasm could not be downloaded: .* 403/],
    [only("game.wasm", (answer) => answer.body.fill(0, 100, 200)), /damaged/, /wasm does not compile/],
    [only("game.pck", cut), /cut off/, /pck is cut off or damaged: it has 9000 of/],
    [only("game.wasm", stall(0.72)), /stalled/, /wasm stalled at/, "#hurry"],
    [only("game.js", stall(0)), /stalled/, /scripts have not arrived/, "#hurry"],
  ]) {
    const { shown, screen, error } = await visit(meddle, tail);
    assert.match(shown, sentence);
    assert.match(shown, /^[^.]+\.$/);
    assert.equal(screen, "error");
    assert.match(error, cause);
    assert.match(game.log.join("\n"), cause);
  }
  const fromDisk = await visit(() => {}, "", pathToFileURL(`${siteFolder}/index.html`).href);
  assert.match(fromDisk.shown, /put its folder on a web server/);
});

test("the page speaks the link's language, or the saved one, or the browser's, and all four without scripts", async (t) => {
  const { site, game, visit } = await openSite(t, { serviceWorkers: "block", locale: "es-MX" });
  const broken = only("game.pck", refuse(404));
  const spoken = async (tail) => [
    (await visit(broken, tail)).shown.split(" ", 2).join(" "),
    ...(await game.page.evaluate("[document.documentElement.lang, fullscreen.title, progress.ariaLabel]")),
  ];
  assert.deepEqual(await spoken(), ["No se", "es", "Pantalla completa", "Cargando"]);
  await game.page.evaluate(
    `localStorage["kiln/robodash/preferences.txt"] = '"version" = "1"\\n"language" = "fr"'`,
  );
  assert.deepEqual(await spoken(), ["Le jeu", "fr", "Plein écran", "Chargement"]);
  assert.deepEqual(await spoken("&language=de-DE"), ["Das Spiel", "de", "Vollbild", "Lädt"]);

  site.meddle = setHeaders({ "content-security-policy": "script-src 'none'" });
  await game.page.goto(site.address);
  await game.page.waitForSelector("#message [lang=de]");
  assert.match(await game.page.innerText("#message"), /needs JavaScript[^]*braucht[^]*necesita[^]*besoin/);
  assert.equal(await game.page.isVisible("#progress"), false);
});

test("a download that stalls, fails or is cut off once is tried again, and so is a page from an old release", async (t) => {
  const { visit } = await openSite(t);
  const outdate = (answer) => {
    const [, release] = /data-release="(\w+)"/.exec(answer.body);
    answer.body = String(answer.body).replaceAll(release, "0123456789");
    answer.headers["cache-control"] = "max-age=3600";
  };
  const troubles = [atFirst("game.wasm", stall(0.72)), atFirst("game.pck", refuse(503))];
  assert.equal((await visit((answer) => troubles.map((meddle) => meddle(answer)), "#hurry")).screen, "title");
  assert.equal((await visit(atFirst("game.pck", cut))).screen, "title");
  assert.equal((await visit(atFirst("index.html", outdate))).screen, "title");
});

test("play goes on without the later zones' art, which is asked for until it comes and is then shown", async (t) => {
  const { site, game, visit } = await openSite(t);
  await visit(only("later.pck", refuse(404)), "&seed=1&zone=2&autopilot&invulnerable#hurry");
  const { videoBytes, zone, notices } = await game.until(({ distance }) => distance > 5);
  assert.deepEqual([zone, notices], ["farms", ""]);
  site.meddle = () => {};
  await game.until((status) => status.videoBytes > videoBytes + 500_000);
  assert.doesNotMatch(game.log.join("\n"), /error \[/);
});

test("a guardian is fought without its art, which is shown once it comes", async (t) => {
  const { site, game, visit } = await openSite(t);
  game.stepped = true;
  await visit(only("later.pck", refuse(404)), "&seed=1&section=4&autopilot&invulnerable#hurry");
  const { videoBytes, notices } = await game.until(({ guardianHealth }) => guardianHealth > 0);
  assert.equal(notices, "");
  site.meddle = () => {};
  await game.until((status) => status.videoBytes > videoBytes + 500_000);
  assert.doesNotMatch(game.log.join("\n"), /error \[/);
});

test("the title waits for the player's language alone", async (t) => {
  const { game, visit } = await openSite(t);
  const refusals = ["later.pck", "es.pck", "fr.pck"].map((name) => only(name, refuse(404)));
  await visit((answer) => refusals.map((meddle) => meddle(answer)), "&language=de#hurry");
  assert.equal((await game.until(({ text }) => text.includes("Optionen"))).notices, "");
  assert.doesNotMatch(game.log.join("\n"), /error \[/);
});

test("every file that a cache could mix with another release's has the release in its name", () => {
  const plain = readdirSync(siteFolder).filter((name) => !/\.[\da-f]{10}\.(js|css|wasm|pck)$/.test(name));
  assert.deepEqual(plain.sort(), [
    "Mbed-TLS.txt",
    "NOTICES.txt",
    "icon.png",
    "index.html",
    "manifest.json",
    "servers.txt",
    "worker.js",
  ]);
});

test("the offline copy plays when the server answers 503, hangs, or stops halfway", async (t) => {
  const { game, visit } = await openSite(t, {});
  await visit(() => {});
  await game.page.waitForFunction("navigator.serviceWorker.controller");
  for (const meddle of [refuse(503), stall(0), stall(0.5)]) {
    assert.equal((await visit(meddle)).screen, "title");
  }
});
