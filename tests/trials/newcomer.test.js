import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../tools/browser/embedded_game.js";
import { inRoot, makeRoot } from "./debian_root.js";

test("newcomer: in a new Debian, a clone of the last commit plays and passes its tests", (t) => {
  const root = makeRoot("newcomer", "git ca-certificates");
  execFileSync("git", ["clone", "--quiet", "--bare", ".", join(root, "srv/kiln.git")]);
  // It trusts the servers that this computer does, and gets Emscripten in the same way.
  cpSync("/usr/local/share/ca-certificates", join(root, "usr/local/share/ca-certificates"), {
    recursive: true,
  });
  if (existsSync(findProgram("micromamba"))) {
    cpSync(findProgram("micromamba"), join(root, "usr/local/bin/micromamba"), { dereference: true });
  }
  inRoot(root, "update-ca-certificates && git clone file:///srv/kiln.git /root/kiln");

  const timed = (command) => {
    const start = Date.now();
    const trust = "export {SSL_CERT_FILE,NODE_EXTRA_CA_CERTS}=/etc/ssl/certs/ca-certificates.crt";
    const output = inRoot(
      root,
      `${trust}; set -o pipefail; cd /root/kiln; ${command} 2>>/root/log | tee -a /root/log`,
    );
    t.diagnostic(`${command}: ${((Date.now() - start) / 60_000).toFixed(1)} minutes`);
    return output;
  };
  assert.equal(JSON.parse(timed("./kiln play --ticks 60 --size 320x180")).screen, "play");
  assert.match(timed("./kiln test"), /100% tests passed[^]* fail 0\n/);
});
