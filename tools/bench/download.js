// What a browser has to fetch.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In English, a page waits for none of these before it shows its title. */
const afterTheTitle = /^((later|de|es|fr)\.|worker\.js|manifest\.json|ticker_worker\.)|\.txt$/;

/**
 * Of a game's site, with its files gzipped one by one.
 * @param {string} site
 */
export function downloadSizes(site) {
  /** @param {string[]} names */
  const sizeOf = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  const names = readdirSync(site);
  return { beforeTitle: sizeOf(names.filter((name) => !afterTheTitle.test(name))), inAll: sizeOf(names) };
}
