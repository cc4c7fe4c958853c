import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { embed, play, temporaryFolder } from "./support.js";

// When the rules change on purpose, raise rulesVersion and put the new hashes here.
const golden = JSON.parse(readFileSync("tests/end_to_end/golden_hashes.json", "utf8"));

for (const seed of [0, 1, 3, 2024, 4294967295]) {
  test(`seed ${seed} plays 20,000 ticks alike in both desktop builds and the browser`, async (t) => {
    const flags = `--headless --seed ${seed} --players 0 --bots 4 --ticks 20000`;
    const native = play(flags);
    assert.equal(native.tick, 20000);
    assert.equal(play(flags, { program: resolve("build/dev/bin/lava") }).hash, native.hash);

    const game = await embed(t, { query: `headless&seed=${seed}&players=0&bots=4&ticks=20000` });
    const web = await game.until((status) => status.done);
    assert.deepEqual([web.hash, web.tick, web.seats], [native.hash, native.tick, native.seats]);
    assert.deepEqual(game.problems, []);
    assert.deepEqual([native.rules, native.hash], [golden.rules, golden.hashes[seed]]);
  });
}

test("drawing a match does not change it", (t) => {
  const flags = "--seed 3 --players 0 --ticks 400";
  const drawn = play(`${flags} --size 64x64 --screenshot last.png`, { cwd: temporaryFolder(t) });
  assert.equal(drawn.hash, play(`${flags} --headless`).hash);
});

test("the simulation, the bots and the physics call none of the C library's inexact maths", () => {
  const libraries = [
    "libbullet.a",
    "libbox2d.a",
    "src/engine/libkiln_physics2d.a",
    "src/engine/libkiln_core.a",
    "src/engine/libkiln_physics3d.a",
  ]
    .concat(["src/lava/liblava_sim.a", "src/lava/liblava_bots.a"])
    .map((library) => `build/dev/${library}`);
  const imports = execFileSync("nm", ["--undefined-only", ...libraries], { encoding: "utf8" });
  assert.match(imports, /exact3sin/);
  assert.equal(
    imports.match(/ U (a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)f?$/gm),
    null,
  );
});
