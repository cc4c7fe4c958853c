// The counts and sizes of docs/performance.md, none of which depends on timing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadSizes } from "../../tools/bench/download.js";
import { embed, lava, play, robodash, temporaryFolder } from "./support.js";

function expectAtMost(t, measured, limits) {
  for (const [name, limit] of Object.entries(limits)) {
    t.diagnostic(`${name}: ${measured[name]}`);
    assert.ok(measured[name] <= limit, `${name} is ${measured[name]}`);
  }
}

for (const [game, program, flags, limits, beforeTitle] of [
  ["lava", lava, "--arena orbit --ticks 720", { maxDrawCalls: 65, maxGlCalls: 600 }, 920_000],
  ["robodash", robodash, "--ticks 900", { maxDrawCalls: 24 }, 750_000],
]) {
  test(`the whole of ${game} for the web is at most 1,000 KB gzipped`, (t) => {
    expectAtMost(t, downloadSizes(`build/web/site/${game}`), { beforeTitle, inAll: 1_000_000 });
  });

  test(`${game}'s heavy scene keeps to its calls, allocates nothing and compiles nothing`, (t) => {
    // Spanish shows letters outside ASCII in play, whose glyphs must be ready too.
    const status = play(`--bench --size 128x72 --quality medium --language es ${flags}`, { program });
    assert.ok(status.seats.every((seat) => seat.throws > 0 || seat.leftUses + seat.rightUses > 0));
    assert.ok(status.bench.maxDrawCalls > 5 && status.bench.loadingFrames < 5);
    expectAtMost(t, { ...status, ...status.bench }, { ...limits, allocations: 0, shadersCompiled: 0 });
  });

  test(`${game} keeps to its memory at 1280x720, natively and in the browser`, async (t) => {
    const native = play("--ticks 2 --size 1280x720 --screenshot a.png", { program, cwd: temporaryFolder(t) });
    assert.ok(native.videoBytes > 1280 * 720 * 4);
    expectAtMost(t, native, { videoBytes: 64_000_000 });
    const bots = game === "lava" ? "players=0" : "autopilot&invulnerable";
    const query = `${bots}&ticks=3600&screenshot=a.png`;
    const page = await embed(t, { game, query, size: { width: 128, height: 72 } });
    expectAtMost(t, await page.until((status) => status.done), { memoryBytes: 128_000_000, allocations: 0 });
  });
}

test("RoboDash keeps to its video memory with three zones' art loaded", (t) => {
  const options = { program: robodash, cwd: temporaryFolder(t) };
  const flags = "--autopilot --invulnerable --size 1280x720 --screenshot a.png";
  const before = play(`${flags} --section 15 --ticks 2`, options);
  const peak = play(`${flags} --section 16 --ticks 1500`, options);
  assert.deepEqual([peak.zone, peak.videoBytes > before.videoBytes + 8_000_000], ["town", true]);
  expectAtMost(t, peak, { videoBytes: 64_000_000 });
});
