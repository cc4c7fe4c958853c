import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  copyOfGame,
  lava,
  listen,
  looksLike,
  play,
  robodash,
  run,
  shareOfPixels,
  temporaryFolder,
} from "./support.js";

test("--help lists every flag and --version names the game", () => {
  const help = run("--help");
  assert.equal(help.status, 0);
  for (const flag of "seed size fullscreen quality data-dir ticks headless screenshot bench players bots skill arena wins variants camera hour".split(
    " ",
  )) {
    assert.match(help.stdout, new RegExp(`--${flag} `));
  }
  assert.match(run("--version").stdout, /^lava \d+\.\d+\.\d+\n$/);
});

test("a bad flag or value names itself and exits 2", () => {
  const cases = {
    "--fast": /unknown flag '--fast'/,
    "--seed": /--seed needs a value/,
    "--seed -1": /--seed: '-1'/,
    "--seed 4294967296": /--seed: '4294967296'/,
    "--size 1280": /--size: '1280'/,
    "--quality ultra": /--quality: 'ultra' is not one of: low, medium, high/,
    "--wins 101": /--wins: '101'/,
    "--hour 6,5": /--hour: '6,5' has a comma/,
    "--players 3 --bots 2": /--players 3 and --bots 2 make 5 golems/,
    "--players 0 --bots 0": /make 0 golems/,
    "--headless --bots 0": /--headless needs --ticks/,
    "--arena moon": /--arena: 'moon' is not one of: isle, hub, stones/,
    "--variants ice,mud": /--variants: 'mud' is not one of: teams, low-gravity/,
    "--arena /dev/zero": /over the limit of 1 MB/,
    "--screenshot a.png": /--screenshot needs --ticks/,
    "--screenshot a.png --ticks 1 --headless": /--screenshot cannot be used with --headless/,
  };
  for (const [flags, message] of Object.entries(cases)) {
    const { status, stderr } = run(flags);
    assert.match(stderr, message);
    assert.equal(status, 2, flags);
  }
});

