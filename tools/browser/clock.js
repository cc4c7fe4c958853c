// Runs in the game's frame, and takes its clock: from then on it has only the frames that it is given.

/**
 * @typedef {{step(frames: number, drawn: boolean): void, show(): Promise<unknown>, release(): void}} Clock
 *   Each frame is a sixtieth of a second. Unless they are `drawn`, nothing of them reaches the rasteriser.
 */

export function takeClock() {
  const realFrame = window.requestAnimationFrame;
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = performance.now();
  let drawing = true;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  const gl = /** @type {Record<string, (...values: unknown[]) => void>} */ (
    /** @type {unknown} */ (WebGL2RenderingContext.prototype)
  );
  for (const name of Object.keys(gl).filter((key) =>
    /^(draw(Arrays|Elements)|clear($|Buffer)|blit)/.test(key),
  )) {
    const original = gl[name];
    gl[name] = function (...values) {
      if (drawing) {
        original.apply(this, values);
      }
    };
  }

  /** @type {Clock} */
  const clock = {
    step(frames, drawn) {
      drawing = drawn;
      for (let frame = 0; frame < frames; frame++) {
        now += 1000 / 60;
        waiting.splice(0).forEach((callback) => callback(now));
      }
      drawing = true;
    },
    show() {
      // The browser puts a picture on the screen only in a frame of its own.
      return new Promise((shown) =>
        realFrame(() => {
          clock.step(1, true);
          realFrame(() => realFrame(shown));
        }),
      );
    },
    release() {
      window.requestAnimationFrame = (callback) => realFrame(() => callback((now += 1000 / 60)));
      waiting.splice(0).forEach((callback) => requestAnimationFrame(callback));
    },
  };
  Object.assign(window, { clock });
  // The game has already asked for one frame of the browser's.
  return new Promise(realFrame);
}
