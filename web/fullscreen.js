// Fullscreen, and the page's button for it.

export class Fullscreen {
  /** A phone may have none, and a host page may forbid it. */
  possible = Boolean(document.fullscreenEnabled);
  #button;
  #waiting = false;

  /**
   * @param {HTMLElement} button
   * @param {HTMLCanvasElement} canvas
   */
  constructor(button, canvas) {
    this.#button = button;
    // The game keeps the focus, and so does not pause.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => this.want(!this.active()));
    for (const name of ["keydown", "pointerup"]) {
      window.addEventListener(name, () => this.#waiting && this.want(true));
    }
    // The host's own button takes the focus, and all that this frame sees of it is a leap in its size.
    // The screen's size is no guide, since zoom and notches change what is left of it.
    let area = window.innerWidth * window.innerHeight;
    window.addEventListener("resize", () => {
      const before = area;
      area = window.innerWidth * window.innerHeight;
      if (this.active() || area > before * 1.2) {
        canvas.focus();
      }
    });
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
