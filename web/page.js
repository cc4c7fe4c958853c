// The page as the game sees it, through platform/web/page.cpp.

import { Assets } from "./assets.js";
import { Clipboard } from "./clipboard.js";
import { element, say, setLanguage, showFailure, showText } from "./cover.js";
import { Drops } from "./drops.js";
import { Events, Kind } from "./events.js";
import { Focus } from "./focus.js";
import { Fullscreen } from "./fullscreen.js";
import { Gamepads } from "./gamepads.js";
import { Gestures } from "./gestures.js";
import { Keyboard } from "./keyboard.js";
import { OwnTab, takeCarriedSave } from "./own_tab.js";
import { Pointer } from "./pointer.js";
import { SavedData } from "./storage.js";
import { TextField } from "./text_field.js";
import { listenToTouches } from "./touch.js";

// More than this costs a weak graphics chip its frame rate and shows little more.
const maxPixels = 1920 * 1200;

export class Page {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  assets = new Assets();
  events = new Events();
  pointer = new Pointer(this.canvas);
  storage = new SavedData(`kiln/${document.documentElement.dataset.game}/`);
  gestures = new Gestures();
  drops = new Drops(this.gestures, takeCarriedSave());
  ownTab = new OwnTab(this.gestures);
  gamepads = new Gamepads();
  keyboard = new Keyboard();
  textField = new TextField(this.canvas);
  clipboard = new Clipboard(this.gestures);
  fullscreen = new Fullscreen(element("fullscreen"));
  setLanguage = setLanguage;
  running = false;
  /** @type {string | null} Why the game cannot run. */
  failure = null;
  /** @type {AudioContext | null} */
  #audio = null;
  #focus = new Focus(this.canvas);

  constructor() {
    window.addEventListener(
      "contextmenu",
      (event) => event.target instanceof HTMLInputElement || event.preventDefault(),
    );
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives them back.
      event.preventDefault();
      this.events.add(Kind.graphicsLost);
      this.pointer.want(false);
      showText(say("graphicsLost"));
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.events.add(Kind.graphicsRestored);
      element("cover").hidden = this.failure === null;
    });
    for (const name of ["keydown", "pointerdown", "pointerup", "touchend"]) {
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

  /** Has the browser start its graphics and sound during the download, and not after it. */
  warmUp() {
    // The game's own request gets this same context.
    this.canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false });
    if (window.AudioContext) {
      new AudioContext().close().catch(() => {});
    }
  }

  /** The game has opened its window, and takes the input from now on. */
  listen() {
    this.keyboard.listen(this.events);
    this.pointer.listen(this.events);
    listenToTouches(this.canvas, this.events);
    window.addEventListener("focus", () => this.events.add(Kind.focusGained));
    window.addEventListener("blur", () => {
      this.events.releaseKeys();
      this.events.add(Kind.focusLost);
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.events.add(Kind.focusLost));
  }

  /**
   * The game has loaded and is about to draw its first frame.
   * @param {AudioContext | null} audio
   */
  started(audio) {
    this.running = true;
    this.#audio = audio;
    if (audio) {
      // Emscripten resumes it too, and does not expect to be refused.
      const resume = audio.resume.bind(audio);
      audio.resume = () => resume().catch(() => {});
    }
    // Otherwise an iPhone's silent switch mutes the game, and nothing tells the page so.
    if (navigator.audioSession) {
      navigator.audioSession.type = "playback";
    }
    element("cover").hidden = true;
    this.#focus.started();
  }

  /** @param {GameModule} game It has started, and may be called between its frames. */
  connect(game) {
    /** @param {"kilnSave" | "kilnAnswerGesture" | "kilnOpenOwnTab"} name */
    const call = (name) => () => this.failure === null && game.ccall(name, null);
    this.gestures.listen(call("kilnAnswerGesture"));
    this.ownTab.listen(call("kilnOpenOwnTab"));
    window.addEventListener("pagehide", call("kilnSave"));
    document.addEventListener("visibilitychange", call("kilnSave"));
  }

  /**
   * Covers the game with what it says in place of running, which is in English.
   * @param {string} text
   * @param {boolean} isFailure
   */
  showMessage(text, isFailure) {
    if (isFailure && !this.canvas.getContext("webgl2")) {
      this.fail("noWebGl", text);
    } else if (isFailure && document.documentElement.lang !== "en") {
      this.fail(location.search && !this.running ? "badLink" : "stopped", text);
    } else {
      this.failure = isFailure ? text : null;
      this.pointer.want(false);
      showText(text);
    }
  }

  /**
   * @param {import("./cover.js").TextName} kind
   * @param {string} detail
   */
  fail(kind, detail) {
    this.pointer.want(false);
    this.failure = showFailure(kind, detail);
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

  paste() {
    this.clipboard.read((text) => this.textField.replace(text));
  }

  /** Where a link to the game would lead. A frame's host passes no query on to it. */
  address() {
    return this.ownTab.framed ? "" : location.origin + location.pathname;
  }

  /** The width and height, in pixels, that the canvas should have. */
  canvasSize() {
    const [width, height] = [Math.max(this.canvas.clientWidth, 1), Math.max(this.canvas.clientHeight, 1)];
    const scale = Math.min(window.devicePixelRatio, Math.sqrt(maxPixels / (width * height)));
    return [Math.ceil(width * scale), Math.ceil(height * scale)];
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resizeCanvas(width, height) {
    Object.assign(this.canvas, { width, height });
  }

  prefersReducedMotion() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  prefersTouch() {
    return matchMedia("(pointer: coarse)").matches;
  }

  soundBlocked() {
    return this.#audio !== null && this.#audio.state !== "running" && !document.hidden;
  }

  /** @param {number} share Of the download, from 0 to 1. */
  showProgress(share) {
    /** @type {HTMLProgressElement} */ (element("progress")).value = share;
  }

  /**
   * @param {Float32Array} records
   * @param {number} maxPads
   */
  readGamepads(records, maxPads) {
    const count = this.gamepads.read(records, maxPads);
    if (this.gamepads.anyPressed) {
      this.#wakeAudio();
    }
    return count;
  }

  // A browser keeps audio suspended until it has seen a gesture, and may suspend it again at any time.
  #wakeAudio() {
    if (this.#audio && this.#audio.state !== "running" && !document.hidden) {
      this.#audio.resume();
    }
  }
}
