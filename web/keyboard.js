// Which keys the game may have, and what is printed on them.

import { isTyped } from "./text_field.js";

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
  // SDL has no name for the key that US keyboards lack.
  "": "IntlBackslash",
};

/** @type {Record<string, string>[]} French, German and Spanish. A letter that only one has there gives away the rest. */
// prettier-ignore
const layouts = [
  { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: ",", Comma: ";", Period: ":", Slash: "!",
    Minus: ")", BracketLeft: "^", BracketRight: "$", Quote: "ù", Backslash: "*" },
  { KeyY: "z", KeyZ: "y", Slash: "-", Minus: "ß", Equal: "´", BracketLeft: "ü", BracketRight: "+", Semicolon: "ö",
    Quote: "ä", Backslash: "#" },
  { Semicolon: "ñ", Slash: "-", Minus: "'", Equal: "¡", BracketLeft: "`", BracketRight: "+", Quote: "´", Backslash: "ç" },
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
  /** @type {Set<string>} The codes of the keys that are down. */
  #held = new Set();

  constructor() {
    // A browser tells the layout only to a page that is not in another site's frame. There it is learnt.
    navigator.keyboard?.getLayoutMap().then(
      (map) => Object.assign(this.#labels, Object.fromEntries(map)),
      () => {},
    );
    window.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    window.addEventListener("keyup", (event) => this.#held.delete(event.code), { capture: true });
  }

  /** @param {string} usLabel */
  label(usLabel) {
    const code = punctuation[usLabel] ?? `${/^\d$/.test(usLabel) ? "Digit" : "Key"}${usLabel}`;
    const label = this.#labels[code] || usLabel || "<";
    // The capital of ß is two letters.
    return label.length === 1 && label !== "ß" ? label.toUpperCase() : label;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // macOS reports no key coming up while Cmd is down.
    for (const code of event.metaKey ? [...this.#held] : []) {
      window.dispatchEvent(new KeyboardEvent("keyup", { code }));
    }
    if (belongsToBrowser(event) || isTyped(event)) {
      event.stopImmediatePropagation();
    } else {
      this.#held.add(event.code);
      this.#learn(event);
    }
  }

  /** @param {KeyboardEvent} event */
  #learn({ code, key, shiftKey }) {
    if (key.length === 1 && !shiftKey) {
      const layout = /\p{L}/u.test(key) ? layouts.find((keys) => keys[code] === key.toLowerCase()) : {};
      this.#labels = { ...layout, ...this.#labels, [code]: key };
    }
  }
}
