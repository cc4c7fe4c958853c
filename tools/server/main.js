// ./kiln server: a tracker and a relay for a site of one's own.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect, isIP } from "node:net";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { relayFlags, relayPorts, relayUser } from "./relay.js";
import { Tracker } from "./tracker.js";

const usage = `Usage: ./kiln server [HOST] [FLAGS]

  HOST                    The name or address by which players reach this computer.
                          Without one, only this computer can reach the servers
  --cert FILE --key FILE  For wss://, which a page on HTTPS needs
  --port N                The tracker's; 8000 unless told
  --relay-port N          3478 unless told
  --public-ip ADDRESS     Where this computer does not itself have it, as in most clouds`;

/** @type {(message: string) => never} */
const refuse = (message) => {
  console.error(`kiln: ${message}`);
  process.exit(2);
};

/** @param {string} text */
function readPort(text) {
  return /^[1-9]\d*$/.test(text) && Number(text) <= 65_535
    ? Number(text)
    : refuse(`'${text}' is not a port number.`);
}

function readOptions() {
  const text = /** @type {const} */ ({ type: "string" });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      cert: text,
      key: text,
      port: text,
      "relay-port": text,
      "public-ip": text,
      help: { type: "boolean" },
    },
  });
  const [host, publicIp] = [positionals[0], values["public-ip"]];
  if (values.help) {
    console.log(usage);
    process.exit(0);
  }
  if (positionals.length > 1 || (host !== undefined && !isIP(host) && !/^[\w.-]+$/.test(host))) {
    refuse(`'${positionals.join(" ")}' is not a host's name or address.`);
  }
  if (publicIp !== undefined && !isIP(publicIp)) {
    refuse(`'${publicIp}' is not an IP address.`);
  }
  if (!values.cert !== !values.key) {
    refuse("--cert and --key go together.");
  }
  return {
    isPublic: host !== undefined,
    host: isIP(host ?? "") === 6 ? `[${host}]` : (host ?? "127.0.0.1"),
    publicIp,
    tls:
      values.cert && values.key ? { cert: readFileSync(values.cert), key: readFileSync(values.key) } : null,
    port: readPort(values.port ?? "8000"),
    relayPort: readPort(values["relay-port"] ?? "3478"),
  };
}

/** It is kept, since published games carry it. */
function relayPassword() {
  const file = join(
    process.env.XDG_DATA_HOME || join(homedir(), ".local/share"),
    "kiln-server/relay_password",
  );
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, randomBytes(12).toString("hex"), { mode: 0o600 });
  }
  const password = readFileSync(file, "utf8").trim();
  return /^\w+$/.test(password) ? password : refuse(`${file} must hold only letters and digits.`);
}

/** @param {number} port coturn would share one that is taken, or wait for it. */
async function checkUnused(port) {
  const socket = createSocket("udp4").bind(port, "127.0.0.1");
  await once(socket, "listening");
  await once(socket.close(), "close");
}

/** @param {number} port */
async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

/** @param {Parameters<typeof relayFlags>[0]} options */
async function startRelay(options) {
  await checkUnused(options.port);
  const relay = spawn("turnserver", relayFlags(options), { stdio: ["ignore", "pipe", "inherit"] });
  let log = "";
  relay.stdout.on("data", (text) => (log = (log + text).slice(-2000)));
  relay.on("exit", () => refuse(`coturn has stopped. Its last words:\n${log}`));
  process.on("exit", () => relay.kill("SIGKILL"));
  await once(relay, "spawn");
  while (!(await isListening(options.port))) {
    await sleep(50);
  }
}

async function main() {
  const { isPublic, host, publicIp, tls, port, relayPort } = readOptions();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => process.exit(0));
  }

  const site = tls ? https.createServer(tls) : http.createServer();
  site.on("request", (_request, response) => response.writeHead(426, { connection: "close" }).end());
  new Tracker(site);
  await once(site.listen(port, isPublic ? undefined : "127.0.0.1"), "listening");

  const password = relayPassword();
  await startRelay({ isPublic, publicIp, port: relayPort, password });

  const relay = `turn:${relayUser}:${password}@${host}:${relayPort}`;
  console.log("Put this line in servers.txt, or after --servers:");
  console.log(
    `${tls ? "wss" : "ws"}://${host}:${port},stun:${host}:${relayPort},${relay},${relay}?transport=tcp`,
  );
  console.log(
    isPublic
      ? `Open TCP ${port}, TCP and UDP ${relayPort}, and UDP ${relayPorts.lowest} to ${relayPorts.highest}.`
      : "Only this computer can reach them. For other players, name it: ./kiln server HOST",
  );
  console.log("Press Ctrl+C to stop.");
}

main().catch((error) => refuse(`cannot serve: ${error.message}`));
