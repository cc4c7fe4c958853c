// Makes a game that is served on its own installable, and playable with no network.

/** An embedded game leaves no trace: on itch.io all games share one origin, and each upload has a new path. */
export function keepForOffline() {
  if (window.top !== window) {
    return;
  }
  const link = Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" });
  document.head.append(link);

  // Each release registers a worker under a new address, which is what makes the browser replace the old one.
  const { release = "", files = "" } = document.documentElement.dataset;
  navigator.serviceWorker
    ?.register(`worker.js?${new URLSearchParams({ release, files })}`)
    .catch((error) => console.warn(`The game will not work offline: ${error}`));
}
