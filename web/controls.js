// What scripts outside the game can do with it: window.kiln, and messages from an embedding page.

import { waitingStatus } from "./cover.js";

/**
 * @template T
 * @param {string} _key
 * @param {T} value
 */
function freeze(_key, value) {
  return Object.freeze(value);
}

/**
 * @param {import("./page.js").Page} page
 * @returns {(game: GameModule) => void} Call it with the game once that has loaded.
 */
export function exposeControls(page) {
  /** @type {GameModule | null} */
  let game = null;
  let muted = false;

  function status() {
    const playing = page.failure === null && game?.ccall("kilnStatus", "string");
    return { ...JSON.parse(playing || JSON.stringify(waitingStatus(page.failure)), freeze), muted };
  }

  function applyMuting() {
    game?.ccall("kilnSetMuted", null, ["boolean"], [muted]);
  }

  window.kiln = Object.freeze({ status: () => Object.freeze(status()) });

  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || !["status", "pause", "mute"].includes(data?.kiln) || "status" in data) {
      return;
    }
    if (data.kiln === "pause") {
      game?.ccall("kilnPause", null);
    } else if (data.kiln === "mute") {
      muted = data.muted !== false;
      applyMuting();
    }
    window.parent.postMessage({ kiln: "status", status: status() }, "*");
  });

  return (loaded) => {
    if (page.running) {
      game = loaded;
      page.connect(loaded);
      applyMuting();
    }
  };
}
