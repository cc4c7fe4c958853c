// Files that are dragged onto the page. Left alone, a browser would open one in place of the game.

/** @typedef {{file: File, askedFor: boolean}} Arrival */

export class Drops {
  /** @type {Arrival | null} Not yet being read. */
  #waiting;
  /** @type {{name: string, bytes: Uint8Array | null, askedFor: boolean} | null} With no bytes if it could not be read. */
  #read = null;
  #gestures;
  // Kept, since Safari forgets the choice made in a picker whose element has been collected.
  #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  /**
   * @param {import("./gestures.js").Gestures} gestures
   * @param {Arrival | null} first
   */
  constructor(gestures, first) {
    this.#gestures = gestures;
    this.#waiting = first;
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive(event.dataTransfer?.files[0], false);
    });
    this.#picker.addEventListener("change", () => this.#receive(this.#picker.files?.[0], true));
    document.body.append(this.#picker);
  }

  /** Opens the browser's file picker. What is picked counts as dropped. */
  pick() {
    this.#gestures.run(() => {
      // Or the same file could not be picked twice.
      this.#picker.value = "";
      this.#picker.click();
    });
  }

  /**
   * The file that is ready, if one is. Of a large one, only enough is read to show that it is too large.
   * @param {number} maxBytes
   */
  next(maxBytes) {
    if (this.#waiting) {
      const { file, askedFor } = this.#waiting;
      this.#waiting = null;
      file
        .slice(0, maxBytes + 1)
        .arrayBuffer()
        .then(
          (buffer) => (this.#read = { name: file.name, bytes: new Uint8Array(buffer), askedFor }),
          () => (this.#read = { name: file.name, bytes: null, askedFor }),
        );
    }
    return this.#read;
  }

  /** Gives up the bytes of the file that is ready. */
  take() {
    const bytes = this.#read?.bytes ?? new Uint8Array();
    this.#read = null;
    return bytes;
  }

  /**
   * @param {File | undefined} file
   * @param {boolean} askedFor
   */
  #receive(file, askedFor) {
    this.#waiting = file ? { file, askedFor } : null;
  }
}
