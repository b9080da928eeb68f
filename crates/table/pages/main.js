// Starts the screen that the address names.

import { drawBar, fileAt, main } from "./common/frame.js";
import { listenForShortcuts } from "./common/controls.js";
import { guardNewControls } from "./common/guard.js";
import { onLanguageChange, tr } from "./common/language.js";
import { notice } from "./common/notice.js";
import { pageName } from "./common/transport.js";

/**
 * Each screen's `open` returns the function that draws it afresh, as a change of language needs.
 * @type {[RegExp, () => Promise<{open: (name: string) => () => void}>][]}
 */
const SCREENS = [
  [/^(?:index\.html)?$/, () => import("./home.js")],
  [/^r\/(\w+)\/?$/, () => import("./room/room.js")],
  [/^tools\/split\/?$/, () => import("./tools/split.js")],
  [/^tools\/endgame\/?$/, () => import("./tools/endgame.js")],
  [/^tools\/level\/?$/, () => import("./tools/level.js")],
  [/^tools\/hint\/?$/, () => import("./coach/hint.js")],
  [/^tools\/companion\/?$/, () => import("./coach/companion.js")],
  [/^tools\/review\/?$/, () => import("./coach/review.js")],
  [/^tools\/puzzle\/?$/, () => import("./coach/puzzle.js")],
];

/**
 * Puts a file's SVG symbols in the document, since the security policy lets `<use>` fetch nothing.
 * @param {string} path
 */
async function addSymbols(path) {
  const text = await (await fetch(fileAt(path))).text();
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

function drawMissing() {
  drawBar("");
  main.replaceChildren(notice(tr("There is no such page.", "没有这个页面。")));
}

async function openScreen() {
  for (const [pattern, load] of SCREENS) {
    const match = pattern.exec(pageName());
    if (match) return (await load()).open(match[1]);
  }
  return drawMissing;
}

/** @param {() => void} draw */
function show(draw) {
  onLanguageChange(draw);
  draw();
}

const symbols = ["cards/art.svg", "common/icons.svg", "sanguosha/art.svg", "viewer/pictures.svg"];
const [first] = await Promise.all([openScreen(), ...symbols.map(addSymbols)]);
listenForShortcuts();
guardNewControls();
addEventListener("pagechange", async () => show(await openScreen()));
// A screen cannot be closed, so going back from one that `goTo` opened starts afresh.
addEventListener("popstate", () => location.reload());
// A page that the browser kept for its Back button has lost its socket, and missed all news.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show(first);
