// The desktop downloads, away from the checkout. Their screenshots are left in build/trials.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { isolated, openDisplay, play, shareOfPixels, temporaryFolder } from "../end_to_end/support.js";
import { inRoot, makeRoot } from "./debian_root.js";

const dist = process.env.KILN_DIST;
const scenes = {
  lava: "--players 0 --seed 5 --ticks 273 --size 640x360",
  robodash: "--autopilot --seed 3 --ticks 600 --size 640x360",
};

function expectPlayed(game, status, picture) {
  assert.equal(
    status.hash,
    play(`${scenes[game]} --headless`, { program: resolve("build/desktop/bin", game) }).hash,
  );
  assert.ok(status.drawCalls > 5);
  const bytes = readFileSync(picture);
  assert.ok(shareOfPixels(bytes, (red, green, blue) => red + green + blue > 200) > 0.5);
  assert.ok(shareOfPixels(bytes, (red, green, blue) => red > 240 && green < 20 && blue > 240) < 0.001);
}

mkdirSync("build/trials", { recursive: true });

test("linux: each archive plays in a Debian that has only graphics and sound drivers", () => {
  const root = makeRoot("player", "libegl1 libgles2 libgl1-mesa-dri libasound2");
  for (const [game, flags] of Object.entries(scenes)) {
    copyFileSync(join(dist, `${game}-linux.tar.gz`), join(root, "tmp/game.tar.gz"));
    const folder = `/opt/mes jeux préférés/${game}-linux`;
    const output = inRoot(
      root,
      `mkdir -p "${folder}" && tar -xf /tmp/game.tar.gz -C "${folder}/.." && cd /var/tmp
       export XDG_RUNTIME_DIR=/tmp
       "${folder}/${game}" ${flags} --screenshot shot.png 2>log
       ALSOFT_DRIVERS=null "${folder}/${game}" --ticks 30 --size 64x64 >/dev/null 2>>log`,
    );
    assert.equal(readFileSync(join(root, "var/tmp/log"), "utf8"), "");
    copyFileSync(join(root, "var/tmp/shot.png"), `build/trials/${game}-linux.png`);
    expectPlayed(game, JSON.parse(output), `build/trials/${game}-linux.png`);
    const online = ["lib/libkiln_ice.so", "assets/online/servers.txt"];
    for (const name of [".itch.toml", "icon.png", "NOTICES.txt", "licences/OpenAL-Soft.txt", ...online]) {
      assert.ok(existsSync(join(root, folder, name)), name);
    }
  }
});

test("windows: each zip plays under Wine, with the hashes of Linux and the browser", async (t) => {
  const folder = temporaryFolder(t);
  const wine = { WINEPREFIX: resolve("build/wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  const env = isolated({ ...wine, DISPLAY: await openDisplay(t, "1280x720"), LANG: "C.UTF-8" });
  const run = (program, words, cwd) => execFileSync(program, words, { env, cwd, encoding: "utf8" });
  for (const [game, flags] of Object.entries(scenes)) {
    run("unzip", ["-q", join(dist, `${game}-windows.zip`), "-d", folder]);
    const words = [join(folder, `${game}-windows/${game}.exe`), ...flags.split(" ")];
    const output = run("wine", [...words, "--screenshot", `${game}-windows.png`], "build/trials");
    expectPlayed(game, JSON.parse(output), `build/trials/${game}-windows.png`);
    run("cp", ["-rT", join(folder, `${game}-windows`), join(folder, "both")]);
  }
  assert.doesNotMatch(run("node", ["tools/check_hashes.js", join(folder, "both"), "wine"]), /DIFFERS/);
});
