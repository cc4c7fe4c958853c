// Runs in the frame of a game whose clock has been taken.

/** From now on, `savingFrames` lists the milliseconds of each frame that writes to the browser's storage. */
export function timeSavingFrames() {
  const { clock } = /** @type {{clock: import("../browser/clock.js").Clock}} */ (
    /** @type {unknown} */ (window)
  );
  const { step } = clock;
  const { setItem } = Storage.prototype;
  /** @type {number[]} */
  const savingFrames = [];
  let writes = 0;
  /** @param {Parameters<typeof setItem>} entry */
  Storage.prototype.setItem = function (...entry) {
    writes++;
    setItem.apply(this, entry);
  };
  clock.step = (frames, drawn) => {
    for (let frame = 0; frame < frames; frame++) {
      const [before, start] = [writes, performance.now()];
      step(1, drawn);
      if (writes > before) {
        savingFrames.push(performance.now() - start);
      }
    }
  };
  Object.assign(window, { savingFrames });
}
