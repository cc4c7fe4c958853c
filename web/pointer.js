// Pointer lock and mouse motion.

export class Pointer {
  #canvas;
  #wanted = false;
  #lost = false;
  #motion = [0, 0];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("mousedown", () => this.#request());
    canvas.addEventListener("mousemove", (event) => {
      this.#motion[0] += event.movementX;
      this.#motion[1] += event.movementY;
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

  // A browser refuses without a recent gesture, and for a second or two after Esc. The next click asks again.
  async #request() {
    if (!this.#wanted || this.locked()) {
      return;
    }
    try {
      await this.#canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if (error instanceof DOMException && error.name === "NotSupportedError") {
        await this.#canvas.requestPointerLock()?.catch(() => {});
      }
    }
  }
}
