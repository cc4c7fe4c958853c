// The flags for coturn, as a STUN server and a relay that can carry a game and little else.

/** A relay that reached these would be a way into the site's own network. */
const privateRanges = [
  "0.0.0.0-0.255.255.255",
  "10.0.0.0-10.255.255.255",
  "100.64.0.0-100.127.255.255",
  "127.0.0.0-127.255.255.255",
  "169.254.0.0-169.254.255.255",
  "172.16.0.0-172.31.255.255",
  "192.0.0.0-192.0.0.255",
  "192.168.0.0-192.168.255.255",
  "198.18.0.0-198.19.255.255",
  "224.0.0.0-255.255.255.255",
  // Every IPv6 address outside 2000::/3, and those within it that wrap an IPv4 one.
  "::1-1fff:ffff:ffff:ffff:ffff:ffff:ffff:ffff",
  "2001::-2001:0:ffff:ffff:ffff:ffff:ffff:ffff",
  "2002::-2002:ffff:ffff:ffff:ffff:ffff:ffff:ffff",
  "4000::-ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff",
];

export const relayPorts = { lowest: 49_152, highest: 65_535 };
export const relayUser = "kiln";

const allocations = 4000;
/** Twice what the games allow themselves on a link. */
const bytesPerSecondEach = 256_000;

/**
 * @param {object} options
 * @param {boolean} options.isPublic Or else it listens on loopback only.
 * @param {string} [options.publicIp] For a computer that does not itself have its public address.
 * @param {number} options.port
 * @param {string} options.password
 */
export function relayFlags({ isPublic, publicIp, port, password }) {
  return [
    "-n",
    `--listening-port=${port}`,
    `--min-port=${relayPorts.lowest}`,
    `--max-port=${relayPorts.highest}`,
    ...(isPublic ? [] : ["--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1"]),
    ...(publicIp ? [`--external-ip=${publicIp}`] : []),
    ...(process.getuid?.() === 0 ? ["--proc-user=nobody"] : []),
    "--lt-cred-mech",
    "--realm=kiln",
    `--user=${relayUser}:${password}`,
    "--userdb=:memory:",
    `--total-quota=${allocations}`,
    `--max-bps=${bytesPerSecondEach}`,
    "--max-allocate-lifetime=600",
    ...privateRanges.map((range) => `--denied-peer-ip=${range}`),
    "--no-multicast-peers",
    "--no-tcp-relay",
    "--no-tls",
    "--no-dtls",
    "--no-cli",
    // These keep its answers small, so that it is of no use for flooding a third party.
    "--no-rfc5780",
    "--no-stun-backward-compatibility",
    "--no-software-attribute",
    "--pidfile=/dev/null",
    "--log-file=stdout",
  ];
}
