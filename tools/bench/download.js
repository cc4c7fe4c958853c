// What a browser has to fetch.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * Every file of a game's site, gzipped one by one.
 * @param {string} game
 */
export function gzippedSize(game) {
  const site = `build/web/site/${game}`;
  return readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
}
