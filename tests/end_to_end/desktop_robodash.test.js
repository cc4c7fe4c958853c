import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyOfGame, listen, play, robodash, run, shareOfPixels, temporaryFolder } from "./support.js";

const options = { program: robodash };

test("RoboDash lists its flags, and refuses those that cannot work", () => {
  assert.match(run("--help", options).stdout, /--autopilot [^]*--zone N [^]*--invulnerable /);
  const cases = {
    "--zone 0": /--zone: '0'/,
    "--zone 2 --section 3": /give one of them/,
    "--players 2": /unknown flag '--players'/,
    "--headless": /needs --autopilot or --ticks/,
    "--headless --autopilot --invulnerable": /--headless needs --ticks/,
  };
  for (const [flags, message] of Object.entries(cases)) {
    const { status, stderr } = run(flags, options);
    assert.match(stderr, message);
    assert.equal(status, 2, flags);
  }
});

test("RoboDash's status counts from the start of the run", () => {
  const status = play("--headless --autopilot --ticks 3000", options);
  const [seat, ...others] = status.seats;
  assert.deepEqual(
    [status.game, status.screen, status.tick, seat.kind, others],
    ["robodash", "play", 3000, "bot", []],
  );
  assert.ok(status.section > 1 && status.distance > 300);
  assert.ok(seat.position.length === 2 && Math.abs(seat.position[0] - status.distance) < 10);
  assert.equal(play("--headless --zone 3 --ticks 0", options).section, 9);
});

test("a headless run stops by itself when the robot dies", () => {
  const status = play("--headless --autopilot --zone 20", options);
  assert.deepEqual([status.screen, status.seats[0].alive, status.seats[0].health], ["results", false, 0]);
  assert.notEqual(status.cause, "");
});

test("a deep fight is heard over the music and does not clip", (t) => {
  const { log, peaks, kills } = listen(
    t,
    "--autopilot --zone 3 --ticks 720 --size 160x90 --quality low",
    options,
  );
  assert.doesNotMatch(log, /warning \[|error \[/);
  assert.ok(kills > 0 && peaks.every((peak) => peak > 0.2 && peak < 1), `${kills} ${peaks}`);
});

test("every window shape shows the robot, the sky and the ground, with nothing missing", (t) => {
  const cwd = temporaryFolder(t);
  const looks = {
    robot: (red, green, blue) => red < 110 && green > 200 && blue > 185,
    sky: (red, green, blue) => red > 230 && green > 190 && blue > 130 && blue < 190,
    ground: (red, green, blue) => red > 190 && green > 90 && green < 130 && blue < 80,
  };
  for (const size of ["640x360", "1280x360", "640x1100"]) {
    play(`--ticks 50 --size ${size} --screenshot shot.png`, { ...options, cwd });
    const picture = readFileSync(join(cwd, "shot.png"));
    for (const [name, passes] of Object.entries(looks)) {
      assert.ok(shareOfPixels(picture, passes) > 0.00005, `${name} at ${size}`);
    }
    assert.equal(
      shareOfPixels(picture, (red, green, blue) => red > 240 && green < 20 && blue > 240),
      0,
    );
  }
});

test("RoboDash names a recording that is cut off, and plays on even with no files at all", (t) => {
  const folder = copyOfGame(t, "desktop", "robodash");
  const playCopy = () =>
    play("--autopilot --ticks 1400 --size 160x90 --screenshot shot.png", {
      program: join(folder, "robodash"),
      cwd: folder,
    });
  const names = ["chute.ogg", "gate.wav", "record.mp3"];
  for (const name of names) {
    const path = join(folder, "assets/robodash/sounds", name);
    truncateSync(path, Math.round(statSync(path).size / 2));
  }
  const cut = playCopy();
  for (const name of names) {
    assert.match(cut.log, new RegExp(`${name}: .*cut off`));
  }

  for (const name of ["assets", "shaders"]) {
    rmSync(join(folder, name), { recursive: true });
  }
  const bare = playCopy();
  assert.match(bare.log, /images\/robots\.txt: No such file/);
  assert.deepEqual([bare.tick, bare.hash], [1400, cut.hash]);
});
