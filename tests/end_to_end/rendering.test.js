// Judges what the program in tests/rendering measures in its pictures, natively and in Chromium.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { embedWithPicture, play } from "./support.js";

const program = resolve("build/dev/bin/rendering_tests");
const shadowedLamps = { low: 0, medium: 1, high: 4 };

const platforms = {
  natively() {
    const status = play("--ticks 1 --size 208x208", { program });
    assert.doesNotMatch(status.log, /^(error|warning) \[/m);
    return status;
  },
  async "in Chromium"(t) {
    const game = await embedWithPicture(t, {
      game: "rendering_tests",
      sites: "test_site",
      query: "ticks=1&size=208x208",
      // Chromium's own renderer, for a second opinion.
      flags: [],
    });
    const status = await game.until(({ done }) => done);
    assert.deepEqual(game.problems, []);
    return status;
  },
};

/** Whether a light's blocks darken exactly the spots that they must. If not, they must darken none. */
function castsShadows({ shaded, shadedDarkened, lit, litDarkened }) {
  assert.ok(shaded >= 10 && lit >= 100, `only ${shaded} and ${lit} spots were judged`);
  assert.equal(litDarkened, 0);
  assert.ok(shadedDarkened === 0 || shadedDarkened === shaded, `${shadedDarkened} of ${shaded} are dark`);
  return shadedDarkened > 0;
}

const isBlue = ([red, green, blue]) => blue > 180 && blue > green + 15 && green > red + 15;
const isWarm = ([red, green, blue]) => red > 180 && red > green + 15 && red > blue + 50;

const checks = {
  "the sun casts shadows where geometry says"({ shadows }) {
    assert.deepEqual(shadows.sun.map(castsShadows), [true]);
  },
  "the brightest spot and point lights cast shadows where geometry says"({ shadows }, quality) {
    const expected = [0, 1, 2, 3].map((rank) => rank < shadowedLamps[quality]);
    assert.deepEqual(shadows.spot.map(castsShadows), expected);
    assert.deepEqual(shadows.point.map(castsShadows), expected);
  },
  "a golem casts no shadow from its own light"({ shadows }, quality) {
    assert.equal(shadows.darkenedByOwner, 0);
    assert.equal(shadows.darkenedByOther > 100, shadowedLamps[quality] > 0);
  },
  "the sky is blue at noon, with a sun and no stars"({ sky }) {
    assert.ok(isBlue(sky.noon) && !isWarm(sky.westAtNoon), JSON.stringify(sky));
    assert.ok(sky.sunBrightness > 740 && sky.starsAtNoon === 0, JSON.stringify(sky));
  },
  "the horizon is warm at sunrise and sunset"({ sky }) {
    assert.ok(isWarm(sky.eastAtSunrise) && isWarm(sky.westAtSunset), JSON.stringify(sky));
  },
  "the night is dark and starry"({ sky }) {
    assert.ok(Math.max(...sky.night) < 120 && sky.starsAtNight >= 10, JSON.stringify(sky));
  },
  "culling saves vertices and changes no pixel"({ fight }) {
    assert.equal(fight.pixelsChangedByCulling, 0);
    assert.ok(fight.vertices < 0.8 * fight.verticesUnculled, JSON.stringify(fight));
  },
  "a debug line shows through the ground"({ fight }, _quality, { debugView }) {
    assert.equal(fight.pixelsChangedByLine > 50, debugView);
  },
};

for (const [platform, measure] of Object.entries(platforms)) {
  test(`Lava's renderer ${platform}`, async (t) => {
    const status = await measure(t);
    for (const [name, check] of Object.entries(checks)) {
      await t.test(name, () => {
        for (const quality of Object.keys(shadowedLamps)) {
          check(status.qualities[quality], quality, status);
        }
      });
    }
    await t.test("four views with twenty figures take at most 80 draw calls at medium", () => {
      assert.ok(status.qualities.medium.fight.drawCalls <= 80, JSON.stringify(status.qualities.medium.fight));
    });
    await t.test("medium at 1280x720 asks for at most 64 MB of video memory", () => {
      assert.ok(
        status.qualities.medium.videoBytesAt720p <= 64e6,
        `${status.qualities.medium.videoBytesAt720p}`,
      );
    });
  });
}
