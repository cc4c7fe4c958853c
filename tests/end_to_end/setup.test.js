// What ./kiln installs on other systems. Only stand-ins for their package managers are on the path.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../tools/browser/embedded_game.js";
import { temporaryFolder } from "./support.js";

const noted = 'echo "${0##*/} $*" >>"$CALLS"';
const newCmake = "echo cmake version 4.1.0";

/** `programs` maps names to scripts. Returns a function that runs one of the steps in tools/setup.sh. */
function computer(t, { release = "", system = "linux-gnu", programs }) {
  const folder = temporaryFolder(t);
  const [bin, calls] = [join(folder, "bin"), join(folder, "calls")];
  mkdirSync(bin);
  cpSync("tools", join(folder, "tools"), { recursive: true });
  writeFileSync(join(folder, "os-release"), release);
  for (const name of "sh sed tr grep sort mkdir rm touch".split(" ")) {
    symlinkSync(findProgram(name), join(bin, name));
  }
  for (const [name, script] of Object.entries({ sudo: '"$@"', ...programs })) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return (step) => {
    writeFileSync(calls, "");
    const script = `set -euo pipefail; source tools/setup.sh; os_release=os-release OSTYPE=${system}; ${step}`;
    const options = { cwd: folder, env: { PATH: bin, CALLS: calls }, encoding: "utf8" };
    const result = spawnSync(findProgram("bash"), ["--norc", "-c", script], options);
    return { ...result, folder, calls: readFileSync(calls, "utf8").split("\n").slice(0, -1) };
  };
}

const apt = {
  programs: { "apt-get": noted, "dpkg-query": "echo not-installed" },
  line: "apt-get install -y --no-install-recommends g++ libsdl2-dev libopenal-dev libgles-dev libgles2 libegl1 libgl1-mesa-dri libegl-mesa0 libglib2.0-dev pkgconf ca-certificates ninja-build xz-utils",
};
const dnf = {
  programs: { dnf: noted, rpm: "false" },
  line: "dnf install -y gcc-c++ SDL2-devel openal-soft-devel libglvnd-devel libglvnd-gles libglvnd-egl mesa-dri-drivers mesa-libEGL glib2-devel pkgconf-pkg-config ca-certificates ninja-build xz",
};
const pacman = {
  programs: { pacman: `[ "$1" != -T ] && ${noted}` },
  line: "pacman -S --needed --noconfirm gcc sdl2 openal libglvnd mesa glib2 pkgconf ca-certificates ninja xz",
};
const mac = { system: "darwin24", programs: { "c++": "", "xcode-select": "" } };
const brew = {
  system: mac.system,
  programs: { ...mac.programs, brew: `[ "$1" != list ] && ${noted}` },
  line: "brew install sdl2 openal-soft glib pkgconf ninja xz",
};

for (const [name, release, { system, programs, line }] of [
  ["Ubuntu", "ID=ubuntu\nID_LIKE=debian\n", apt],
  ["Mint", 'ID=linuxmint\nID_LIKE="ubuntu debian"\n', apt],
  ["elementary OS", "ID=elementary\nID_LIKE=ubuntu", apt],
  ["Fedora", "VERSION_ID=42\nID=fedora\n", dnf],
  ["AlmaLinux", 'ID="almalinux"\nID_LIKE="rhel centos fedora"\n', dnf],
  ["Arch", "ID=arch\nBUILD_ID=rolling\n", pacman],
  ["EndeavourOS", "ID='endeavouros'\nID_LIKE='arch'\n", pacman],
  ["macOS", "", brew],
]) {
  test(`on ${name} one line installs what the desktop games need, and is printed if it fails`, (t) => {
    const worked = computer(t, { release, system, programs: { ...programs, cmake: newCmake } })(
      "need_native_tools",
    );
    assert.equal(worked.status, 0, worked.stderr);
    assert.deepEqual(
      worked.calls.filter((call) => call !== "apt-get update"),
      [line],
    );

    const broken = { ...programs, cmake: newCmake, [line.split(" ")[0]]: "false" };
    const failed = computer(t, { release, system, programs: broken })("need_native_tools");
    assert.equal(failed.status, 2);
    assert.ok(failed.stderr.endsWith(` ${line}\n`), failed.stderr);
  });
}

test("nothing is installed where everything is there", (t) => {
  const tools = { "c++": "", cmake: newCmake, ninja: "", xz: "", "pkg-config": "", "xcode-select": "" };
  for (const [release, system, programs] of [
    ["ID=ubuntu", "linux-gnu", { "dpkg-query": "echo installed; echo installed" }],
    ["ID=fedora", "linux-gnu", { rpm: "" }],
    ["ID=arch", "linux-gnu", { pacman: '[ "$1" = -T ]' }],
    ["", "darwin24", { brew: '[ "$1" = list ]' }],
  ]) {
    const { status, stderr } = computer(t, { release, system, programs: { ...tools, ...programs } })(
      "need_native_tools",
    );
    assert.deepEqual([status, stderr], [0, ""]);
  }
});

