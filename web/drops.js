// Files that are dragged onto the page. Left alone, a browser would open one in place of the game.

export class Drops {
  /** @type {File | null} Dropped, and not yet being read. */
  #waiting = null;
  /** @type {{name: string, bytes: Uint8Array | null} | null} With no bytes if it could not be read. */
  #read = null;

  constructor() {
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#waiting = event.dataTransfer?.files[0] ?? null;
    });
  }

  /** Opens the browser's file picker. What is picked counts as dropped. */
  pick() {
    const input = document.createElement("input");
    input.type = "file";
    input.addEventListener("change", () => (this.#waiting = input.files?.[0] ?? null));
    input.click();
  }

  /**
   * The file that is ready, if one is. Of a large one, only enough is read to show that it is too large.
   * @param {number} maxBytes
   */
  next(maxBytes) {
    const file = this.#waiting;
    this.#waiting = null;
    file
      ?.slice(0, maxBytes + 1)
      .arrayBuffer()
      .then(
        (buffer) => (this.#read = { name: file.name, bytes: new Uint8Array(buffer) }),
        () => (this.#read = { name: file.name, bytes: null }),
      );
    return this.#read;
  }

  /** Gives up the bytes of the file that is ready. */
  take() {
    const bytes = this.#read?.bytes ?? new Uint8Array();
    this.#read = null;
    return bytes;
  }
}
