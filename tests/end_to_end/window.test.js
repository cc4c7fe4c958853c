// The development build in a real X window, worked by real key and mouse events.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openWindow } from "./desktop_window.js";
import { copyOfGame } from "./support.js";

test("a click and a key start a match", async (t) => {
  const window = await openWindow(t, join(copyOfGame(t, "dev"), "lava"), []);
  await window.sees(/screen: title/);
  const id = window.xdotool("search --sync --name Ground");
  window.focus();
  let x = 80;
  await window.sees(/screen: lobby/, () =>
    window.xdotool(`mousemove --window ${id} ${(x ^= 1)} 104 click 1`),
  );
  await window.sees(/screen: play/, () => window.xdotool("key Return sleep 0.5"));
});

test("real keys and a real mouse move, turn, throw and shove", async (t) => {
  const window = await openWindow(t, join(copyOfGame(t, "dev"), "lava"), ["--bots", "0", "--ticks", "300"]);
  await window.sees(/screen: play/);
  window.focus();
  window.xdotool("keydown w");
  const status = await window.sees(/\{"game".*\n/, () =>
    window.xdotool("mousemove_relative -- 1 -40 click 1 click 3"),
  );
  const [seat] = JSON.parse(status).seats;
  assert.ok(seat.pitch > 0.01 && seat.throws > 0 && seat.shoves > 0, status);
  assert.ok(Math.abs(Math.hypot(seat.position[0], seat.position[2]) - 9.5) > 0.5, status);
});

test("changed files are reloaded when the window regains focus, and a bad shader is survived", async (t) => {
  const folder = copyOfGame(t, "dev");
  const window = await openWindow(t, join(folder, "lava"), ["--seed", "1"]);
  await window.sees(/screen: play/);
  const root = window.xdotool("search --maxdepth 0 .*");
  const afterRefocus = (pattern) => {
    let focused = true;
    return window.sees(pattern, () => {
      focused = !focused;
      return focused ? window.focus() : window.xdotool(`windowfocus ${root}`);
    });
  };

  appendFileSync(join(folder, "assets/lava/tuning.txt"), "\n");
  await afterRefocus(/reloaded assets\/lava\/tuning/);

  const sky = join(folder, "shaders/lava/sky.glsl");
  const good = readFileSync(sky, "utf8");
  writeFileSync(sky, good.replace("normalize", "normalise"));
  await afterRefocus(/sky\.glsl: does not compile[^]*keeping the old version/);

  for (const name of [
    "shaders/lava/sky.glsl",
    "assets/lava/models/hand.obj",
    "assets/lava/images/icons.svg",
  ]) {
    writeFileSync(sky, good);
    appendFileSync(join(folder, name), name.endsWith(".glsl") ? "" : "\n");
    await afterRefocus(new RegExp(`reloaded ${name}`));
  }
});

test("RoboDash's title opens with a tuning that leaves its autopilot stuck", async (t) => {
  const folder = copyOfGame(t, "dev", "robodash");
  writeFileSync(join(folder, "assets/robodash/tuning.txt"), '"jump.height" = "1"\n"run.speed" = "2"\n');
  const window = await openWindow(t, join(folder, "robodash"), []);
  window.focus();
  assert.ok(await window.sees(/screen: play/, () => window.xdotool("key Return sleep 0.5")));
});
