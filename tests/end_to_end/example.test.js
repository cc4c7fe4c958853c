import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { embed, play, temporaryFolder } from "./support.js";

test("the guide's own commands build the example outside the project, for both targets", async (t) => {
  const home = temporaryFolder(t);
  const guide = readFileSync("docs/making-a-game.md", "utf8");
  const commands = [...guide.matchAll(/```sh\n([^]*?)```/g)].map((block) => block[1]).join("");
  const env = { ...process.env, ELSEWHERE: home };
  const built = spawnSync("bash", ["-ec", commands.replaceAll("$HOME", "$ELSEWHERE")], { env });
  assert.equal(built.status, 0, `${built.stdout}${built.stderr}`);

  const program = join(home, "firefly/desktop/bin/firefly");
  const fallen = play("--ticks 600 --size 160x90 --screenshot a.png", { program, cwd: home });
  assert.deepEqual([fallen.screen, fallen.score, fallen.log], ["results", 0, ""]);

  const game = await embed(t, { game: "firefly", sites: join(home, "firefly/web/site") });
  await game.press("Space");
  await game.until((status) => status.tick > 0);
  await game.until((status) => status.screen === "results");
  assert.deepEqual(game.problems, []);

  await t.test("only a game that goes online carries any of it", () => {
    for (const [desktop, site, expected] of [
      ["build/desktop/bin/lava", "build/web/site/lava", true],
      [program, join(home, "firefly/web/site/firefly"), false],
    ]) {
      const named = (pattern) => readdirSync(site).find((name) => pattern.test(name));
      const holds = (file, text) => readFileSync(file).includes(text);
      const found = [
        holds(desktop, "info_hash"),
        holds(join(site, named(/\.wasm$/)), "info_hash"),
        holds(join(site, "index.html"), "online."),
        Boolean(named(/^servers\.txt$/)),
      ];
      assert.deepEqual(found, Array(4).fill(expected), site);
    }
  });

  await t.test("a recording beside a recipe brings in its decoder, and is played", async (t) => {
    const web = join(home, "firefly/web");
    const hasDecoder = () => readFileSync(join(web, "bin/firefly/game.wasm")).includes("vorbis");
    assert.equal(hasDecoder(), false);
    copyFileSync("tests/data/tone.ogg", join(home, "firefly/assets/firefly/sounds/flap.ogg"));
    execFileSync("cmake", ["--build", web]);
    assert.equal(hasDecoder(), true);

    const rebuilt = await embed(t, { game: "firefly", sites: join(web, "site") });
    await rebuilt.press("Space");
    await rebuilt.until((status) => status.tick > 0);
    await rebuilt.press("Space");
    await rebuilt.until((status) => status.screen === "results");
    assert.ok((await rebuilt.frame.evaluate("probes.played")).includes(0.5));
  });

  await t.test("the installed games run, and the installed headers need nothing else", () => {
    const installed = play("--ticks 1 --size 64x64", { program: join(home, "kiln/bin/robodash") });
    assert.doesNotMatch(installed.log, /error \[/);
    const headers = join(home, "kiln/include/kiln");
    for (const [, named] of guide.matchAll(/`(engine\/\S+\.h)`/g)) {
      assert.ok(existsSync(join(headers, named)), named);
    }
    assert.ok(!existsSync(join(headers, "engine/app/shell.h")));
    const input = readdirSync(join(headers, "engine"), { recursive: true })
      .filter((name) => name.endsWith(".h"))
      .map((name) => `#include "engine/${name}"\n`)
      .join("");
    execFileSync("c++", ["-std=c++20", "-fsyntax-only", "-I", headers, "-xc++", "-"], { input });
  });
});
