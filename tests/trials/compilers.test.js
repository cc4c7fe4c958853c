// Newer systems and compilers than the other tests have. The roots are kept, so a second run builds only what
// has changed; delete build/roots to begin from nothing. The build logs are /root/*.log in each root.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkHashes } from "../../tools/golden_hashes.js";
import { inRoot, newestRoot, rootWithCheckout } from "./debian_root.js";

// Warnings are errors, or else a second run would not see those of the files that it skips.
function inCheckout(root, log, script) {
  try {
    return inRoot(root, `export CXXFLAGS=-Werror; cd /root/kiln; { ${script}; } 2>/root/${log}.log`);
  } catch {
    assert.fail(readFileSync(join(root, `root/${log}.log`), "utf8").slice(-4000));
  }
}

function expectGoldenHashes(t, root, folder, compiler) {
  t.diagnostic(
    inRoot(root, `${compiler} --version | head -1; cmake --version | head -1`).replace("\n", "; "),
  );
  const play = (game, flags) => inCheckout(root, "hashes", `${folder}/bin/${game} ${flags.join(" ")}`);
  const results = checkHashes(play);
  assert.deepEqual(
    results.filter(({ found, wanted }) => found !== wanted),
    [],
  );
  t.diagnostic(`${results.length} golden hashes match`);
}

test("compilers: ./kiln play works from nothing in Debian 13", () => {
  const root = rootWithCheckout("trixie");
  for (const game of ["lava", "robodash"]) {
    const status = JSON.parse(inCheckout(root, game, `./kiln play ${game} --ticks 60 --size 320x180`));
    assert.ok(status.screen === "play" && status.drawCalls > 5, game);
  }
});

for (const [name, c, cxx] of [
  ["GCC", "gcc", "g++"],
  ["Clang", "clang", "clang++"],
]) {
  test(`compilers: Debian's newest ${name} and CMake give no warnings and the golden hashes`, (t) => {
    const { root, install } = newestRoot((line) => t.diagnostic(line));
    const offered = inRoot(root, `apt-cache search --names-only '^${c}-[0-9]+$'`);
    const version = Math.max(...[...offered.matchAll(/^\w+-(\d+) /gm)].map(([, number]) => Number(number)));
    // What ./kiln play built with the same compiler need not be built again.
    const usual = `${c}-${version}` === `gcc-${inRoot(root, "c++ -dumpversion || true").trim()}`;
    const [folder, suffix] = usual ? ["build/desktop", ""] : [`build/${c}-${version}`, `-${version}`];
    inCheckout(
      root,
      c,
      `source tools/setup.sh; need_native_tools; find_local_sources
       ${install} cmake ${c === "gcc" ? cxx : c}-${version} >&2
       CC=${c}${suffix} CXX=${cxx}${suffix} \\
         cmake --preset desktop -B ${folder} -Werror=dev -Werror=deprecated "\${source_flags[@]}" >&2
       cmake --build ${folder} --target lava robodash -- -k 0 >&2`,
    );
    expectGoldenHashes(t, root, folder, `${cxx}-${version}`);
  });
}

test("compilers: with Debian 13's OpenAL, the sound comes back after its device has gone", () => {
  const root = rootWithCheckout("trixie");
  const output = inCheckout(root, "sound", "bash tests/trials/lose_sound_device.sh");
  const [before, after] = output.trim().split("\n").map(Number);
  assert.ok(before > 1000 && after > 1000, output);
});
