const framelessAfterMs = 100;
const shortestGapMs = 8;

/** Ticks while the page gets no frames. A hidden tab's own timers run once a second, but a worker's keep time. */
export class Ticker {
  #worker = new Worker(new URL("./ticker_worker.js", import.meta.url));
  #running = true;

  /** @param {() => void} tick */
  constructor(tick) {
    let frameAt = performance.now();
    let tickAt = frameAt;
    const noteFrame = () => {
      frameAt = performance.now();
      if (this.#running) {
        requestAnimationFrame(noteFrame);
      }
    };
    noteFrame();
    this.#worker.onmessage = () => {
      const now = performance.now();
      // Messages pile up while the page is busy.
      if (this.#running && now - frameAt > framelessAfterMs && now - tickAt > shortestGapMs) {
        tickAt = now;
        tick();
      }
    };
  }

  close() {
    this.#running = false;
    this.#worker.terminate();
  }
}
