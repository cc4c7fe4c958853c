// The build's products and rules, and the entry script.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { play, run, temporaryFolder } from "./support.js";
import { randomId, TrackerClient } from "./tracker_client.js";

const kiln = resolve("kiln");

test("each game links only its own physics", () => {
  const holds = (game, symbol) => readFileSync(`build/desktop/bin/${game}`).includes(symbol);
  assert.deepEqual([holds("lava", "btRigidBody"), holds("lava", "b2World")], [true, false]);
  assert.deepEqual([holds("robodash", "btRigidBody"), holds("robodash", "b2World")], [false, true]);
});

test("a release build holds no assertions and no debug logging", () => {
  for (const [build, expected] of [
    ["dev", true],
    ["desktop", false],
  ]) {
    assert.equal(readFileSync(`build/${build}/bin/lava`).includes("rules.seats >= 1"), expected);
    const { log } = play("--ticks 1 --size 64x64", { program: resolve(`build/${build}/bin/lava`) });
    assert.equal(log.includes("debug [screens]"), expected);
  }
});

test("a layer that reaches past its dependencies fails to build", (t) => {
  const folder = temporaryFolder(t);
  const check = (code) => {
    mkdirSync(join(folder, "deep"), { recursive: true });
    writeFileSync(join(folder, "deep/a.cpp"), code);
    const words = [
      `-DFOLDER=${folder}`,
      "-DVISIBLE=engine/core;engine/gfx",
      "-DOWNS=GL",
      "-DNEVER=Simulation",
      "-P",
      "cmake/CheckLayer.cmake",
    ];
    return spawnSync("cmake", words).status;
  };
  assert.equal(
    check('#include "engine/core/deep/log.h"\n#include <GLES3/gl3.h>\n#include <engine/gfx/mesh.h>'),
    0,
  );
  for (const code of [
    '#include "lava/sim/state.h"',
    "#include <lava/sim/state.h>",
    '#include "engine/core/../audio/audio.h"',
    "void show(const Simulation& live);",
    "#include <AL/al.h>",
    "#include <SDL.h>",
    "#ifdef __EMSCRIPTEN__",
  ]) {
    assert.equal(check(code), 1, code);
  }
  for (let count = 0; count < 32; count++) {
    writeFileSync(join(folder, `deep/${count}.h`), "");
  }
  assert.equal(check(""), 1);
});

test("./kiln play passes flags on, and file names are relative to where it was typed", (t) => {
  const cwd = temporaryFolder(t);
  assert.equal(play("play lava --ticks 2 --size 64x64 --screenshot a.png", { program: kiln, cwd }).tick, 2);
  assert.deepEqual(readdirSync(cwd), ["a.png"]);
  assert.equal(play("play robodash --ticks 2 --size 64x64", { program: kiln }).game, "robodash");
  assert.match(run("play chess", { program: kiln }).stderr, /no game called 'chess'/);
  assert.equal(run("dance", { program: kiln }).status, 2);
});

test("./kiln solve and ./kiln stats report on RoboDash", () => {
  assert.match(run("solve --solve 3", { program: kiln }).stdout, /^3 sections, .*: 0 impossible$/m);
  assert.match(run("stats robodash --runs 1", { program: kiln }).stdout, /Every run lasts 20 s: yes/);
  const [, early, late] = /Heap, kB +\| +([\d.]+) \| +([\d.]+)/.exec(
    run("soak --soak 6", { program: kiln }).stdout,
  );
  assert.ok(Math.abs(late / early - 1) <= 0.05, `${early} ${late}`);
});

test("./kiln web prints an address that serves the games", async (t) => {
  const server = spawn(kiln, ["web", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const { value: line } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
  const address = /http:\/\/127\.0\.0\.1:\d+\/lava\//.exec(line)[0];
  assert.match(await (await fetch(new URL("/", address))).text(), /href="lava\/"/);
  assert.match(await (await fetch(new URL("/?seed=1", address))).text(), /<title>The Ground Is Lava!/);
  assert.match(await (await fetch(new URL("/robodash", address))).text(), /<title>RoboDash/);
  const [program] = /game\.\w+\.wasm/.exec(await (await fetch(address)).text());
  assert.ok(WebAssembly.validate(await (await fetch(address + program)).arrayBuffer()));

  const tracker = (await (await fetch(`${address}servers.txt`)).text()).trim();
  assert.equal(tracker, `ws://${new URL(address).host}`);
  assert.equal((await (await TrackerClient.connect(tracker, randomId())).announce()).incomplete, 1);
});
