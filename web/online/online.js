// What platform/web_network reaches in the page. Only a game that goes online carries this folder, and nothing
// here touches the network until it is asked to.

import { PeerConnection } from "./peer_connection.js";
import { ServerList } from "./server_list.js";
import { Socket } from "./socket.js";
import { Ticker } from "./ticker.js";

/** @type {Map<number, {close(): void}>} The program knows each by its number. */
const channels = new Map();
let lastId = 0;

/** @param {{close(): void}} channel */
function add(channel) {
  channels.set(++lastId, channel);
  return lastId;
}

const kilnOnline = {
  hasWebRtc() {
    try {
      new RTCPeerConnection().close();
      return true;
    } catch {
      return false;
    }
  },

  /** @type {(maxBytes: number) => number} */
  fetchServerList: (maxBytes) => add(new ServerList(maxBytes)),
  /** @type {(address: string, maxBytes: number) => number} */
  openSocket: (address, maxBytes) => add(new Socket(address, maxBytes)),
  /** @type {(configuration: RTCConfiguration, offering: boolean, maxBytes: number) => number} */
  connect: (configuration, offering, maxBytes) => add(new PeerConnection(configuration, offering, maxBytes)),
  /** @type {(tick: () => void) => number} */
  startTicker: (tick) => add(new Ticker(tick)),

  /** @param {number} id */
  channel: (id) => channels.get(id),
  /** @param {number} id */
  close(id) {
    channels.get(id)?.close();
    channels.delete(id);
  },
};

Object.assign(window, { kilnOnline });
