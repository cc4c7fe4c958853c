// Which keys the game may have, and what is printed on them.

import { isTyped } from "./text_field.js";

/**
 * @param {string} start
 * @param {string} ends
 */
const series = (start, ends) => [...ends].map((end) => start + end);

/** @type {Map<string, number>} Each code that the game can use, and its USB number, which is its kiln::Key. */
const keys = new Map(
  Object.entries({
    4: [...series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ...series("Digit", "1234567890")],
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" "),
    51: "Semicolon Quote Backquote Comma Period Slash".split(" "),
    73: "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp".split(" "),
    84: ["NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter"],
    89: [...series("Numpad", "1234567890"), "NumpadDecimal", "IntlBackslash"],
    225: ["ShiftLeft"],
    229: ["ShiftRight"],
  }).flatMap(([first, codes]) => codes.map((code, place) => [code, Number(first) + place])),
);

/** @type {Record<string, string>} What a US keyboard has on the keys that are neither letters nor digits. */
// prettier-ignore
const usMarks = { Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
  Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/", IntlBackslash: "<" };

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

  constructor() {
    // A browser tells the layout only to a page that is not in another site's frame. There it is learnt.
    navigator.keyboard?.getLayoutMap().then(
      (map) => Object.assign(this.#labels, Object.fromEntries(map)),
      () => {},
    );
  }

  /** @param {import("./events.js").Events} events */
  listen(events) {
    /**
     * @param {KeyboardEvent} event
     * @param {boolean} down
     */
    const pass = (event, down) => {
      const key = keys.get(event.code);
      if (key) {
        event.preventDefault();
        events.setKey(key, down);
      }
    };
    window.addEventListener("keyup", (event) => pass(event, false));
    window.addEventListener("keydown", (event) => {
      // macOS reports no key coming up while Cmd is down.
      if (event.metaKey) {
        events.releaseKeys();
      }
      if (belongsToBrowser(event) || isTyped(event)) {
        event.stopImmediatePropagation();
      } else {
        this.#learn(event);
        pass(event, true);
      }
    });
  }

  /** @param {number} key */
  label(key) {
    const [code] = [...keys].find(([, number]) => number === key) ?? [""];
    const label = this.#labels[code] || usMarks[code] || code.replace(/^(Key|Digit)/, "");
    // The capital of ß is two letters.
    return label.length === 1 && label !== "ß" ? label.toUpperCase() : label;
  }

  /** @param {KeyboardEvent} event */
  #learn({ code, key, shiftKey }) {
    if (key.length === 1 && !shiftKey) {
      const layout = /\p{L}/u.test(key) ? layouts.find((labels) => labels[code] === key.toLowerCase()) : {};
      this.#labels = { ...layout, ...this.#labels, [code]: key };
    }
  }
}
