// The game's files, out of the packs that cmake/WritePack.cmake writes.

import { download } from "./download.js";

const retryMs = 5000;

export class Assets {
  /** False while a later pack is on its way. */
  complete = true;
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();

  /** @param {ArrayBuffer} pack */
  add(pack) {
    const bytes = new Uint8Array(pack);
    const lineEnd = 10;
    const indexEnd = bytes.findIndex((byte, at) => byte === lineEnd && bytes[at + 1] === lineEnd);
    let start = indexEnd + 2;
    const index = new TextDecoder().decode(bytes.subarray(0, indexEnd));
    for (const [, size, name] of index.matchAll(/^(\d+) (.+)$/gm)) {
      this.#files.set(name, bytes.subarray(start, (start += Number(size))));
    }
  }

  /** @param {{name: string, size: number}[]} packs */
  async addLater(packs) {
    this.complete = false;
    await Promise.all(packs.map((pack) => this.#insist(pack)));
    this.complete = true;
  }

  /**
   * The game plays without it, so it is tried for as long as it takes.
   * @param {{name: string, size: number}} pack
   */
  async #insist(pack) {
    for (;;) {
      try {
        return this.add((await download([pack], () => {}))[0]);
      } catch (error) {
        console.log(`Trying again: ${error}`);
        await new Promise((done) => setTimeout(done, retryMs));
      }
    }
  }

  /** @param {string} name */
  find(name) {
    // A sheet or a model may name a file as ./a.png or ../images/a.png.
    const parts = name.split("/").filter((part) => part !== ".");
    const path = parts.reduce(
      (kept, part) => (part === ".." ? kept.slice(0, -1) : [...kept, part]),
      /** @type {string[]} */ ([]),
    );
    return this.#files.get(path.join("/"));
  }
}
