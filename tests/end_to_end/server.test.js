// The defaults and limits of ./kiln server.

import { Internet } from "./internet.js";
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { test } from "node:test";
import { quotas, Tracker } from "../../tools/server/tracker.js";
import { poll } from "./browsers.js";
import { run, temporaryFolder } from "./support.js";
import { randomId, TrackerClient } from "./tracker_client.js";

async function openTracker(t) {
  const site = createServer();
  const tracker = new Tracker(site);
  await once(site.listen(0, "127.0.0.1"), "listening");
  const clients = [];
  const leave = () => clients.forEach((client) => client.socket.terminate());
  t.after(() => {
    leave();
    site.close();
  });
  const connect = async (topic) => {
    clients.push(await TrackerClient.connect(`ws://127.0.0.1:${site.address().port}`, topic));
    return clients.at(-1);
  };
  return { tracker, connect, leave };
}

test("the tracker drops a client that breaks a rule, and its room goes on", async (t) => {
  const { connect } = await openTracker(t);
  const topic = randomId();
  const host = await connect(topic);
  await host.announce();

  for (const changes of [
    { action: "scrape", info_hash: undefined },
    { offers: [null] },
    { offers: { length: 9 } },
    { answer: {} },
    { info_hash: "short" },
    { peer_id: host.id },
    { padding: "x".repeat(quotas.messageBytes) },
  ]) {
    assert.equal(await (await connect(topic)).announce("", changes), "closed", Object.keys(changes)[0]);
  }
  for (const text of ["null", "{", ""]) {
    const client = await connect(topic);
    client.socket.send(text);
    assert.equal(await client.next(), "closed");
  }
  const roamer = await connect(randomId());
  await roamer.announce();
  assert.equal(await roamer.announce("", { info_hash: topic }), "closed");

  const [heard] = await Promise.all([host.next(), (await connect(topic)).announce("hello")]);
  assert.equal(heard.offer.sdp, "hello");
});

test("the tracker limits rooms and chatter, and forgets a room that has emptied", async (t) => {
  const { tracker, connect, leave } = await openTracker(t);
  const topic = randomId();
  const answers = [];
  for (let count = 0; count <= quotas.socketsPerRoom; count++) {
    answers.push(await (await connect(topic)).announce("", { offers: [] }));
  }
  assert.equal(answers.indexOf("closed"), quotas.socketsPerRoom);

  const chatty = await connect(randomId());
  let answered = 0;
  while ((await chatty.announce("")) !== "closed") {
    answered++;
  }
  assert.equal(answered, quotas.messagesPerMinute);

  assert.ok(tracker.roomCount > 0);
  leave();
  await poll(() => tracker.roomCount === 0);
});

test("the relay wants its password, and refuses private and loopback peers", async (t) => {
  const internet = await Internet.open(t);
  const { machine, turn } = await internet.server();
  machine.shell(
    "ip address add 10.0.0.1 dev lo; ip address add 172.16.0.1 dev lo; ip address add 192.168.0.1 dev lo",
  );
  const [player, friend] = [await internet.machine(), await internet.machine()];
  const relayTo = async (peer, password = /:(\w+)@/.exec(turn)[1]) => {
    const client = player.start(
      "turnutils_uclient",
      `-v -c -n 1 -u kiln -w ${password} -e ${peer} ${machine.address}`,
    );
    return (await client.line(/error \d+|Cannot complete Allocation|Total connect time/))[0];
  };
  assert.deepEqual(
    await Promise.all([
      relayTo(friend.address),
      relayTo(friend.address, "wrong"),
      ...["127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.0.1"].map((peer) => relayTo(peer)),
    ]),
    ["Total connect time", "Cannot complete Allocation", ...Array(4).fill("error 403")],
  );
});

test("with no host named it listens on loopback only, keeps its password, and leaves nothing running", async (t) => {
  const machine = await (await Internet.open(t)).machine();
  const env = { XDG_DATA_HOME: temporaryFolder(t) };
  const listening = () => new Set(machine.shell("ss -Hlntu").match(/\S+:\d+/g));
  const lines = new Set();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    const server = machine.startUnprivileged(resolve("kiln"), ["server"], env);
    lines.add((await server.line(/^ws:\/\/127\.0\.0\.1:8000,.*/))[0]);
    assert.deepEqual(listening(), new Set(["127.0.0.1:8000", "127.0.0.1:3478"]));
    await server.stop(signal);
    await poll(() => listening().size === 0);
  }
  assert.equal(lines.size, 1);

  for (const [flags, message] of [
    ["--port 0x10", /not a port/],
    ["--cert a.pem --key b.pem", /a\.pem/],
    ["--fast", /--fast/],
  ]) {
    const { status, stderr } = run(`server ${flags}`, { program: resolve("kiln"), env });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
