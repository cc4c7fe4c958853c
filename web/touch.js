// Fingers on the canvas.

import { Kind } from "./events.js";
import { toPixels } from "./pointer.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./events.js").Events} events
 */
export function listenToTouches(canvas, events) {
  for (const [name, kind] of /** @type {const} */ ([
    ["touchstart", Kind.touchDown],
    ["touchmove", Kind.touchMove],
    ["touchend", Kind.touchUp],
    ["touchcancel", Kind.touchUp],
  ])) {
    canvas.addEventListener(name, (event) => {
      for (const touch of event.changedTouches) {
        events.add(kind, { which: touch.identifier, position: toPixels(canvas, touch) });
      }
      // Or else the browser would scroll, and then make up a click.
      if (event.cancelable) {
        event.preventDefault();
      }
    });
  }
}
