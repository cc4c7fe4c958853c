// The mouse, and pointer lock.

import { Kind } from "./events.js";

const leftButtonKey = 256;
// In one notch of the wheel, by WheelEvent.deltaMode.
const pixelsLinesAndPages = [100, 3, 1 / 80];

// In counts. A step this long, and this many times the one before, may be a spike.
const spikeLength = 200;
const spikeRatio = 8;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{clientX: number, clientY: number}} point
 */
export function toPixels(canvas, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
}

export class Pointer {
  #canvas;
  #wanted = false;
  #position = [0, 0];
  #lastLength = 0;
  /** @type {number[] | null} A step that waits for the next to show whether it was a spike. */
  #doubted = null;
  /** Settles when the browser has answered the latest request for the lock. */
  #answer = Promise.resolve();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** @param {import("./events.js").Events} events */
  listen(events) {
    const canvas = this.#canvas;
    /**
     * @param {MouseEvent} event
     * @param {number[]} motion
     */
    const move = (event, motion) => {
      const position = this.locked() ? this.#position : toPixels(canvas, event);
      if (position.some((value, axis) => value !== this.#position[axis] || motion[axis] !== 0)) {
        events.add(Kind.mouseMove, { position, motion });
      }
      this.#position = position;
    };
    canvas.addEventListener("mousemove", (event) =>
      move(event, this.#filter(event.movementX, event.movementY)),
    );
    canvas.addEventListener("mousedown", (event) => {
      this.#request();
      move(event, [0, 0]);
      if (event.button <= 2) {
        events.setKey(leftButtonKey + event.button, true);
      }
    });
    document.addEventListener("mouseup", (event) => events.setKey(leftButtonKey + event.button, false));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      events.add(Kind.wheel, { motion: [0, -event.deltaY / pixelsLinesAndPages[event.deltaMode]] });
    });
    document.addEventListener("pointerlockchange", () => {
      // The page never sees the Esc that ends a lock.
      if (!this.locked() && this.#wanted) {
        events.add(Kind.focusLost);
      } else if (this.locked() && !this.#wanted) {
        document.exitPointerLock();
      }
    });
  }

  /** @param {boolean} wanted */
  want(wanted) {
    if (wanted === this.#wanted) {
      return;
    }
    this.#wanted = wanted;
    if (wanted) {
      this.#request();
    } else if (this.locked()) {
      document.exitPointerLock();
    }
  }

  locked() {
    return document.pointerLockElement === this.#canvas;
  }

  /**
   * Under pointer lock Chromium now and then reports one huge step. A real flick goes on the same way.
   * @param {number} x
   * @param {number} y
   */
  #filter(x, y) {
    const length = Math.hypot(x, y);
    const [doubtedX, doubtedY] = this.#doubted ?? [0, 0];
    const confirms =
      this.#doubted !== null &&
      x * doubtedX + y * doubtedY > 0 &&
      length * spikeRatio > Math.hypot(doubtedX, doubtedY);
    const sudden = !confirms && length > spikeLength && length > this.#lastLength * spikeRatio;
    this.#doubted = sudden ? [x, y] : null;
    if (sudden) {
      return [0, 0];
    }
    this.#lastLength = length;
    return confirms ? [x + doubtedX, y + doubtedY] : [x, y];
  }

  // A browser refuses without a recent gesture, and for a second or two after Esc. The next click asks again.
  #request() {
    const earlier = this.#answer;
    this.#answer = this.#lock().catch(async (error) => {
      // Chromium also refuses while it considers an earlier request, which may have had no gesture.
      if (error.name === "InUseAttributeError") {
        await earlier;
        await this.#lock().catch(() => {});
      }
    });
  }

  async #lock() {
    if (!this.#wanted || this.locked() || !this.#canvas.requestPointerLock) {
      return;
    }
    try {
      await this.#canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "NotSupportedError")) {
        throw error;
      }
      await this.#canvas.requestPointerLock();
    }
  }
}
