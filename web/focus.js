// A game in a frame leaves the focus, the wheel and swipes to the page around it until the player chooses it.

/** itch.io serves from such a path, and makes the frame when the player presses its Run button. */
const madeOnRequest = /^\/html\/\d+/.test(location.pathname);

export class Focus {
  #canvas;
  #chosen = false;
  #inView = false;
  #wanted = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    if (window.top === window || document.hasFocus()) {
      this.take();
    }
    window.addEventListener("focus", () => this.take());
    // A finger that goes on to scroll is cancelled, and never comes up.
    canvas.addEventListener("pointerdown", (event) => event.pointerType !== "touch" && this.take());
    canvas.addEventListener("pointerup", () => this.take());

    // The game cancels each of these that reaches it.
    const early = { capture: true, passive: true };
    window.addEventListener("wheel", (event) => document.hasFocus() || event.stopPropagation(), early);
    for (const name of ["touchstart", "touchmove"]) {
      window.addEventListener(name, (event) => this.#chosen || event.stopPropagation(), early);
    }

    // Only while it stays where it first appeared: scrolling to it later is no choice.
    const observer = new IntersectionObserver(
      (entries) => {
        this.#inView = entries.every(({ intersectionRatio }) => intersectionRatio >= 0.5);
        if (!this.#inView) {
          observer.disconnect();
        }
        this.#offer();
      },
      { threshold: 0.5 },
    );
    observer.observe(canvas);

    // The host's fullscreen button takes the focus, and all that this frame sees of it is a leap in its size.
    // The screen's size is only a rough guide, since zoom and notches change what is left of it.
    let area = window.innerWidth * window.innerHeight;
    window.addEventListener("resize", () => {
      const before = area;
      area = window.innerWidth * window.innerHeight;
      const fillsScreen = area > screen.width * screen.height * 0.9;
      if (document.fullscreenElement || (area > before * 1.2 && (this.#chosen || fillsScreen))) {
        this.take();
      }
    });
  }

  /** The game is ready for keys. */
  started() {
    this.#wanted = true;
    this.#offer();
  }

  take() {
    this.#chosen = true;
    this.#canvas.classList.add("chosen");
    this.#canvas.focus({ preventScroll: true });
  }

  #offer() {
    if (this.#wanted && (document.hasFocus() || (madeOnRequest && this.#inView))) {
      this.#wanted = false;
      this.take();
    }
  }
}