test("the status has the documented members", () => {
  const status = play("--headless --ticks 600");
  assert.deepEqual(
    [status.game, status.screen, status.paused, status.done, status.tick],
    ["lava", "play", false, true, 600],
  );
  assert.match(status.hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(
    status.seats.map((seat) => seat.kind),
    ["keyboard", "bot", "bot", "bot"],
  );
  assert.equal(status.hash, play("--headless --ticks 600 --seed 0").hash);
  assert.equal(play("--headless --ticks 0").round, 1);
});

test("a headless match stops by itself when it is won", () => {
  const status = play("--headless --players 0 --bots 2 --wins 2 --skill hard");
  assert.equal(status.screen, "results");
  assert.equal(Math.max(...status.seats.map((seat) => seat.wins)), 2);
});

test("--arena takes a file, and a bad one names its line", (t) => {
  const cwd = temporaryFolder(t);
  writeFileSync(
    join(cwd, "mine.txt"),
    '\ufeff"island" = "at 0 3 0 radius 6"\r\n"spawn" = "at 0 4 copies 4"\r\n',
  );
  assert.equal(play("--headless --ticks 0 --arena mine.txt", { cwd }).seats[0].position[1], 3);
  writeFileSync(join(cwd, "mine.txt"), '\n"island" = "at 0 3 0 radius six"');
  assert.match(run("--arena mine.txt", { cwd }).stderr, /mine\.txt:2: island: radius: 'six' is not a number/);
});

const withoutGles = { MESA_GLES_VERSION_OVERRIDE: "2.0", LIBGL_ALWAYS_SOFTWARE: "1" };

test("without GLES 3, OpenGL 3.3 draws the same scenes", (t) => {
  const cwd = temporaryFolder(t);
  for (const [program, flags] of [
    [lava, "--players 0 --hour 21"],
    [robodash, "--autopilot --zone 3"],
  ]) {
    const [es, desktop] = [{}, { ...withoutGles, MESA_GL_VERSION_OVERRIDE: "3.3" }].map((env) => {
      const { log } = play(`${flags} --ticks 300 --size 320x180 --screenshot shot.png`, {
        program,
        cwd,
        env,
      });
      assert.doesNotMatch(log, /^(error|warning) \[/m);
      return PNG.sync.read(readFileSync(join(cwd, "shot.png"))).data;
    });
    const differing = es.filter((value, at) => Math.abs(value - desktop[at]) > 24).length;
    assert.ok(differing < es.length / 200, `${program}: ${differing}`);
  }
});

test("with a data folder that cannot be written, both games say so and play", (t) => {
  const blocked = join(temporaryFolder(t), "file");
  writeFileSync(blocked, "");
  for (const program of [lava, robodash]) {
    const { log, tick } = play(["--ticks=20", "--size=64x64", "--quality=low", `--data-dir=${blocked}`], {
      program,
    });
    assert.equal(log.match(/will not be kept/g).length, 1);
    assert.equal(tick, 20);
  }
});

test("the system's language is followed", (t) => {
  const flags = ["--ticks=1", "--size=64x64", "--quality=low", `--data-dir=${temporaryFolder(t)}`];
  assert.equal(play(flags, { env: { LANG: "de_AT.UTF-8" } }).language, "de");
});

test("without OpenGL or a display the game says so and exits 1", () => {
  const old = run("--ticks 1", { env: { ...withoutGles, MESA_GL_VERSION_OVERRIDE: "2.1" } });
  assert.match(old.stderr, /needs OpenGL ES 3\.0/);
  assert.equal(old.status, 1);
  const unseen = run("--seed 1");
  assert.match(unseen.stderr, /no display/);
  assert.equal(unseen.status, 1);
});

test("without an audio device the game says so and plays on", () => {
  const status = play("--ticks 30 --size 160x90", { env: { ALSOFT_DRIVERS: "none" } });
  assert.match(status.log, /no audio device/);
  assert.equal(status.tick, 30);
});

test("a fight is heard in both ears and does not clip", (t) => {
  const { log, peaks } = listen(t, "--players 0 --ticks 480 --size 160x90 --quality low");
  assert.doesNotMatch(log, /warning \[|error \[/);
  assert.ok(
    peaks.every((peak) => peak > 0.05 && peak < 1),
    `${peaks}`,
  );
});

test("a screenshot shows sky, lava and ground, and is darker at night", (t) => {
  const cwd = temporaryFolder(t);
  const shoot = (flags) => {
    play(`--ticks 60 --size 320x180 --screenshot shot.png ${flags}`, { cwd });
    return readFileSync(join(cwd, "shot.png"));
  };
  const noon = shoot("--hour 12");
  assert.ok(shareOfPixels(noon, looksLike.sky) > 0.1);
  assert.ok(shareOfPixels(noon, looksLike.grass) > 0.1);
  assert.ok(shareOfPixels(shoot("--arena stones"), looksLike.lava) > 0.01);
  assert.ok(shareOfPixels(shoot("--hour 0"), looksLike.sky) < 0.01);
  assert.match(
    run("--ticks 1 --size 64x64 --screenshot no/such/folder.png", { cwd }).stderr,
    /no\/such\/folder\.png/,
  );
});

test("each missing or broken asset is named, and play goes on", (t) => {
  const folder = copyOfGame(t);
  const damage = {
    "assets/fonts/lilita-one.ttf": "not a font",
    "assets/lava/arenas/isle.txt": '"island" = "nowhere"',
    "assets/lava/images/icons.svg": "<svg",
    "assets/lava/models/hand.obj": "f 1 2 3",
    "assets/lava/sounds/blast.txt": '"layer" = "loud"',
    "assets/lava/strings/en.txt": '"on" = "On',
    "assets/lava/tuning.txt": '"gravity" = "strong"',
    "shaders/lava/sky.glsl": "void main() {",
  };
  for (const [name, text] of Object.entries(damage)) {
    writeFileSync(join(folder, name), text);
  }
  const playCopy = () =>
    play("--players 0 --ticks 300 --size 160x90 --screenshot shot.png", {
      program: join(folder, "lava"),
      cwd: folder,
    });
  const broken = playCopy();
  for (const name of Object.keys(damage)) {
    assert.match(broken.log, new RegExp(`error \\[assets\\] ${name}:`));
  }
  assert.equal(broken.tick, 300);

  for (const name of ["assets", "shaders"]) {
    rmSync(join(folder, name), { recursive: true });
  }
  const bare = playCopy();
  assert.match(bare.log, /assets\/lava\/models\/rock\.obj: No such file/);
  assert.equal(bare.hash, broken.hash);
});
