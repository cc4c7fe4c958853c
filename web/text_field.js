// An unseen input over the field that the game draws. Only a real one raises a phone's keyboard, and only a
// real one can be pasted into inside a frame that is denied the clipboard.

import { element } from "./cover.js";

// The game's menus go on answering to these.
const menuKeys = ["Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/**
 * Whether a key is being typed, and so is none of the game's.
 * @param {KeyboardEvent} event
 */
export function isTyped(event) {
  return event.target instanceof HTMLInputElement && !menuKeys.includes(event.key);
}

export class TextField {
  #input = /** @type {HTMLInputElement} */ (element("field"));
  #canvas;
  /** What the game was last told, or last said. */
  #agreed = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#input.addEventListener("paste", (event) => {
      event.preventDefault();
      this.replace(event.clipboardData?.getData("text") ?? "");
    });
    // The caret cannot be seen, so it stays at the end.
    this.#input.addEventListener("click", () => this.#moveToEnd());
  }

  /**
   * Each frame while the game shows a field.
   * @param {number[]} rect Left, top, width and height, in the canvas's pixels.
   * @param {string} text The game's, which its own keys may have changed.
   * @returns {string | null} The player's, if they have changed it.
   */
  edit([x, y, width, height], text) {
    const box = this.#canvas.getBoundingClientRect();
    const scale = box.width / this.#canvas.width;
    Object.assign(this.#input.style, {
      left: `${box.left + x * scale}px`,
      top: `${box.top + y * scale}px`,
      width: `${width * scale}px`,
      height: `${height * scale}px`,
    });
    this.#input.hidden = false;
    // A phone's keyboard would hide the game's keys, so there it waits for a tap on the field.
    if (
      document.hasFocus() &&
      document.activeElement !== this.#input &&
      !matchMedia("(pointer: coarse)").matches
    ) {
      this.#input.focus({ preventScroll: true });
    }
    if (text !== this.#agreed) {
      this.replace(text);
    }
    this.#agreed = this.#input.value;
    return this.#agreed === text ? null : this.#agreed;
  }

  close() {
    if (document.activeElement === this.#input) {
      this.#canvas.focus({ preventScroll: true });
    }
    this.#input.hidden = true;
    this.#input.value = this.#agreed = "";
  }

  /** @param {string} text */
  replace(text) {
    // An input drops line breaks, which would join the code to the words around it.
    this.#input.value = text.slice(0, this.#input.maxLength).replace(/[\r\n\0]/g, " ");
    this.#moveToEnd();
  }

  #moveToEnd() {
    this.#input.setSelectionRange(this.#input.value.length, this.#input.value.length);
  }
}
