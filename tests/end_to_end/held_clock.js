// A game in Chromium whose frames come only when a test asks for them.

import { embedWithPicture } from "./support.js";

/** `runFrames(seconds, milliseconds)` runs the game that long, in frames of that length, and lists its pictures. */
function holdClock() {
  const nextFrame = window.requestAnimationFrame.bind(window);
  let waiting = [];
  let now = 1000;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const due = waiting;
    waiting = [];
    due.forEach((callback) => callback(now));
  };
  window.runFrames = async (seconds, milliseconds) => {
    const pictures = [];
    await new Promise(nextFrame);
    for (const end = now + 1000 * seconds; now < end;) {
      window.runFrame(milliseconds);
      const { quality, renderScale } = window.kiln.status();
      pictures.push(`${quality} ${Math.round(100 * renderScale)}`);
    }
    return pictures.filter((picture, index) => picture !== pictures[index - 1]);
  };
}

/** For a test of hundreds of frames that looks at none of them. */
export function drawNothing() {
  for (const name of ["drawArraysInstanced", "drawElementsInstanced", "clear", "blitFramebuffer"]) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

export async function openWithClock(t, options) {
  const game = await embedWithPicture(t, { ...options, load: false, prepare: holdClock });
  await game.page.goto(`${game.server.folder}index.html?${options.query ?? ""}`);
  const started = () => window.kiln && window.kiln.status().screen !== "loading";
  await game.page.waitForFunction(started, null, { polling: 50 });
  return [game, (seconds, milliseconds) => game.page.evaluate(`runFrames(${seconds}, ${milliseconds})`)];
}
