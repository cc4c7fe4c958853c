// bittorrent-tracker, over WebSockets only, behind the checks and quotas that a public site needs.

import { EventEmitter } from "node:events";
import Server from "bittorrent-tracker/server";

export const quotas = Object.freeze({
  sockets: 16_000,
  /** A whole school or mobile network may share one. A proxy on this computer has no limit. */
  socketsPerAddress: 1500,
  socketsPerRoom: 32,
  messageBytes: 65_536,
  /** For each socket. Games announce themselves twice a minute. */
  messagesPerMinute: 600,
  bytesPerMinute: 4_000_000,
  unreadBytes: 250_000,
  silentMinutes: 2,
});

/** @param {unknown} value */
const isId = (value) => typeof value === "string" && /^[\0-\xff]{20}$/.test(value);
/** @param {any} value */
const isDescription = (value) => typeof value?.sdp === "string" && typeof value.type === "string";
/** @param {any} value */
const isOffer = (value) => isId(value?.offer_id) && isDescription(value.offer);
/** @param {{type: string, sdp: string}} description */
const copyOf = ({ type, sdp }) => ({ type, sdp });

/**
 * Only the members that the tracker needs, or nothing. It would crash on some of what is refused here, and a
 * "scrape" would list every room.
 * @param {string} text
 */
function readAnnouncement(text) {
  let message;
  try {
    message = JSON.parse(text);
  } catch {
    return null;
  }
  const { action, info_hash, peer_id, offers = [], answer, offer_id, to_peer_id } = message ?? {};
  const goodOffers = Array.isArray(offers) && offers.every(isOffer);
  const goodAnswer = !answer || (isDescription(answer) && isId(offer_id) && isId(to_peer_id));
  if (action !== "announce" || !isId(info_hash) || !isId(peer_id) || !goodOffers || !goodAnswer) {
    return null;
  }
  return {
    action,
    info_hash,
    peer_id,
    offers: offers.map((one) => ({ offer_id: one.offer_id, offer: copyOf(one.offer) })),
    ...(answer && { answer: copyOf(answer), offer_id, to_peer_id }),
  };
}

export class Tracker {
  #server = new Server({
    udp: false,
    http: false,
    stats: false,
    ws: { noServer: true, maxPayload: quotas.messageBytes },
    peersCacheLength: 2 * quotas.socketsPerRoom,
  });
  /** @type {Map<string, Set<string>>} The peers under each topic. */
  #rooms = new Map();
  /** @type {Map<string, number>} */
  #socketsByAddress = new Map();

  /** @param {import("node:http").Server} site Its WebSockets become the tracker's. */
  constructor(site) {
    site.maxConnections = quotas.sockets;
    site.on("connection", (socket) => this.#count(socket));
    site.on("upgrade", (request, socket, head) =>
      this.#server.ws.handleUpgrade(request, socket, head, (upgraded) => this.#serve(upgraded)),
    );
  }

  get roomCount() {
    return Object.keys(this.#server.torrents).length;
  }

  /** @param {import("node:net").Socket} socket */
  #count(socket) {
    const address = socket.remoteAddress ?? "";
    /** @param {number} change */
    const add = (change) => {
      const count = (this.#socketsByAddress.get(address) ?? 0) + change;
      this.#socketsByAddress.set(address, count);
      if (count === 0) {
        this.#socketsByAddress.delete(address);
      }
      return count;
    };
    socket.on("close", () => add(-1));
    if (add(1) > quotas.socketsPerAddress && !/^(::1|(::ffff:)?127\..*)$/.test(address)) {
      socket.destroy();
    }
  }

  /** @param {import("bittorrent-tracker/server").WebSocket} socket */
  #serve(socket) {
    // What the tracker takes for the socket. It hears only what has passed the checks.
    const checked = Object.assign(new EventEmitter(), {
      /** @type {(text: string, done: () => void) => void} */
      send: (text, done) =>
        socket.bufferedAmount > quotas.unreadBytes ? socket.terminate() : socket.send(text, done),
    });
    this.#server.onWebSocketConnection(checked);

    /** @type {{topic: string, peer: string} | undefined} A socket is one peer in one room. */
    let member;
    let [messages, bytes, silentMinutes] = [0, 0, 0];
    const minutes = setInterval(() => {
      [messages, bytes, silentMinutes] = [0, 0, messages === 0 ? silentMinutes + 1 : 0];
      if (silentMinutes >= quotas.silentMinutes) {
        socket.terminate();
      }
    }, 60_000);

    socket.on("message", (/** @type {Buffer} */ data) => {
      const allowed =
        ++messages <= quotas.messagesPerMinute && (bytes += data.length) <= quotas.bytesPerMinute;
      const message = allowed ? readAnnouncement(data.toString()) : null;
      if (message && !member) {
        member = this.#enter(message.info_hash, message.peer_id);
      }
      if (message && message.info_hash === member?.topic && message.peer_id === member?.peer) {
        checked.emit("message", JSON.stringify(message));
      } else {
        socket.terminate();
      }
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearInterval(minutes);
      // The tracker finishes with a message only after some ticks.
      setImmediate(() => {
        checked.emit("close");
        if (member) {
          this.#leave(member.topic, member.peer);
        }
      });
    });
  }

  /**
   * @param {string} topic
   * @param {string} peer
   */
  #enter(topic, peer) {
    const room = this.#rooms.get(topic) ?? new Set();
    if (room.size >= quotas.socketsPerRoom || room.has(peer)) {
      return undefined;
    }
    this.#rooms.set(topic, room.add(peer));
    return { topic, peer };
  }

  /**
   * @param {string} topic
   * @param {string} peer
   */
  #leave(topic, peer) {
    const room = this.#rooms.get(topic);
    room?.delete(peer);
    if (room?.size === 0) {
      this.#rooms.delete(topic);
      // The tracker itself never forgets a room.
      delete this.#server.torrents[Buffer.from(topic, "latin1").toString("hex")];
    }
  }
}
