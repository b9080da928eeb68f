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

/** @type {(store: Store, key: string, value: unknown) => void} */
export function remember(store, key, value) {
  try {
    window[store].setItem(`paiju.${key}`, JSON.stringify(value));
  } catch {
    // It is then forgotten with the page.
  }
}
