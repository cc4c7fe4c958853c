// Says why main.js has not run. The build writes it into index.html, where it runs even if no file can be loaded.

import { reloadIfOutdated, reloadOnce, showFailure, showLoading, waitingStatus } from "./cover.js";

const patienceMs = 15_000;

/**
 * @param {import("./cover.js").TextName} name
 * @param {string} detail
 */
function giveUp(name, detail) {
  if (!window.kiln) {
    const status = Object.freeze(waitingStatus(showFailure(name, detail)));
    window.kiln = { status: () => status };
  }
}

/** @param {string} address Of a module that did not load, or one of whose imports did not. */
async function diagnose(address) {
  if (location.protocol === "file:") {
    return giveUp("fromDisk", "a browser loads no modules from file://");
  }
  if (window.origin === "null") {
    return giveUp("blocked", "the frame is sandboxed without allow-same-origin");
  }
  await reloadIfOutdated();
  const response = await fetch(address).catch(() => null);
  const type = response?.headers.get("content-type") ?? "no type";
  if (!response?.ok) {
    giveUp("missing", `${address} could not be downloaded: ${response?.status ?? "no answer"}`);
  } else if (!/(java|ecma)script/.test(type)) {
    giveUp("wrongType", `${address} is served as ${type}`);
  } else {
    giveUp("blocked", `${address}, or a module that it imports, was not loaded`);
  }
}

showLoading();
window.addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement && event.target.type === "module") {
      diagnose(event.target.src);
    } else if (event.target === window && event.filename?.startsWith(new URL(".", location.href).href)) {
      giveUp("blocked", `${event.filename}: ${event.message}`);
    }
  },
  { capture: true },
);
setTimeout(async () => {
  if (!window.kiln) {
    await reloadOnce("stalled");
    giveUp("stalled", "the page's scripts have not arrived");
  }
}, patienceMs);
