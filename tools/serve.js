// Serves the web builds to this computer only, with a tracker through which its tabs find each other.

import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { Tracker } from "./server/tracker.js";

const site = "build/web/site";
const usualPort = 8080;
const games = readdirSync(site).filter((name) => !name.includes("."));
const files = sirv(site, { dev: true });

const [requestedPort] = process.argv.slice(2);
if (requestedPort !== undefined && !(/^\d+$/.test(requestedPort) && Number(requestedPort) <= 65535)) {
  console.error(`kiln: '${requestedPort}' is not a port number.`);
  process.exit(2);
}

const server = createServer((request, response) => {
  const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
  const name = pathname.slice(1);
  // Without its last slash, a game's page would look for its files in the folder above.
  if ((name === "" && search !== "") || games.includes(name)) {
    response.writeHead(302, { location: `/${name || games[0]}/${search}` }).end();
  } else if (games.some((game) => name === `${game}/servers.txt`)) {
    response
      .writeHead(200, { "content-type": "text/plain" })
      .end(`ws://127.0.0.1:${request.socket.localPort}\n`);
  } else {
    files(request, response);
  }
});

new Tracker(server);

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const game of games) {
    console.log(`Play ${game} at http://127.0.0.1:${port}/${game}/`);
  }
  console.log(`The page for both is http://127.0.0.1:${port}/`);
  console.log("Press Ctrl+C to stop.");
});

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && requestedPort === undefined) {
    server.listen(0, "127.0.0.1");
  } else {
    console.error(`kiln: cannot serve: ${error.message}`);
    process.exit(1);
  }
});

server.listen(Number(requestedPort ?? usualPort), "127.0.0.1");
