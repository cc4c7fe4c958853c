import { Inbox, State } from "./inbox.js";

const patienceMs = 5000;
const retryMs = 2000;

/** Fetches servers.txt, which lies beside the page so that a publisher can edit it in a finished game. */
export class ServerList {
  inbox = new Inbox();
  /** @type {number} Open once it has arrived, and closed if the site has none. */
  #state = State.connecting;

  /** @param {number} maxBytes */
  constructor(maxBytes) {
    this.#fetch(maxBytes);
  }

  /** @param {number} maxBytes */
  async #fetch(maxBytes) {
    while (this.#state === State.connecting) {
      try {
        const response = await fetch("servers.txt", {
          cache: "no-cache",
          signal: AbortSignal.timeout(patienceMs),
        });
        if (response.status < 500) {
          this.inbox.add(new Uint8Array(await response.arrayBuffer()).subarray(0, maxBytes));
          this.#state = response.ok ? State.open : State.closed;
        }
      } catch {
        // The player is offline, and may not stay so.
      }
      await new Promise((again) => setTimeout(again, retryMs));
    }
  }

  state() {
    return this.#state;
  }

  close() {
    this.#state = State.closed;
  }
}
