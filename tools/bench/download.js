// What a browser has to fetch.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** A page asks for none of these until it has shown its title. */
const afterTheTitle = /^(later\.|worker\.js|manifest\.json|ticker_worker\.)|\.txt$/;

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
