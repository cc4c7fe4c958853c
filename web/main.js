// Loads the game and starts it with the URL's parameters as its arguments.

import { exposeControls } from "./controls.js";
import { keepForOffline } from "./offline.js";
import { Page } from "./page.js";

/**
 * @param {string} name
 * @param {(bytes: number) => void} arrived Called with the size of each piece.
 * @returns {Promise<ArrayBuffer>}
 */
async function download(name, arrived) {
  try {
    const response = await fetch(name);
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status}`);
    }
    const counter = new TransformStream({
      transform(piece, output) {
        arrived(piece.length);
        output.enqueue(piece);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw new Error(`${name} could not be downloaded: ${describe(error)}`, { cause: error });
  }
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} line One line of the game's log, which begins with its level. */
function log(line) {
  if (line.startsWith("error")) {
    console.error(line);
  } else if (line.startsWith("warning")) {
    console.warn(line);
  } else {
    console.log(line);
  }
}

/** @param {Page} page */
async function start(page) {
  if (!window.createGame) {
    throw new Error("game.js could not be downloaded");
  }
  // The build writes the size into the page, since Content-Length is that of the compressed file.
  const total = Number(document.documentElement.dataset.bytes);
  let received = 0;
  const count = (/** @type {number} */ bytes) => page.showProgress((received += bytes) / total);
  const [program, assets] = await Promise.all([download("game.wasm", count), download("game.pck", count)]);
  const compiled = await WebAssembly.compile(program).catch((error) => {
    throw new Error(`game.wasm is cut off or damaged: ${describe(error)}`);
  });
  return window.createGame({
    page,
    canvas: page.canvas,
    arguments: [...new URLSearchParams(location.search)].map(([name, value]) => `${name}=${value}`),
    printErr: log,
    getPreloadedPackage(_name, size) {
      if (assets.byteLength !== size) {
        throw new Error(`game.pck is cut off or damaged: it has ${assets.byteLength} of ${size} bytes`);
      }
      return assets;
    },
    instantiateWasm(imports, ready) {
      WebAssembly.instantiate(compiled, imports).then(ready, fail);
      return {};
    },
    onAbort: (reason) => page.showMessage(`The game has stopped: ${describe(reason)}`, true),
  });
}

/** @param {unknown} error */
function fail(error) {
  page.showMessage(`The game could not start. ${describe(error)}. Reload the page to try again.`, true);
}

const page = new Page();
const connect = exposeControls(page);
start(page).then(connect).then(keepForOffline, fail);
