// Serves a web build as itch.io does: under a numbered path, inside a frame on a tall page of another site.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} itch.io compresses these. */
const compressedTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".pck": "application/octet-stream",
};

/** @param {string} name Such as game.0123456789.wasm, which gives game.wasm. */
export function withoutRelease(name) {
  return name.replace(/\.[\da-f]{10}\./, ".");
}

/**
 * @param {string} frameAddress
 * @param {{width: number, height: number}} size
 */
function hostPage(frameAddress, { width, height }) {
  return `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 4000px">
    <button id="run">Run game</button>
    <script>
      run.onclick = () => {
        const frame = document.createElement("iframe");
        frame.src = ${JSON.stringify(frameAddress)};
        frame.allow = "autoplay; fullscreen *; gamepad";
        frame.scrolling = "no";
        frame.style = "display: block; border: 0; width: ${width}px; height: ${height}px";
        run.replaceWith(frame);
      };
    </script>`;
}

/**
 * @param {object} options
 * @param {string} options.game
 * @param {string} [options.sites] The folder that holds the game's, from build/web.
 * @param {string} options.query
 * @param {{width: number, height: number}} options.size
 * @param {(name: string, bytes: Buffer) => Buffer | null} [options.tamper] Changes a file, or withholds it.
 *   The name is without the release.
 */
export async function serveEmbedded({ game, sites = "site", query, size, tamper = (_name, bytes) => bytes }) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/") {
      response.writeHead(200, { "content-type": "text/html" });
      response.end(hostPage(`${folder()}index.html?${new URLSearchParams(query)}`, size));
      return;
    }
    const name = /^\/html\/\d+\/([\w.]+)$/.exec(pathname)?.[1] ?? "";
    const stored = name && (await readFile(resolve("build/web", sites, game, name)).catch(() => null));
    // No test may reach the public servers. This one is no tracker, so a game that asks it finds none.
    const served = stored && name === "servers.txt" ? Buffer.from(`ws://127.0.0.1:${port}`) : stored;
    const bytes = served && tamper(withoutRelease(name), served);
    if (!bytes) {
      response.writeHead(403).end();
    } else if (extname(name) in compressedTypes) {
      response.writeHead(200, { "content-type": compressedTypes[extname(name)], "content-encoding": "gzip" });
      response.end(gzipSync(bytes));
    } else {
      response.end(bytes);
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  let uploads = 1;
  const folder = () => `http://127.0.0.1:${port}/html/${uploads}/`;
  return {
    // To a browser, localhost and 127.0.0.1 are different sites.
    address: `http://localhost:${port}/`,
    get folder() {
      return folder();
    },
    /** @param {string} next The game's options from the next load on. */
    ask(next) {
      query = next;
    },
    /** @param {string} next The game to serve from now on, under a new path. */
    upload(next) {
      game = next;
      uploads++;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
