// tests/network/probe.cpp, on the desktop and in a browser.

import { resolve } from "node:path";
import { embed } from "./support.js";

const probe = resolve("build/dev/bin/network_probe");

export function startProbe(machine, servers, { secret = "a code", bytes = 100, env } = {}) {
  return machine.start(probe, ["--secret", secret, "--servers", servers.join(), "--bytes", `${bytes}`], env);
}

export const probePage = (servers, { bytes = 100 } = {}) => ({
  game: "network_probe",
  sites: "test_site",
  query: `${new URLSearchParams({ secret: "a code", bytes, ...(servers && { servers: servers.join() }) })}`,
});

export const embedProbe = (t, servers, options = {}) =>
  embed(t, { ...probePage(servers, options), ...options });

/** Whether that many peers are linked, and each has echoed that many datagrams. */
export function talksTo(count, echoes = 30) {
  return ({ peers = [] }) =>
    peers.filter((peer) => peer.state === "linked" && peer.echoed >= echoes).length === count;
}
