// The page as the game sees it, through platform/web/page.cpp.

import { Drops } from "./drops.js";
import { readGamepads } from "./gamepads.js";
import { Pointer } from "./pointer.js";
import * as storage from "./storage.js";

// More than this costs a weak graphics chip its frame rate and shows little more.
const maxPixels = 1920 * 1200;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The game takes every key, so that the host page does not scroll, except the browser's own.
 * @param {KeyboardEvent} event
 */
function keepBrowserKeys(event) {
  if (/^F\d+$/.test(event.code) || event.code === "Tab" || event.ctrlKey || event.metaKey || event.altKey) {
    event.stopImmediatePropagation();
  }
}

export class Page {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  pointer = new Pointer(this.canvas);
  storage = storage;
  drops = new Drops();
  running = false;
  /** @type {string | null} Why the game cannot run. */
  failure = null;
  /** @type {AudioContext | null} */
  #audio = null;

  constructor() {
    window.addEventListener("keydown", keepBrowserKeys, { capture: true });
    window.addEventListener("contextmenu", (event) => event.preventDefault());
    this.canvas.addEventListener("pointerdown", () => this.canvas.focus());
    this.canvas.addEventListener("webglcontextlost", () => {
      this.showMessage("The browser took away the game's graphics. Reload the page to play on.", true);
    });
    for (const name of ["keydown", "pointerdown", "pointerup"]) {
      window.addEventListener(name, () => this.#wakeAudio(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        this.#audio?.suspend().catch(() => {});
      } else {
        this.#wakeAudio();
      }
    });
  }

  /**
   * The game has loaded and is about to draw its first frame.
   * @param {AudioContext | null} audio
   */
  started(audio) {
    this.running = true;
    this.#audio = audio;
    element("cover").hidden = true;
    this.canvas.focus();
  }

  /**
   * Covers the game with plain text.
   * @param {string} text
   * @param {boolean} isFailure
   */
  showMessage(text, isFailure) {
    this.failure = isFailure ? text : null;
    this.pointer.want(false);
    element("message").textContent = text;
    element("progress").hidden = true;
    element("cover").hidden = false;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
  }

  /** The width and height, in pixels, that the canvas should have. */
  canvasSize() {
    const [width, height] = [Math.max(window.innerWidth, 1), Math.max(window.innerHeight, 1)];
    const scale = Math.min(window.devicePixelRatio, Math.sqrt(maxPixels / (width * height)));
    return [Math.ceil(width * scale), Math.ceil(height * scale)];
  }

  /** A browser allows fullscreen only in answer to a press. */
  fullscreenAtFirstPress() {
    const controller = new AbortController();
    const request = () => {
      controller.abort();
      document.documentElement.requestFullscreen?.().catch(() => {});
    };
    for (const name of ["keydown", "pointerup"]) {
      window.addEventListener(name, request, { signal: controller.signal });
    }
  }

  /**
   * @param {Float32Array} records
   * @param {number} maxPads
   */
  readGamepads(records, maxPads) {
    const { count, anyPressed } = readGamepads(records, maxPads);
    if (anyPressed) {
      this.#wakeAudio();
    }
    return count;
  }

  // A browser keeps audio suspended until it has seen a gesture, and may suspend it again at any time.
  #wakeAudio() {
    if (this.#audio && this.#audio.state !== "running" && !document.hidden) {
      this.#audio.resume().catch(() => {});
    }
  }
}
