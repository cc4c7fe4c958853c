// The way out of a frame whose storage is denied or will not last. The save travels as the new tab's name,
// which unlike its address is never sent to a server or kept in the history.

import { element, setLanguage } from "./cover.js";

const namePrefix = "kiln-save:";

function openedByItself() {
  try {
    return window.opener.origin === window.origin;
  } catch {
    return false;
  }
}

/**
 * Any page can name a tab, so one that the game did not open has its save treated as a dropped file.
 * @returns {import("./drops.js").Arrival | null}
 */
export function takeCarriedSave() {
  if (!window.name.startsWith(namePrefix)) {
    return null;
  }
  const text = new URLSearchParams(window.name.slice(namePrefix.length)).get("text") ?? "";
  window.name = "";
  return { file: new File([text], "save.txt"), askedFor: openedByItself() };
}

export class OwnTab {
  framed = window.parent !== window;
  #gestures;

  /** @param {import("./gestures.js").Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
    const offer = element("offer");
    // The game keeps the focus, and so does not pause.
    offer.addEventListener("mousedown", (event) => event.preventDefault());
    element("dismiss").addEventListener("click", () => (offer.hidden = true));
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--offer", `${offer.offsetHeight}px`);
    }).observe(offer);
  }

  /** @param {() => void} leave Has the game call `open`. */
  listen(leave) {
    element("own-tab").addEventListener("click", () => this.#gestures.within(leave));
  }

  offer() {
    element("offer").hidden = false;
  }

  /** @param {string} text An exported save. */
  open(text) {
    this.#gestures.run(() => {
      const tab = window.open(location.href, namePrefix + new URLSearchParams({ text }));
      element("reason").dataset.say = tab ? "notKept" : "noTab";
      setLanguage(document.documentElement.lang);
      this.offer();
    });
  }
}
