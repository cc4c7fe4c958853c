/** As kiln::ChannelState. */
export const State = Object.freeze({ connecting: 0, open: 1, closed: 2 });

const maxMessages = 128;

/** Messages that wait for the program. When it is full the oldest is dropped. */
export class Inbox {
  /** @type {Uint8Array[]} */
  #messages = [];

  get empty() {
    return this.#messages.length === 0;
  }

  /** @param {Uint8Array} message */
  add(message) {
    if (message.length > 0 && this.#messages.push(message) > maxMessages) {
      this.#messages.shift();
    }
  }

  /**
   * Moves the next message into the program's memory.
   * @param {Uint8Array} memory
   * @param {number} at
   * @param {number} capacity
   * @returns {number} Its size, or 0 when there is none.
   */
  takeInto(memory, at, capacity) {
    const message = this.#messages.shift()?.subarray(0, capacity);
    if (message) {
      memory.set(message, at);
    }
    return message?.length ?? 0;
  }
}
