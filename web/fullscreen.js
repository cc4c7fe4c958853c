// Fullscreen, and the page's button for it.

export class Fullscreen {
  /** A phone may have none, and a host page may forbid it. */
  possible = Boolean(document.fullscreenEnabled);
  #button;
  #waiting = false;

  /** @param {HTMLElement} button */
  constructor(button) {
    this.#button = button;
    // The game keeps the focus, and so does not pause.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => this.want(!this.active()));
    for (const name of ["keydown", "pointerup"]) {
      window.addEventListener(name, () => this.#waiting && this.want(true));
    }
  }

  active() {
    return Boolean(document.fullscreenElement);
  }

  /**
   * A browser allows it only in answer to a click or a key, so it may have to wait for one.
   * @param {boolean} wanted
   */
  want(wanted) {
    this.#waiting = false;
    if (wanted && this.possible) {
      this.#waiting = navigator.userActivation?.isActive === false;
      if (!this.#waiting) {
        document.documentElement.requestFullscreen().catch(() => {});
      }
    } else if (this.active()) {
      document.exitFullscreen().catch(() => {});
    }
  }

  /** @param {boolean} hidden */
  hideButton(hidden) {
    if (this.#button.hidden !== (hidden || !this.possible)) {
      this.#button.hidden = !this.#button.hidden;
    }
  }
}
