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
