// A development build in a real X window, worked by real key and mouse events.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isolated, openDisplay } from "./support.js";

/** The program's folder holds its saved data too. */
export async function openWindow(t, program, flags) {
  const env = isolated({ DISPLAY: await openDisplay(t) });
  const game = spawn(
    program,
    ["--size", "320x180", "--quality", "low", "--data-dir", dirname(program), ...flags],
    { env },
  );
  t.after(() => game.kill("SIGKILL"));
  let output = "";
  for (const stream of [game.stdout, game.stderr]) {
    stream.on("data", (text) => (output += text));
  }
  const xdotool = (words) => execFileSync("xdotool", words.split(" "), { env, encoding: "utf8" }).trim();
  return {
    xdotool,
    signal: (name) => game.kill(name),
    focus: () => xdotool("search --sync --name Ground|RoboDash windowfocus --sync"),
    /** Waits for output that has not been waited for before. */
    async sees(pattern, meanwhile = () => {}) {
      for (const deadline = Date.now() + 120_000; !pattern.test(output);) {
        assert.ok(Date.now() < deadline, `no ${pattern} in:\n${output}`);
        meanwhile();
        await sleep(100);
      }
      const match = pattern.exec(output);
      output = output.slice(match.index + match[0].length);
      return match[0];
    },
  };
}
