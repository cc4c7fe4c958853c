// Saved data. Even looking at localStorage throws where a browser denies storage to an embedded page.

/**
 * @param {() => void} work
 * @returns {string | null} The reason for a failure.
 */
function attempt(work) {
  try {
    work();
    return null;
  } catch (error) {
    return error instanceof Error ? error.name : "unknown error";
  }
}

// Safari, and every browser on iOS, drops what another site's frame has stored when the browser closes.
function isForgotten() {
  return navigator.vendor === "Apple Computer, Inc." && attempt(() => window.top?.location.href) !== null;
}

/**
 * The lowest number that no other open tab holds. This tab holds it until it closes.
 * @param {string} prefix
 * @param {number} lane
 * @returns {Promise<number>}
 */
function leaseLane(prefix, lane = 0) {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(`${prefix}lane ${lane}`, { ifAvailable: true }, (lock) => {
        resolve(lock ? lane : leaseLane(prefix, lane + 1));
        return lock && new Promise(() => {});
      })
      .catch(reject);
  });
}

/** As kiln::Storage describes it. */
export class SavedData {
  /** Where a page has no locks, a chance one has to do. */
  lane = 1000 + Math.floor(Math.random() * 1000);
  changes = 0;
  lasts = !isForgotten();

  /** @param {string} prefix Of the game's keys. */
  constructor(prefix) {
    window.addEventListener("storage", ({ key }) => (this.changes += key?.startsWith(prefix) ? 1 : 0));
    // A page that comes back from the browser's history has heard nothing meanwhile.
    window.addEventListener("pageshow", ({ persisted }) => (this.changes += persisted ? 1 : 0));
    /** Settles once the lane is known. */
    this.ready = leaseLane(prefix).then(
      (lane) => (this.lane = lane),
      () => {},
    );
  }

  /**
   * @param {string} key
   * @returns {{failed: boolean, text: string | null}} After a failure, the text is its reason.
   */
  load(key) {
    let text = null;
    const reason = attempt(() => (text = localStorage.getItem(key)));
    return { failed: reason !== null, text: reason ?? text };
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  save(key, text) {
    return attempt(() => localStorage.setItem(key, text));
  }

  /**
   * The storage may have no room for both at once.
   * @param {string} key
   * @param {string} newKey
   */
  move(key, newKey) {
    const { failed, text } = this.load(key);
    if (failed || text === null) {
      return text;
    }
    localStorage.removeItem(key);
    const reason = this.save(newKey, text);
    if (reason !== null) {
      this.save(key, text);
    }
    return reason;
  }
}
