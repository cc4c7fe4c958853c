// The queue of what has happened to the window since the game last looked.

/** As WindowEvent::Kind in engine/platform/window.h. */
export const Kind = Object.freeze({
  keyDown: 0,
  keyUp: 1,
  mouseMove: 2,
  focusLost: 3,
  focusGained: 4,
  touchDown: 6,
  touchMove: 7,
  touchUp: 8,
  graphicsLost: 9,
  graphicsRestored: 10,
  wheel: 11,
});

export class Events {
  /** @type {number[][]} */
  #queue = [];
  /** @type {Set<number>} */
  #held = new Set();

  /**
   * @param {number} kind
   * @param {{which?: number, position?: number[], motion?: number[]}} details `which` is a key or a finger.
   */
  add(kind, { which = 0, position = [0, 0], motion = [0, 0] } = {}) {
    this.#queue.push([kind, which, ...position, ...motion]);
  }

  /**
   * A repeat is left out, and so is the release of what was never pressed.
   * @param {number} key As kiln::Key numbers keys and mouse buttons.
   * @param {boolean} down
   */
  setKey(key, down) {
    if (down !== this.#held.has(key)) {
      this.#held[down ? "add" : "delete"](key);
      this.add(down ? Kind.keyDown : Kind.keyUp, { which: key });
    }
  }

  releaseKeys() {
    this.#held.forEach((key) => this.setKey(key, false));
  }

  /**
   * Writes the oldest as six numbers. Returns false if there is none.
   * @param {Float64Array} memory
   * @param {number} index
   */
  take(memory, index) {
    const oldest = this.#queue.shift();
    memory.set(oldest ?? [], index);
    return oldest !== undefined;
  }
}
