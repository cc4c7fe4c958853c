// Loads the game and starts it with the URL's parameters as its arguments.

import { exposeControls } from "./controls.js";
import { reloadIfOutdated, showLoading } from "./cover.js";
import { describe, download, LoadError } from "./download.js";
import { keepForOffline } from "./offline.js";
import { Page } from "./page.js";

/** @param {string} line One line of the game's log, which begins with its level. */
function log(line) {
  if (line.startsWith("error")) {
    console.error(line);
  } else if (line.startsWith("warning")) {
    console.warn(line);
  } else {
    console.log(line);
  }
}

/**
 * Of the packs besides the first, the game waits only for the player's language.
 * @param {URLSearchParams} query
 */
function sortPacks(query) {
  const { dataset, lang } = document.documentElement;
  const packs = [...(dataset.later ?? "").matchAll(/(\S+):(\d+)/g)].map(([, name, size]) => ({
    name,
    size: Number(size),
  }));
  // A script's pictures and timings must not depend on when a file arrives.
  const scripted = ["ticks", "bench"].some((option) => query.has(option));
  const now = packs.filter(({ name }) => scripted || name.startsWith(`${lang}.`));
  return { now, later: packs.filter((pack) => !now.includes(pack)) };
}

/** @param {Page} page */
async function start(page) {
  if (!window.WebAssembly) {
    throw new LoadError("blocked", "WebAssembly is missing or turned off");
  }
  if (!window.createGame) {
    throw new LoadError("missing", "the program's script could not be downloaded");
  }
  const files = [...document.querySelectorAll("link[data-size]")].map((link) => ({
    name: link.getAttribute("href") ?? "",
    size: Number(link.getAttribute("data-size")),
  }));
  const query = new URLSearchParams(location.search);
  const { now, later } = sortPacks(query);
  const downloads = download([...files, ...now], (share) => page.showProgress(share));
  page.warmUp();
  const [program, ...packs] = await downloads;
  packs.forEach((pack) => page.assets.add(pack));
  void page.assets.addLater(later);
  const compiled = await WebAssembly.compile(program).catch((error) => {
    // Browsers give one kind of error for a damaged program and for one that they may not run.
    const kind = WebAssembly.validate(program) ? "blocked" : "damaged";
    throw new LoadError(kind, `${files[0].name} does not compile: ${describe(error)}`);
  });
  await page.storage.ready;
  return window.createGame({
    page,
    arguments: [...query].map(([name, value]) => `${name}=${value}`),
    printErr: log,
    instantiateWasm(imports, ready) {
      WebAssembly.instantiate(compiled, imports).then(ready, fail);
      return {};
    },
    onAbort: (reason) => page.fail("stopped", describe(reason)),
  });
}

/** @param {unknown} error */
async function fail(error) {
  if (error instanceof LoadError) {
    await reloadIfOutdated();
  }
  page.fail(error instanceof LoadError ? error.kind : "stopped", describe(error));
}

showLoading();
const page = new Page();
const connect = exposeControls(page);
start(page).then(connect).then(keepForOffline, fail);
