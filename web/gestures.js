// A browser opens a file picker or a tab only in answer to a press, and WebKit only inside that press's event.
// The game reads its input a frame later, and acts on a finger's touch, which counts only once it lifts.

// A job that has had no press to run in for this long would come as a surprise.
const patienceMs = 5000;

export class Gestures {
  /** @type {{job: () => void, asked: number} | null} */
  #waiting = null;
  #inside = false;
  #pointerDown = false;

  /** @param {() => void} answer Has the game read its input now. */
  listen(answer) {
    for (const name of ["mousedown", "touchstart", "touchcancel"]) {
      window.addEventListener(name, () => (this.#pointerDown = name !== "touchcancel"));
    }
    // After the page's other listeners, so that the game has the event.
    for (const name of ["keydown", "mouseup", "touchend"]) {
      window.addEventListener(name, () => {
        this.#pointerDown = false;
        this.within(answer);
      });
    }
  }

  /** @param {() => void} handler Called at once. The caller must be handling a press. */
  within(handler) {
    const waiting = this.#waiting;
    this.#waiting = null;
    this.#inside = true;
    if (waiting && performance.now() - waiting.asked < patienceMs) {
      waiting.job();
    }
    handler();
    this.#inside = false;
  }

  /** @param {() => void} job Run now if it can be, or else inside the next press. */
  run(job) {
    // Some browsers count a pad's button, which has no event to be inside.
    if (this.#inside || (!this.#pointerDown && navigator.userActivation?.isActive)) {
      job();
    } else {
      this.#waiting = { job, asked: this.#pointerDown ? Infinity : performance.now() };
    }
  }
}
