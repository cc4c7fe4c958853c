// Plays RoboDash in a browser through real keys or a pad, for the tests and the docs' pictures.

/**
 * @typedef {import("./embedded_game.js").EmbeddedGame} EmbeddedGame
 * @typedef {import("./embedded_game.js").Status} Status
 * @typedef {"left" | "right" | "jump" | "dash" | "swap" | "leftArm" | "rightArm" | "pause"} Action
 */

/** @type {Record<Action, string>} */
const keys = {
  left: "KeyA",
  right: "KeyD",
  jump: "Space",
  dash: "KeyL",
  swap: "KeyE",
  leftArm: "KeyJ",
  rightArm: "KeyK",
  pause: "KeyP",
};

/** @type {Partial<Record<Action, number>>} In the standard layout. */
const buttons = { jump: 0, dash: 1, swap: 3, leftArm: 6, rightArm: 7, pause: 9 };

export class Hands {
  /** @type {Action[]} */
  #held = [];

  /**
   * @param {EmbeddedGame} game
   * @param {"keyboard" | "gamepad"} device
   */
  constructor(game, device) {
    this.game = game;
    this.device = device;
  }

  /**
   * Holds these, and lets go of everything else.
   * @param {Action[]} actions
   */
  async hold(...actions) {
    const before = this.#held;
    this.#held = actions;
    if (this.device === "gamepad") {
      const across = Number(actions.includes("right")) - Number(actions.includes("left"));
      const pressed = actions.filter((action) => action in buttons).map((action) => [buttons[action], 1]);
      return this.game.setPad(0, { axes: [across, 0, 0, 0], buttons: Object.fromEntries(pressed) });
    }
    for (const action of new Set([...before, ...actions])) {
      if (before.includes(action) !== actions.includes(action)) {
        await this.game.page.keyboard[actions.includes(action) ? "down" : "up"](keys[action]);
      }
    }
    return this.game.settle();
  }

  /** @param {Action} action */
  async tap(action) {
    await this.game.rest();
    await this.hold(action);
    await this.hold();
  }

  /**
   * Runs right, jumping and firing, which gets through the first section. It stops if the robot dies.
   * @param {(status: Status) => unknown} arrived
   */
  async charge(arrived) {
    /** @param {Status} status */
    const done = (status) => arrived(status) || !status.seats[0].alive;
    for (let status = await this.game.status(); !done(status);) {
      const { tick } = status;
      await this.hold("right", "leftArm", "rightArm", "jump");
      await this.game.until((now) => done(now) || now.tick > tick + 22);
      await this.hold("right", "leftArm", "rightArm");
      status = await this.game.until((now) => done(now) || now.tick > tick + 40);
    }
    await this.hold();
    return this.game.status();
  }

  /**
   * Steps to and fro until the robot stands at the part near this point.
   * @param {number} x In metres.
   */
  async standAtPart(x) {
    for (;;) {
      const { tick } = await this.game.status();
      const status = await this.game.until((now) => now.tick > tick + 8 && now.seats[0].grounded);
      const [{ offer, position }] = status.seats;
      if (offer !== "" && Math.abs(position[0] - x) < 1.6) {
        return status;
      }
      const way = position[0] < x ? "right" : "left";
      // A toppled block may be in the way.
      await this.hold(way, Math.abs(position[0] - x) > 4 ? "jump" : "leftArm");
      await this.hold();
    }
  }
}
