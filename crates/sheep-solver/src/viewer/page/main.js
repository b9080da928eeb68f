// Starts the stand-alone page.

import { find } from "./dom.js";
import { createViewer } from "./viewer.js";
import { WORDS } from "./words.js";

/** Browsers refuse to change the address many times a second. */
const BOOKMARK_DELAY = 400;

/** @type {number | undefined} */
let bookmarkTimer;

/** The address keeps the step, since a phone may reload the page while the real game is in front. */
function bookmarkedStep() {
  return Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

const viewer = createViewer(
  find(document, ".viewer", HTMLElement),
  JSON.parse(find(document, "#walkthrough", HTMLScriptElement).text),
  {
    lang: document.documentElement.lang.startsWith("zh") ? "zh" : "en",
    made: bookmarkedStep(),
    onChange(made, lang) {
      document.documentElement.lang = WORDS[lang].tag;
      document.title = find(document, ".title", HTMLElement).title;
      // The level tool keeps the step of the page in its frame, whose address it cannot read.
      if (parent !== window) parent.postMessage({ made }, "*");
      clearTimeout(bookmarkTimer);
      if (made === bookmarkedStep()) return;
      bookmarkTimer = setTimeout(() => history.replaceState(null, "", `#${made}`), BOOKMARK_DELAY);
    },
  },
);
addEventListener("keydown", viewer.handleKey);
addEventListener("hashchange", () => viewer.seek(bookmarkedStep()));
addEventListener("message", ({ source, data }) => {
  if (source === parent && Object.hasOwn(WORDS, data?.lang)) viewer.speak(data.lang);
});
