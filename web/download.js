// Fetches the program and its assets, over a connection that may drop or stall.

const attempts = 3;
const stallMs = 8000;
const retryMs = 500;

export class LoadError extends Error {
  /**
   * @param {import("./cover.js").TextName} kind What the player is told.
   * @param {string} detail
   * @param {boolean} [lasting] Another attempt would meet the same.
   */
  constructor(kind, detail, lasting = false) {
    super(detail);
    this.kind = kind;
    this.lasting = lasting;
  }
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @param {(bytes: number) => void} arrived Called with the size of each piece.
 */
async function receive(address, options, arrived) {
  const response = await fetch(address, options);
  if (!response.ok || !response.body) {
    const detail = `${address} could not be downloaded: the server answered ${response.status}`;
    throw new LoadError("missing", detail, response.status < 500 && response.status !== 429);
  }
  const counter = new TransformStream({
    transform(piece, output) {
      arrived(piece.length);
      output.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * @param {{name: string, size: number}[]} files Content-Length is no guide to a size, since it is compressed.
 * @param {(share: number) => void} showProgress
 * @returns {Promise<ArrayBuffer[]>}
 */
export function download(files, showProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  // One clock for all, since a server may hold one file back while it sends another.
  let lastNews = 0;

  /**
   * @param {{name: string, size: number}} file
   * @param {number} attempt
   * @returns {Promise<ArrayBuffer>}
   */
  async function fetchWhole({ name, size }, attempt) {
    const stall = new AbortController();
    lastNews = performance.now();
    const watch = setInterval(() => performance.now() - lastNews > stallMs && stall.abort(), retryMs);
    let own = 0;
    try {
      // A new address gets past a cache that is still waiting for the old one.
      const [address, cache] = attempt === 1 ? [name] : [`${name}?attempt=${attempt}`, "reload"];
      const options = { signal: stall.signal, cache: /** @type {RequestCache} */ (cache) };
      const bytes = await receive(address, options, (count) => {
        lastNews = performance.now();
        own += count;
        showProgress((received += count) / total);
      });
      if (bytes.byteLength !== size) {
        throw new LoadError("damaged", `${name} is cut off or damaged: it has ${own} of ${size} bytes`);
      }
      return bytes;
    } catch (cause) {
      const error =
        cause instanceof LoadError
          ? cause
          : stall.signal.aborted
            ? new LoadError("stalled", `${name} stalled at ${own} of ${size} bytes`)
            : new LoadError("missing", `${name} could not be downloaded: ${describe(cause)}`);
      if (error.lasting || attempt === attempts) {
        throw error;
      }
      received -= own;
      await new Promise((done) => setTimeout(done, retryMs * attempt));
      return fetchWhole({ name, size }, attempt + 1);
    } finally {
      clearInterval(watch);
    }
  }

  return Promise.all(files.map((file) => fetchWhole(file, 1)));
}
