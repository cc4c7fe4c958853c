// Minimal Debian roots under build/. Making and entering one needs root.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

export function makeRoot(name, packages) {
  const root = resolve("build/roots", name);
  rmSync(root, { recursive: true, force: true });
  const mirror = process.env.KILN_MIRROR;
  execFileSync("debootstrap", ["--variant=minbase", "bookworm", root, mirror], { stdio: "pipe" });
  inRoot(root, `apt-get install -y --no-install-recommends ${packages}`);
  return root;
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
