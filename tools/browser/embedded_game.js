// Opens a web build in Chromium, embedded as on itch.io, and plays it through real input.

import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { takeClock } from "./clock.js";
import { serveEmbedded } from "./embed_server.js";
import { installProbes } from "./probes.js";

/** @typedef {Readonly<Record<string, any>>} Status */

// Only a guard against hanging: software rendering on a busy machine is very slow.
const patienceMs = 180_000;
// Reading pixels back stalls.
const harmless = /GPU stall/;

// Chromium reads only one such list, so this begins with Playwright's. The rest prepare windows and pages that
// no test opens, which is most of the work of a start.
const unwantedFeatures = `AcceptCHFrame AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  DialMediaRouteProvider GlobalMediaControls HttpsUpgrades LensOverlay MediaRouter PaintHolding
  ThirdPartyStoragePartitioning Translate AutoDeElevate RenderDocument
  InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxFullPopup
  WebUIOmniboxPopup`.split(/\s+/);

/** @param {string} name On the path, or a path itself. */
export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.map((folder) => join(folder, name));
  return paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? name;
}

/** @param {boolean} allowStorage Whether a cross-site frame may use storage. */
function createProfile(allowStorage) {
  const folder = mkdtempSync(join(tmpdir(), "kiln-profile-"));
  const profile = { cookie_controls_mode: allowStorage ? 0 : 1, block_third_party_cookies: !allowStorage };
  mkdirSync(join(folder, "Default"));
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify({ profile }));
  return folder;
}

/**
 * Playwright's own press waits for the page before it lets go, and on a busy machine a menu would repeat the key.
 * @param {import("playwright-core").Page} page
 * @param {string} key Or a chord, such as Control+V.
 */
export async function tapKey({ keyboard }, key) {
  await (key.includes("+") ? keyboard.press(key) : Promise.all([keyboard.down(key), keyboard.up(key)]));
}

export class EmbeddedGame {
  /** @type {string[]} Page errors, WebGL errors, and requests outside the game's folder. */
  problems = [];
  /** @type {string[]} All that was written to the console. */
  log = [];
  /** @type {import("playwright-core").CDPSession | undefined} */
  #devTools;
  #fingers = 0;
  /** The game advances only while it is waited for, and as fast as it can. */
  stepped = false;

  /**
   * @param {object} [options]
   * @param {string} [options.game]
   * @param {string} [options.sites]
   * @param {string} [options.query]
   * @param {{width: number, height: number}} [options.size]
   * @param {boolean} [options.allowStorage]
   * @param {string[]} [options.flags] For Chromium.
   * @param {Record<string, string>} [options.env] Likewise.
   * @param {import("playwright-core").BrowserContextOptions} [options.device] Such as touch or a locale.
   * @param {boolean} [options.stepped] Takes the clock once the game has started.
   * @param {boolean} [options.load] False leaves the browser on a blank page.
   * @param {(() => void) | string} [options.prepare] Runs in every frame before its scripts.
   * @param {(name: string, bytes: Buffer) => Buffer | null} [options.tamper]
   */
  static async open(options = {}) {
    const {
      game = "lava",
      query = "",
      size = { width: 480, height: 270 },
      allowStorage = true,
      flags = [],
    } = options;
    const server = await serveEmbedded({ game, sites: options.sites, query, size, tamper: options.tamper });
    const profile = createProfile(allowStorage);
    const browser = await chromium.launchPersistentContext(profile, {
      executablePath: findProgram(process.env.CHROMIUM ?? "chromium"),
      locale: "en-US",
      env: { ...process.env, ...options.env },
      ...options.device,
      viewport: { width: size.width, height: size.height + 100 },
      args: [
        "--disable-quic",
        "--enable-unsafe-swiftshader",
        `--disable-features=${unwantedFeatures}`,
        ...flags,
      ],
    });
    browser.setDefaultTimeout(patienceMs);
    await browser.addInitScript(installProbes);
    await browser.addInitScript(options.prepare ?? "");
    const embedded = new EmbeddedGame(browser.pages()[0], server, async () => {
      await browser.close();
      server.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    });
    embedded.stepped = options.stepped ?? false;
    if (options.load ?? true) {
      await embedded.load();
    }
    return embedded;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {{address: string, folder: string, ask(query: string): void, upload(game: string): void}} server
   * @param {() => Promise<void>} close
   */
  constructor(page, server, close) {
    this.page = page;
    this.frame = page.mainFrame();
    this.server = server;
    this.close = close;
    page.on("pageerror", (error) => this.problems.push(`page error: ${error.stack}`));
    page.on("request", (request) => {
      if (request.url() !== server.address && !request.url().startsWith(server.folder)) {
        this.problems.push(`request for ${request.url()}`);
      }
    });
    page.on("console", (message) => {
      const text = message.text();
      this.log.push(text);
      const aboutGl = message.type() === "warning" && /WebGL|GL_/.test(text);
      if ((message.type() === "error" || aboutGl) && !harmless.test(text)) {
        this.problems.push(text);
      }
    });
  }

  /**
   * The same game in another tab of the same browser.
   * @param {import("playwright-core").Page} page
   */
  inTab(page) {
    return Object.assign(new EmbeddedGame(page, this.server, () => page.close()), { stepped: this.stepped });
  }

  /** Loads the host page, presses its button and waits until the game has started or failed. */
  async load() {
    await this.page.goto(this.server.address);
    const navigated = this.page.waitForEvent("framenavigated", (frame) => frame.url().includes("/html/"));
    // Chromium routes a click by the picture it last showed, and one sent to the old page's frame hangs.
    await this.page.press("#run", "Enter");
    this.frame = await navigated;
    await this.frame.waitForFunction(() => window.kiln && window.kiln.status().screen !== "loading");
    await this.#takeClock();
  }

  /**
   * Opens the game as a page of its own, and waits until it has drawn or failed.
   * @param {string} [address]
   */
  async loadAlone(address = `${this.server.folder}index.html`) {
    await this.page.goto(address, { waitUntil: "commit" });
    this.frame = this.page.mainFrame();
    await this.frame.waitForFunction(() => window.kiln?.status().framesDrawn || window.kiln?.status().error);
    await this.#takeClock();
  }

  async #takeClock() {
    if (this.stepped) {
      await this.frame.evaluate(takeClock);
    }
  }

