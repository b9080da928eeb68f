// What the browser remembers. Storage may be forbidden or full, and the pages work without it.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(store: Store, key: string) => any} */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`paiju.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it could.
 * @type {(store: Store, key: string, value: unknown) => boolean}
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`paiju.${key}`, JSON.stringify(value));
    return true;
  } catch {
    // It is then forgotten with the page.
    return false;
  }
}

/**
 * What this tab has kept. A new tab starts from what any tab kept last.
 * @param {string} key
 */
export const recallKept = (key) => recall("sessionStorage", key) ?? recall("localStorage", key);

/**
 * A value that does not fit still displaces the old one.
 * @type {(key: string, value: unknown) => void}
 */
export function keep(key, value) {
  for (const store of /** @type {const} */ (["sessionStorage", "localStorage"]))
    if (!remember(store, key, value)) remember(store, key, null);
}
