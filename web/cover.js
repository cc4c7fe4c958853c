// The loading screen, and all that the page itself says. It imports nothing, so that index.html can hold a
// copy for watchdog.js.

const languages = ["en", "de", "es", "fr"];

/** In the order of `languages`. */
const texts = {
  fullscreen: ["Fullscreen", "Vollbild", "Pantalla completa", "Plein écran"],
  loading: ["Loading", "Lädt", "Cargando", "Chargement"],
  notKept: [
    "This browser will not keep your progress here.",
    "Dieser Browser behält deinen Fortschritt hier nicht.",
    "Este navegador no guardará aquí tu progreso.",
    "Ce navigateur ne gardera pas ta progression ici.",
  ],
  ownTab: [
    "Continue in a new tab",
    "In neuem Tab weiter",
    "Seguir en otra pestaña",
    "Continuer dans un onglet",
  ],
  noTab: [
    "The new tab was blocked. To keep your progress, export it in the settings.",
    "Der neue Tab wurde blockiert. Exportiere deinen Fortschritt in den Einstellungen.",
    "Se ha bloqueado la pestaña. Para guardar tu progreso, expórtalo en los ajustes.",
    "L'onglet a été bloqué. Pour garder ta progression, exporte-la dans les réglages.",
  ],
  close: ["Close", "Schließen", "Cerrar", "Fermer"],
  fromDisk: [
    "A browser cannot run this game from a file: put its folder on a web server.",
    "Der Browser kann dieses Spiel nicht aus einer Datei starten: Leg den Ordner auf einen Webserver.",
    "El navegador no puede abrir este juego desde un archivo: pon su carpeta en un servidor web.",
    "Le navigateur ne peut pas lancer ce jeu depuis un fichier : mets son dossier sur un serveur web.",
  ],
  wrongType: [
    "The game cannot start, because the server does not send its scripts as JavaScript.",
    "Das Spiel kann nicht starten, weil der Server seine Skripte nicht als JavaScript sendet.",
    "El juego no puede empezar porque el servidor no envía sus scripts como JavaScript.",
    "Le jeu ne peut pas démarrer, car le serveur n'envoie pas ses scripts comme du JavaScript.",
  ],
  blocked: [
    "The game's scripts were blocked, or this browser is too old for them.",
    "Die Skripte des Spiels wurden blockiert, oder dieser Browser ist zu alt dafür.",
    "Los scripts del juego se han bloqueado, o este navegador es demasiado antiguo.",
    "Les scripts du jeu ont été bloqués, ou ce navigateur est trop ancien.",
  ],
  missing: [
    "The game could not be downloaded: reload the page to try again.",
    "Das Spiel konnte nicht heruntergeladen werden: Lade die Seite neu.",
    "No se ha podido descargar el juego: recarga la página.",
    "Le jeu n'a pas pu être téléchargé : recharge la page.",
  ],
  stalled: [
    "The download has stalled: check your connection and reload the page.",
    "Der Download stockt: Prüf deine Verbindung und lade die Seite neu.",
    "La descarga se ha detenido: comprueba tu conexión y recarga la página.",
    "Le téléchargement est bloqué : vérifie ta connexion et recharge la page.",
  ],
  damaged: [
    "The download was cut off or damaged: reload the page to try again.",
    "Der Download ist unvollständig oder beschädigt: Lade die Seite neu.",
    "La descarga está incompleta o dañada: recarga la página.",
    "Le téléchargement est incomplet ou abîmé : recharge la page.",
  ],
  noWebGl: [
    "This game needs WebGL2: try a current browser with hardware acceleration on.",
    "Dieses Spiel braucht WebGL2: Nimm einen aktuellen Browser mit Hardwarebeschleunigung.",
    "Este juego necesita WebGL2: prueba un navegador actual con aceleración por hardware.",
    "Ce jeu a besoin de WebGL2 : essaie un navigateur récent avec l'accélération matérielle.",
  ],
  graphicsLost: [
    "The browser took away the game's graphics: if they do not come back, reload the page.",
    "Der Browser hat dem Spiel die Grafik entzogen: Kommt sie nicht wieder, lade die Seite neu.",
    "El navegador le ha quitado los gráficos al juego: si no vuelven, recarga la página.",
    "Le navigateur a retiré l'affichage au jeu : s'il ne revient pas, recharge la page.",
  ],
  badLink: [
    "The game cannot start with the options in this link.",
    "Mit den Optionen in diesem Link kann das Spiel nicht starten.",
    "El juego no puede empezar con las opciones de este enlace.",
    "Le jeu ne peut pas démarrer avec les options de ce lien.",
  ],
  stopped: [
    "The game has stopped: reload the page to try again.",
    "Das Spiel wurde abgebrochen: Lade die Seite neu.",
    "El juego se ha detenido: recarga la página.",
    "Le jeu s'est arrêté : recharge la page.",
  ],
};

/** @typedef {keyof typeof texts} TextName */

const root = document.documentElement;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {TextName} name */
export function say(name) {
  return texts[name][Math.max(languages.indexOf(root.lang), 0)];
}

/** @param {string} code A game may have a language that the page lacks, and the page then speaks English. */
export function setLanguage(code) {
  root.lang = code;
  element("fullscreen").title = say("fullscreen");
  element("fullscreen").setAttribute("aria-label", say("fullscreen"));
  element("progress").setAttribute("aria-label", say("loading"));
  element("dismiss").setAttribute("aria-label", say("close"));
  for (const holder of document.querySelectorAll("[data-say]")) {
    holder.textContent = say(/** @type {TextName} */ (holder.getAttribute("data-say")));
  }
}

function savedLanguage() {
  try {
    const preferences = localStorage.getItem(`kiln/${root.dataset.game}/preferences.txt`);
    return preferences?.match(/^"language" = "(\w+)"/m)?.[1];
  } catch {
    return undefined;
  }
}

/** Chooses the language as the game will, and shows the progress bar in place of any message. */
export function showLoading() {
  const wishes = [
    new URLSearchParams(location.search).get("language"),
    savedLanguage(),
    ...navigator.languages,
  ];
  const codes = wishes.map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0] ?? "");
  setLanguage(codes.find((code) => languages.includes(code)) ?? "en");
  element("cover").classList.remove("unscripted");
  element("message").textContent = "";
  element("progress").hidden = false;
}

/** @param {string} text Covers the game. */
export function showText(text) {
  element("message").textContent = text;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/**
 * Shows one sentence, and logs the detail.
 * @param {TextName} name
 * @param {string} detail
 * @returns {string} Both, for the status.
 */
export function showFailure(name, detail) {
  showText(say(name));
  console.warn(detail);
  return `${say(name)} (${detail})`;
}

/** A page from the browser's cache may name the files of a release that is gone. Never settles if it reloads. */
export async function reloadIfOutdated() {
  const fresh = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout?.(5000) })
    .then((response) => response.text())
    .catch(() => "");
  const release = fresh.match(/data-release="(\w+)"/)?.[1];
  if (release && release !== root.dataset.release) {
    await reloadOnce(release);
  }
}

let reloading = false;

/** @param {string} reason Settles only if the page has reloaded for this reason already. */
export async function reloadOnce(reason) {
  if (history.state !== reason) {
    history.replaceState(reason, "");
    reloading = true;
    location.reload();
  }
  if (reloading) {
    await new Promise(() => {});
  }
}

/** @param {string | null} error What the status is until the game gives its own. */
export function waitingStatus(error) {
  const screen = error === null ? { screen: "loading" } : { screen: "error", error };
  return { game: root.dataset.game, ...screen, paused: false, done: false, tick: 0, seats: [] };
}
