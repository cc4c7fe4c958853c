// Saved data. Even looking at localStorage throws where a browser denies storage to an embedded page.

/** @param {unknown} error */
function nameOf(error) {
  return error instanceof Error ? error.name : "unknown error";
}

/**
 * @param {string} key
 * @returns {{failed: boolean, text: string | null}} After a failure, the text is its reason.
 */
export function load(key) {
  try {
    return { failed: false, text: localStorage.getItem(key) };
  } catch (error) {
    return { failed: true, text: nameOf(error) };
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {string | null} The reason for a failure.
 */
export function save(key, text) {
  try {
    localStorage.setItem(key, text);
    return null;
  } catch (error) {
    return nameOf(error);
  }
}
