import { Inbox, State } from "./inbox.js";

/** What waits behind more than this would be stale on arrival. */
const maxUnsentBytes = 32_768;
/** Time for the last datagrams to leave. */
const lingerMs = 250;

/** The page's half of kiln::PeerConnection. */
export class PeerConnection {
  inbox = new Inbox();
  /** @type {RTCPeerConnection | undefined} */
  #connection;
  /** @type {RTCDataChannel | undefined} */
  #channel;
  #offering;
  #failed = false;
  #description = "";
  #candidates = "";

  /**
   * @param {RTCConfiguration} configuration
   * @param {boolean} offering
   * @param {number} maxBytes
   */
  constructor(configuration, offering, maxBytes) {
    this.#offering = offering;
    this.#orFail(async () => {
      this.#connection = new RTCPeerConnection(configuration);
      this.#connection.onicecandidate = ({ candidate }) => {
        this.#candidates += candidate?.candidate ? `a=${candidate.candidate}\n` : "";
      };
      this.#channel = this.#connection.createDataChannel("", {
        negotiated: true,
        id: 0,
        ordered: false,
        maxRetransmits: 0,
      });
      this.#channel.binaryType = "arraybuffer";
      this.#channel.onmessage = ({ data }) => {
        if (data instanceof ArrayBuffer && data.byteLength <= maxBytes) {
          this.inbox.add(new Uint8Array(data));
        }
      };
      if (offering) {
        await this.#describe(await this.#connection.createOffer());
      }
    });
  }

  /** @param {() => Promise<void>} work */
  #orFail(work) {
    work().catch((error) => {
      if (!this.#failed) {
        console.warn(`warning [network] ${error}`);
      }
      this.#failed = true;
    });
  }

  /** @param {RTCSessionDescriptionInit} description */
  async #describe(description) {
    await this.#connection?.setLocalDescription(description);
    this.#description = description.sdp ?? "";
  }

  state() {
    const channel = this.#channel?.readyState;
    if (channel === "open" || !this.inbox.empty) {
      return State.open;
    }
    // A connection that has "failed" is left to go on, since more candidates may yet arrive.
    return channel === "connecting" && !this.#failed ? State.connecting : State.closed;
  }

  /**
   * Writes the local description, with the candidates so far, into the program's memory.
   * @param {Uint8Array} memory
   * @param {number} at
   * @param {number} capacity
   * @returns {number} Its size.
   */
  describeInto(memory, at, capacity) {
    const text = this.#description + this.#candidates;
    return new TextEncoder().encodeInto(text, memory.subarray(at, at + capacity)).written;
  }

  /** @param {string} sdp */
  setRemoteDescription(sdp) {
    this.#orFail(async () => {
      await this.#connection?.setRemoteDescription({ type: this.#offering ? "answer" : "offer", sdp });
      if (this.#connection && !this.#offering) {
        await this.#describe(await this.#connection.createAnswer());
      }
    });
  }

  /** @param {string} candidate One that the browser cannot use does no harm. */
  addRemoteCandidate(candidate) {
    this.#connection?.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    try {
      if (this.#channel?.readyState === "open" && this.#channel.bufferedAmount < maxUnsentBytes) {
        this.#channel.send(bytes);
      }
    } catch {
      // It closed on another thread a moment ago, and a datagram may be lost.
    }
  }

  close() {
    this.#failed = true;
    setTimeout(() => this.#connection?.close(), lingerMs);
  }
}
