// Writes each game's iframe snippet, with the address at which this page is served.

for (const snippet of document.querySelectorAll("code")) {
  const address = new URL(snippet.dataset.game ?? "", location.href);
  snippet.textContent = `<iframe src="${address}" width="960" height="540" allow="autoplay; fullscreen; gamepad"></iframe>`;
}
