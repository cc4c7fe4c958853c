// Chromium, Firefox and WebKit behind one small interface, for what has to work in all three.
//
//   run(address)      Opens a host page, presses its button, and finds the game's frame
//   evaluate(code)    In that frame
//   down(code), up(code), press(code)
//   pick(path, open)  Answers the file picker that `open` brings up
//   hide()            Opens another tab in front (Firefox only)

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram, tapKey } from "../../tools/browser/embedded_game.js";
import { embedWithPicture, openDisplay } from "./support.js";

// Only a guard against hanging.
const patienceMs = 180_000;

/** Asks again and again, and returns the first answer that is truthy. */
export async function poll(ask, describe = () => ask) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
    if (Date.now() > deadline) {
      assert.fail(`Never true: ${await describe()}`);
    }
    await sleep(50);
  }
}

/** Firefox starts no audio without a sound server. Returns the variables for one that plays to nowhere. */
async function openSpeakers(t) {
  // A desktop that has PipeWire in its place lends its own.
  if (!existsSync(findProgram("pulseaudio"))) {
    return {};
  }
  const folder = mkdtempSync(join(tmpdir(), "kiln-pulse-"));
  const socket = join(folder, "socket");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn(
    "pulseaudio",
    ["-n", "--exit-idle-time=-1", ...modules.map((name) => `--load=${name}`)],
    {
      env: { HOME: folder, XDG_RUNTIME_DIR: folder },
      stdio: "ignore",
    },
  );
  t.after(() => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  while (!existsSync(socket)) {
    assert.equal(server.exitCode, null);
    await sleep(50);
  }
  return { PULSE_SERVER: `unix:${socket}` };
}

/** Playwright's pages and Puppeteer's differ only in how they answer a picker. */
function drive(page, pick) {
  let frame;
  return {
    async run(address) {
      await page.goto(address);
      await page.focus("#run");
      await page.keyboard.press("Enter");
      frame = await poll(() => page.frames().find((candidate) => candidate.url().includes("/html/")));
    },
    evaluate: (code) => frame.evaluate(code),
    down: (code) => page.keyboard.down(code),
    up: (code) => page.keyboard.up(code),
    press: (code) => page.keyboard.press(code),
    pick: (path, open) => pick(path, open, frame),
    hide: async () => (await page.browser().newPage()).bringToFront(),
  };
}

async function withChromium(t, use) {
  const { page } = await embedWithPicture(t, { load: false });
  // Playwright catches pickers only some time after the first listener is added.
  page.on("filechooser", () => {});
  const driver = drive(page, async (path, open) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), open()]);
    await picker.setFiles(path);
  });
  await use({ ...driver, press: (code) => tapKey(page, code) });
}

// Headless Firefox has no WebGL2, so it gets a display of its own.
async function withFirefox(t, use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(process.env.FIREFOX ?? "firefox-esr"),
    headless: false,
    timeout: patienceMs,
    env: { ...process.env, DISPLAY: await openDisplay(t), ...(await openSpeakers(t)) },
    extraPrefsFirefox: { "webgl.force-enabled": true, "media.volume_scale": "0.0" },
  });
  try {
    // The first tab leaves the focus in the address bar.
    const page = await browser.newPage();
    page.setDefaultTimeout(patienceMs);
    await use(
      // Puppeteer cannot answer a frame's picker, so it is held back at the click that would open it.
      drive(page, async (path, open, frame) => {
        const input = await frame.$("input[type=file]");
        await input.evaluate((element) =>
          element.addEventListener("click", (event) => {
            event.preventDefault();
            window.pickerOpened = navigator.userActivation.isActive;
          }),
        );
        await open();
        await poll(() => frame.evaluate("window.pickerOpened"));
        await input.uploadFile(path);
      }),
    );
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit's driver, and returns a function that sends it a WebDriver command. */
async function openWebDriver(t) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "kiln-webkit-"));
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: "en_US.UTF-8" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...env, DISPLAY: await openDisplay(t), ...(await openSpeakers(t)) },
    stdio: "ignore",
  });
  t.after(() => {
    driver.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await once(driver, "spawn");
  await poll(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  return async (path, parameters = {}, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
}

/** WebDriver's characters for the keys that are no letters. */
const webDriverKeys = {
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function withWebKit(t, use) {
  const send = await openWebDriver(t);
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  const evaluate = (code) => command("/execute/sync", { script: `return (${code})`, args: [] });
  const find = async (value) => Object.values(await command("/element", { using: "css selector", value }))[0];
  const key =
    (...types) =>
    (code) => {
      const value = webDriverKeys[code] ?? code.replace("Key", "").toLowerCase();
      return command("/actions", {
        actions: [{ type: "key", id: "keyboard", actions: types.map((type) => ({ type, value })) }],
      });
    };
  try {
    await use({
      async run(url) {
        await command("/url", { url });
        await command(`/element/${await find("#run")}/click`);
        await poll(() => evaluate("frames.length"));
        await command("/frame", { id: 0 });
      },
      evaluate,
      down: key("keyDown"),
      up: key("keyUp"),
      press: key("keyDown", "keyUp"),
      // Under automation WebKit cancels each picker that it opens, and the file is given afterwards.
      async pick(path, open) {
        await evaluate("addEventListener('cancel', () => (window.pickerOpened = true), true)");
        await open();
        await poll(() => evaluate("window.pickerOpened"));
        await command(`/element/${await find("input[type=file]")}/value`, { text: path });
      },
    });
  } finally {
    await command("", {}, "DELETE");
  }
}

/** Each is called with the test, and with what to do while the browser is open. */
export const browsers = { Chromium: withChromium, Firefox: withFirefox, WebKit: withWebKit };