test("what the script cannot install is named", (t) => {
  for (const [description, message] of [
    [mac, /Install Homebrew .* brew install sdl2 openal-soft glib pkgconf cmake ninja xz\n$/],
    [{ ...mac, programs: { "xcode-select": "false" } }, /Run: xcode-select --install\n$/],
    [{ release: "ID=nixos", programs: {} }, /Missing programs: c\+\+ pkg-config cmake ninja xz\./],
    [{ release: 'ID=msys2\nID_LIKE="cygwin arch"', system: "msys", ...pacman }, /Missing programs/],
    [
      { release: "ID=ubuntu", programs: { ...apt.programs, cmake: "echo cmake version 3.22.1" } },
      /needs CMake 3\.25 .* This CMake is 3\.22\.1/,
    ],
  ]) {
    const { status, stderr } = computer(t, description)("need_native_tools");
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("an emcc on the path is tried once, and passed over if it cannot link", (t) => {
  const micromamba = `${noted}; own=$4/lib/emscripten-3.1.58; mkdir -p "$own"; /bin/cp "$0" "$own/emcc"`;
  const withEmcc = (links) =>
    computer(t, {
      programs: { micromamba, "em-config": "", emcc: `[ "$1" = --version ] || { ${noted}; ${links}; }` },
    });
  const step = "need_emscripten; command -v emcc";

  const good = withEmcc(true);
  assert.match(good(step).calls.join("\n"), /^emcc -Os .*$/);
  const again = good(step);
  assert.deepEqual([again.calls, again.stdout], [[], `${join(again.folder, "bin/emcc")}\n`]);

  const bad = withEmcc(false)(`mkdir -p build/web; ${step}`);
  assert.match(bad.stderr, /bin\/emcc cannot link the games/);
  assert.match(bad.stdout, /\.cache\/emscripten\/lib\/emscripten-3\.1\.58\/emcc\n$/);
  assert.ok(!existsSync(join(bad.folder, "build/web")));
});

test("the web's toolchain file looks past wrappers, and refuses an Emscripten that is too old", (t) => {
  for (const version of ["3.1.6", "4.0.1"]) {
    const modules = join(temporaryFolder(t), "libexec/cmake/Modules/Platform");
    mkdirSync(modules, { recursive: true });
    writeFileSync(join(modules, "Emscripten.cmake"), `set(EMSCRIPTEN_VERSION ${version})`);
    const run = computer(t, { programs: { emcc: "", "em-config": `echo '${join(modules, "../../..")}'` } });
    const { status, stderr } = run(
      `'${findProgram("cmake")}' -P '${process.cwd()}/cmake/EmscriptenToolchain.cmake'`,
    );
    assert.equal(status, version === "3.1.6" ? 1 : 0, stderr);
    assert.equal(/3\.1\.51 or later/.test(stderr), version === "3.1.6");
  }
});

test("CMake downloads nothing without a hash", () => {
  const files = readdirSync("cmake", { recursive: true }).filter((file) => /\.(cmake|txt)$/.test(file));
  const downloading = ["CMakeLists.txt", ...files.map((file) => join("cmake", file))].filter((file) =>
    /FetchContent_Declare|file\(DOWNLOAD/.test(readFileSync(file, "utf8")),
  );
  assert.deepEqual(downloading, ["cmake/Downloads.cmake"]);
  const pins = readFileSync(downloading[0], "utf8").match(/^set\(KILN_DOWNLOAD_[^)]*/gm);
  assert.deepEqual(
    pins.filter((pin) => !/ (SHA256=[\da-f]{64}|SHA512=[\da-f]{128})$/.test(pin)),
    [],
  );
});

test("Bullet stays scalar where the compiler says that it is Apple's", () => {
  const usesVectors = (...flags) => {
    const words = [
      "-D__APPLE__",
      "-D__x86_64__",
      "-D__BT_DISABLE_SSE__",
      "-dM",
      "-E",
      ...flags,
      "-xc++",
      "-",
    ];
    const { stdout } = spawnSync("c++", words, {
      input: "#include <LinearMath/btScalar.h>",
      encoding: "utf8",
    });
    return /^#define BT_USE_(SSE|NEON|SIMD)/m.test(stdout);
  };
  const { command } = JSON.parse(readFileSync("build/dev/compile_commands.json", "utf8")).find(({ file }) =>
    file.includes("physics3d"),
  );
  const bullet = /-isystem (\S*bullet\S*)/.exec(command)[1];
  assert.equal(usesVectors("-I", bullet), true);
  assert.equal(usesVectors("-I", bullet, "-include", /-include (\S*btScalar\.h)/.exec(command)[1]), false);
});
