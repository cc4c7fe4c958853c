// Pointer lock and mouse motion.

// In counts. A step this long, and this many times the one before, may be a spike.
const spikeLength = 200;
const spikeRatio = 8;

export class Pointer {
  #canvas;
  #wanted = false;
  #lost = false;
  #motion = [0, 0];
  #lastLength = 0;
  /** @type {number[] | null} A step that waits for the next to show whether it was a spike. */
  #doubted = null;
  /** Settles when the browser has answered the latest request for the lock. */
  #answer = Promise.resolve();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("mousedown", () => this.#request());
    canvas.addEventListener("mousemove", (event) => {
      this.#add(event.movementX, event.movementY);
    });
    document.addEventListener("pointerlockchange", () => {
      if (!this.locked()) {
        this.#lost ||= this.#wanted;
      } else if (!this.#wanted) {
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

  /** Whether the player has broken out of the lock since the last call. */
  takeLoss() {
    const lost = this.#lost;
    this.#lost = false;
    return lost;
  }

  /** Since the last call. */
  takeMotion() {
    return this.#motion.splice(0, 2, 0, 0);
  }

  /**
   * Under pointer lock Chromium now and then reports one huge step. A real flick goes on the same way.
   * @param {number} x
   * @param {number} y
   */
  #add(x, y) {
    const length = Math.hypot(x, y);
    const [doubtedX, doubtedY] = this.#doubted ?? [0, 0];
    const confirms =
      this.#doubted !== null &&
      x * doubtedX + y * doubtedY > 0 &&
      length * spikeRatio > Math.hypot(doubtedX, doubtedY);
    const sudden = !confirms && length > spikeLength && length > this.#lastLength * spikeRatio;
    this.#doubted = sudden ? [x, y] : null;
    if (!sudden) {
      this.#lastLength = length;
      this.#motion[0] += x + (confirms ? doubtedX : 0);
      this.#motion[1] += y + (confirms ? doubtedY : 0);
    }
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
