import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { embed, play, temporaryFolder } from "./support.js";

// When the rules change on purpose, raise rulesVersion and put the new hashes here.
const golden = JSON.parse(readFileSync("tests/end_to_end/golden_hashes.json", "utf8"));

const toFlags = (query) => query.split("&").map((option) => `--${option}`);
const program = (build, game) => ({ program: resolve(`build/${build}/bin/${game}`) });

for (const [name, { bots, rules, hashes }] of Object.entries(golden)) {
  test(`${name} plays alike in both desktop builds and the browser`, async (t) => {
    const game = await embed(t, { game: name, load: false });
    for (const [options, hash] of Object.entries(hashes)) {
      await t.test(`with ${options}`, async () => {
        const query = `headless&${bots}&${options}`;
        const native = play(toFlags(query), program("desktop", name));
        assert.equal(native.tick, Number(new URLSearchParams(options).get("ticks")));
        // The longest RoboDash run goes through every zone.
        assert.ok(name === "lava" || native.tick < 60000 || native.guardians >= 5);
        assert.equal(play(toFlags(query), program("dev", name)).hash, native.hash);

        game.server.ask(query);
        await game.load();
        const web = await game.until((status) => status.done);
        assert.deepEqual([web.hash, web.tick, web.seats], [native.hash, native.tick, native.seats]);
        assert.deepEqual(game.problems, []);
        assert.deepEqual([native.rules, native.hash], [rules, hash]);
      });
    }
  });

  test(`drawing ${name} does not change it`, (t) => {
    const hashWith = (options) =>
      play(toFlags(`seed=3&${bots}&ticks=1400&${options}`), {
        ...program("desktop", name),
        cwd: temporaryFolder(t),
      }).hash;
    assert.equal(hashWith("size=64x64&screenshot=last.png"), hashWith("headless"));
  });
}

test("the simulation, the bots and the physics call none of the C library's inexact maths", () => {
  const libraries = [
    "libbullet.a",
    "libbox2d.a",
    "src/engine/libkiln_physics2d.a",
    "src/engine/libkiln_core.a",
    "src/engine/libkiln_physics3d.a",
  ]
    .concat(["src/lava/liblava_sim.a", "src/lava/liblava_bots.a"])
    .concat(["gen", "sim", "pilot"].map((layer) => `src/robodash/librobodash_${layer}.a`))
    .map((library) => `build/dev/${library}`);
  const imports = execFileSync("nm", ["--undefined-only", ...libraries], { encoding: "utf8" });
  assert.match(imports, /exact3sin/);
  assert.equal(
    imports.match(/ U (a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)f?$/gm),
    null,
  );
});
