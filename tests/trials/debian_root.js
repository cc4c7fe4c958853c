// Minimal Debian roots under build/. Making and entering one needs root.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const mirror = process.env.KILN_MIRROR?.replace(/\/$/, "");
const rootCalled = (name) => resolve("build/roots", name);

export function makeRoot(name, packages, suite = "bookworm") {
  const root = rootCalled(name);
  rmSync(root, { recursive: true, force: true });
  execFileSync("debootstrap", ["--variant=minbase", suite, root, mirror], { stdio: "pipe" });
  inRoot(root, `apt-get install -y --no-install-recommends ${packages}`);
  return root;
}

/** A root that later runs go on with. Its /root/kiln is the working tree, where only changed files are new. */
export function rootWithCheckout(suite) {
  const root = existsSync(join(rootCalled(suite), "root/files"))
    ? rootCalled(suite)
    : makeRoot(suite, "", suite);
  const list = join(root, "root/files");
  const copyOf = (file) => join(root, "root/kiln", file);
  const files = execFileSync("git", ["ls-files", "-z"], { encoding: "utf8" }).split("\0").filter(existsSync);
  for (const file of existsSync(list) ? readFileSync(list, "utf8").split("\n") : []) {
    if (!files.includes(file)) {
      rmSync(copyOf(file), { force: true });
    }
  }
  for (const file of files) {
    if (!existsSync(copyOf(file)) || !readFileSync(copyOf(file)).equals(readFileSync(file))) {
      cpSync(file, copyOf(file));
    }
  }
  writeFileSync(list, files.join("\n"));
  return root;
}

/** It is valid if the mirror has it and it has not expired, as apt demands. */
function indexOf(suite) {
  const { stdout } = spawnSync("wget", ["-qO-", `${mirror}/dists/${suite}/Release`], { encoding: "utf8" });
  const field = (name) => new RegExp(`^${name}: (.+)`, "m").exec(stdout)?.[1];
  const expiry = field("Valid-Until");
  return { name: field("Codename"), expiry, valid: stdout !== "" && !(Date.parse(expiry) < Date.now()) };
}

/** The root of the newest suite that the mirror offers, with its backports if it has any. */
export function newestRoot(report) {
  for (const suite of ["unstable", "testing", "stable"]) {
    const { name, expiry, valid } = indexOf(suite);
    if (!valid) {
      report(`Not run on ${suite}: the mirror's index is missing or expired (${expiry})`);
      continue;
    }
    const root = rootWithCheckout(name);
    const release = indexOf(`${name}-backports`).valid ? `${name}-backports` : name;
    if (release !== name) {
      writeFileSync(join(root, "etc/apt/sources.list.d/backports.list"), `deb ${mirror} ${release} main\n`);
    }
    inRoot(root, "apt-get update");
    return { root, install: `apt-get install -y --no-install-recommends -t ${release}` };
  }
  throw new Error(`${mirror} has no index that apt would accept.`);
}

/** Runs a script there and returns its output. The mounts end with it, so the folder is safe to delete. */
export function inRoot(root, script) {
  const enter = `mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && exec chroot "$1" bash -ec "$2"`;
  const env = { PATH: "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", HOME: "/root", LANG: "C.UTF-8" };
  return execFileSync("unshare", ["--mount", "--pid", "--fork", "sh", "-c", enter, "sh", root, script], {
    env: { ...env, DEBIAN_FRONTEND: "noninteractive" },
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1e8,
  });
}
