/** The package has no types of its own. This is what tracker.js uses of it. */
declare module "bittorrent-tracker/server" {
  import { EventEmitter } from "node:events";
  import { IncomingMessage } from "node:http";
  import { Duplex } from "node:stream";

  export interface WebSocket extends EventEmitter {
    bufferedAmount: number;
    send(text: string, done: (error?: Error) => void): void;
    terminate(): void;
  }

  export default class Server extends EventEmitter {
    constructor(options: object);
    /** By topic, in hexadecimal. */
    torrents: Record<string, unknown>;
    ws: {
      handleUpgrade(
        request: IncomingMessage,
        socket: Duplex,
        head: Buffer,
        done: (socket: WebSocket) => void,
      ): void;
    };
    onWebSocketConnection(socket: EventEmitter): void;
  }
}
