// itch.io denies its frames navigator.clipboard. The older copy command works there, inside a press.

export class Clipboard {
  /** How often a copy has worked. */
  copies = 0;
  readable = window.parent === window && navigator.clipboard?.readText !== undefined;
  #gestures;

  /** @param {import("./gestures.js").Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
  }

  /** @param {string} text */
  copy(text) {
    this.#gestures.run(() => {
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      // WebKit copies only what is selected.
      const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
      source.className = "unseen";
      document.body.append(source);
      source.focus({ preventScroll: true });
      source.setSelectionRange(0, text.length);
      this.copies += document.execCommand("copy") ? 1 : 0;
      focused?.focus({ preventScroll: true });
      source.remove();
    });
  }

  /** @param {(text: string) => void} take Called once the player has allowed it, if they do. */
  read(take) {
    this.#gestures.run(() => navigator.clipboard.readText().then(take, () => {}));
  }
}
