import { Inbox, State } from "./inbox.js";

const maxUnsentBytes = 1_000_000;

/** The page's half of kiln::WebSocket. */
export class Socket {
  inbox = new Inbox();
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} address
   * @param {number} maxBytes
   */
  constructor(address, maxBytes) {
    try {
      this.#socket = new WebSocket(address);
    } catch (error) {
      // As for ws:// on a page that is served over HTTPS.
      console.warn(`warning [network] ${address}: ${error}`);
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      const bytes = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
      if (bytes.length > maxBytes) {
        this.close();
      } else {
        this.inbox.add(bytes);
      }
    };
  }

  state() {
    const state = this.#socket?.readyState;
    return state === WebSocket.CONNECTING
      ? State.connecting
      : state === WebSocket.OPEN
        ? State.open
        : State.closed;
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN && this.#socket.bufferedAmount < maxUnsentBytes) {
      this.#socket.send(text);
    }
  }

  close() {
    this.#socket?.close();
  }
}
