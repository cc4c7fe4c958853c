// What a player reads in a browser: after following a link, on a phone, and before there is any sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "./support.js";

const phone = { size: { width: 780, height: 360 }, device: { hasTouch: true } };
const drawn = (status) => status.framesDrawn > 0;

test("a link is understood, or leads to the title with a note", async (t) => {
  const game = await embed(t, { game: "robodash", size: { width: 320, height: 180 }, load: false });
  const follow = async (query) => {
    await game.loadAlone(`${game.server.folder}index.html?quality=low&${query}`);
    const { screen, seed, language, notices } = await game.status();
    return [screen === "play" ? seed : screen, language, notices];
  };
  assert.deepEqual(await follow("seed=12345."), [12345, "en", ""]);
  assert.deepEqual(await follow("seed="), ["title", "en", ""]);
  assert.deepEqual(await follow("language=de-DE"), ["title", "de", ""]);
  const note = "Ein Teil dieses Links war unverständlich, darum beginnt das Spiel beim Titel.";
  assert.deepEqual(await follow("seed=12x45&language=de"), ["title", "de", note]);
  assert.deepEqual(await follow("seed=1&zone=2&section=3&language=de"), ["title", "de", note]);
  assert.match(game.log.join("\n"), /the option seed in the address: '12x45'/);
});

for (const [name, button] of [
  ["lava", "Shove"],
  ["robodash", "Dash"],
]) {
  test(`${name}: a seed link shows touch controls on a phone that has not been touched`, async (t) => {
    const game = await embed(t, { game: name, query: "seed=1&quality=low", ...phone });
    const { touch, seats, text, textOverlap } = await game.until(drawn);
    assert.deepEqual([touch, seats[0].kind, textOverlap], [true, "touch", ""]);
    assert.ok(text.includes(button), text);
    assert.doesNotMatch(text, /\[|Click/);
  });
}

test("a phone that is held upright is asked to turn", async (t) => {
  const upright = { ...phone, size: { width: 360, height: 700 } };
  const game = await embed(t, { game: "robodash", query: "quality=low", ...upright });
  const { text, textOverlap } = await game.until(drawn);
  assert.match(text, /Turn the screen sideways/);
  assert.equal(textOverlap, "");
});

test("the sound hint keeps clear of RoboDash's points", async (t) => {
  const prepare = () => Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
  const size = { width: 640, height: 360 };
  const game = await embed(t, { game: "robodash", query: "seed=1&quality=low&language=de", size, prepare });
  const { text, textOverlap } = await game.until((status) => drawn(status) && status.soundBlocked);
  assert.match(text, /0 Punkte.*Ton/);
  assert.equal(textOverlap, "");
});

test("the fullscreen button stays in the corner that the game keeps free", async (t) => {
  const game = await embed(t, { query: "quality=low&language=de", size: { width: 640, height: 360 } });
  await game.until(drawn);
  await game.press("Enter");
  const { textOverlap } = await game.until((status) => /Mitspielen.*fullscreen button/.test(status.text));
  const { right, top } = await game.frame
    .locator("#fullscreen")
    .evaluate((button) => button.getBoundingClientRect().toJSON());
  assert.equal(textOverlap, "");
  assert.ok(Math.max(right, 360 - top) <= 0.093 * 360, `${right}, ${top}`);
});
