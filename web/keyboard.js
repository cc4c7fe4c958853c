// Which keys the game may have, and what is printed on them.

/** @type {Record<string, string>} The codes of the keys that are neither letters nor digits, by US label. */
const punctuation = {
  "-": "Minus",
  "=": "Equal",
  "[": "BracketLeft",
  "]": "BracketRight",
  "\\": "Backslash",
  ";": "Semicolon",
  "'": "Quote",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
};

/** @type {Record<string, string>[]} One key of these gives away the rest. */
const layouts = [
  {
    KeyQ: "a",
    KeyW: "z",
    KeyA: "q",
    KeyZ: "w",
    Semicolon: "m",
    KeyM: ",",
    Comma: ";",
    Period: ":",
    Slash: "!",
  },
  { KeyY: "z", KeyZ: "y", Slash: "-" },
];

/**
 * The game takes every key, so that the host page does not scroll, except the browser's own.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
  return /^F\d+$/.test(event.code) || event.code === "Tab" || event.ctrlKey || event.metaKey || event.altKey;
}

export class Keyboard {
  /** @type {Record<string, string>} By code. */
  #labels = {};

  constructor() {
    // A browser tells the layout only to a page that is not in another site's frame. There it is learnt.
    navigator.keyboard?.getLayoutMap().then(
      (map) => Object.assign(this.#labels, Object.fromEntries(map)),
      () => {},
    );
    window.addEventListener(
      "keydown",
      (event) => (belongsToBrowser(event) ? event.stopImmediatePropagation() : this.#learn(event)),
      { capture: true },
    );
  }

  /** @param {string} usLabel */
  label(usLabel) {
    const code = punctuation[usLabel] ?? `${/^\d$/.test(usLabel) ? "Digit" : "Key"}${usLabel}`;
    return this.#labels[code]?.toUpperCase() ?? (usLabel || "?");
  }

  /** @param {KeyboardEvent} event */
  #learn({ code, key, shiftKey }) {
    if (key.length === 1 && !shiftKey) {
      const layout = layouts.find((keys) => keys[code] === key.toLowerCase());
      this.#labels = { ...layout, ...this.#labels, [code]: key };
    }
  }
}
