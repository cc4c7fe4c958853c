// A static host for RoboDash that can be made to misbehave.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { withoutRelease } from "../../tools/browser/embed_server.js";

export const siteFolder = "build/web/site/robodash";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * `site.meddle` is given each answer, as `{name, status, headers, body}`, to change. Its name is without the release.
 * If it sets `stallAt`, only that share of the body is ever sent; at 0, not even the headers are.
 */
export async function serveSite(t) {
  const site = { address: "", meddle: () => {} };
  const server = createServer((request, response) => {
    const file = new URL(request.url, site.address).pathname.slice(1) || "index.html";
    const headers = { "content-type": types[extname(file)] ?? "application/octet-stream" };
    const answer = { name: withoutRelease(file), status: 200, headers, body: Buffer.from("") };
    try {
      answer.body = readFileSync(`${siteFolder}/${file}`);
    } catch {
      answer.status = 404;
    }
    site.meddle(answer);
    if (answer.stallAt === undefined) {
      response.writeHead(answer.status, headers).end(answer.body);
    } else if (answer.stallAt > 0) {
      response
        .writeHead(answer.status, headers)
        .write(answer.body.subarray(0, answer.body.length * answer.stallAt));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}/`;
  site.hangUp = () => server.closeAllConnections();
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return site;
}
