// A client of a WebTorrent tracker that announces as the games do.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";

export const randomId = () => randomBytes(15).toString("base64url");

export class TrackerClient {
  static async connect(address, topic) {
    const client = new TrackerClient(new WebSocket(address), topic);
    await once(client.socket, "open");
    return client;
  }

  constructor(socket, topic) {
    Object.assign(this, { socket, topic, id: randomId() });
    this.closed = new Promise((done) => socket.on("close", () => done("closed")).on("error", () => {}));
  }

  /** The next message, or "closed". */
  next() {
    return Promise.race([
      new Promise((done) => this.socket.once("message", (data) => done(JSON.parse(data)))),
      this.closed,
    ]);
  }

  /** Returns the tracker's answer. A game's greeting is this long. */
  announce(sdp = "x".repeat(232), changes = {}) {
    const offers = Array.from({ length: 8 }, () => ({ offer_id: randomId(), offer: { type: "offer", sdp } }));
    const message = {
      action: "announce",
      info_hash: this.topic,
      peer_id: this.id,
      left: 1,
      numwant: 8,
      offers,
    };
    this.socket.send(JSON.stringify({ ...message, ...changes }));
    return this.next();
  }
}