  /** Lets a stepped game run by itself again, as it must to be heard. */
  async releaseClock() {
    this.stepped = false;
    await this.frame.evaluate("clock.release()");
  }

  /** @returns {Promise<Status>} */
  status() {
    return this.frame.evaluate(() => window.kiln.status());
  }

  /** @param {(status: Status) => unknown} holds */
  async until(holds) {
    const deadline = Date.now() + patienceMs;
    for (let status = await this.status(); ; status = await this.#later()) {
      if (holds(status)) {
        return status;
      }
      if (Date.now() > deadline) {
        throw new Error(`Never true: ${holds}\n${JSON.stringify(status)}\n${this.problems.join("\n")}`);
      }
    }
  }

  /** @returns {Promise<Status>} */
  async #later() {
    return this.stepped
      ? this.frame.evaluate("clock.step(3, false), kiln.status()")
      : sleep(20).then(() => this.status());
  }

  /** Waits until the game has had a frame in which to see the input so far. */
  async settle() {
    if (this.stepped) {
      await this.frame.evaluate("clock.step(2, false)");
      return;
    }
    await this.frame.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Waits until the menus no longer take a press for the echo of an earlier one. */
  async rest() {
    await this.until((status) => !status.ignoringPresses);
  }

  /** @param {string} key */
  async press(key) {
    await this.rest();
    await tapKey(this.page, key);
    await this.settle();
  }

  /** @param {string} keys With spaces between. */
  async type(keys) {
    for (const key of keys.split(" ")) {
      await this.press(key);
    }
  }

  /**
   * Plugs a pad in, or moves it. What the pose leaves out is at rest.
   * @param {number} index
   * @param {import("./probes.js").PadPose} pose
   */
  async setPad(index, pose) {
    await this.frame.evaluate(`probes.setPad(${index}, ${JSON.stringify(pose)})`);
    await this.settle();
  }

  /**
   * @param {number} index
   * @param {number} button In the standard layout.
   */
  async pressPad(index, button) {
    await this.rest();
    await this.setPad(index, { buttons: { [button]: 1 } });
    await this.setPad(index, {});
  }

  /**
   * Puts these fingers on the screen, and lifts any others. It needs a device with touch.
   * @param {[number, number][]} places In percent of the frame.
   */
  async touch(...places) {
    const { width, height } = (await this.page.locator("iframe").boundingBox()) ?? { width: 0, height: 0 };
    const touchPoints = places.map(([across, down], id) => ({
      id,
      x: (across * width) / 100,
      y: (down * height) / 100,
    }));
    this.#devTools ??= await this.page.context().newCDPSession(this.page);
    const type =
      places.length === 0 ? "touchEnd" : places.length > this.#fingers ? "touchStart" : "touchMove";
    this.#fingers = places.length;
    await this.#devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.settle();
  }

  /** Takes the fingers away, as the system does for a gesture of its own. */
  async cancelTouch() {
    this.#fingers = 0;
    await this.#devTools?.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await this.settle();
  }

  /** @param {[number, number]} place */
  async tap(place) {
    await this.rest();
    await this.touch(place);
    await this.touch();
  }

  /** @returns {Promise<number>} The loudest sample since the last call, from 0 to 1. */
  takeAudioPeak() {
    return this.frame.evaluate("[probes.audioPeak, (probes.audioPeak = 0)][0]");
  }

  /** @param {string} [path] */
  async screenshot(path) {
    if (this.stepped) {
      await this.frame.evaluate("clock.show()");
    }
    const clip = (await this.page.locator("iframe").boundingBox()) ?? undefined;
    return this.page.screenshot({ path, clip, ...(path?.endsWith(".jpg") && { quality: 88 }) });
  }
}
