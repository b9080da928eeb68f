// What surrounds every screen: the bar at the top, and brief messages.

import { find } from "/viewer/dom.js";
import { box, el, span, update } from "./dom.js";
import { switchLanguage, tr } from "./language.js";
import { addressOf } from "./transport.js";

const TOAST_MS = 5000;
/** A long text, such as a hint, stays until it can have been read. */
const TOAST_MS_A_CHARACTER = 70;

export const main = find(document, "main", HTMLElement);
const bar = find(document, ".bar", HTMLElement);
const toasts = find(document, ".toasts", HTMLElement);

/**
 * The address of one of the pages' own files.
 * @param {string} path
 */
export const fileAt = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Opens a page without loading the document again, so that what is loaded stays so.
 * @param {string} page
 */
export function goTo(page) {
  history.pushState(null, "", addressOf(page));
  dispatchEvent(new Event("pagechange"));
}

/**
 * @param {string} title
 * @param {...HTMLElement} buttons
 */
export function drawBar(title, ...buttons) {
  document.documentElement.lang = tr("en", "zh-Hans");
  document.title = title ? `${title} · paiju` : "paiju 牌局";
  const home = {
    class: "brand",
    href: addressOf(""),
    "aria-label": tr("paiju: all games", "牌局：全部游戏"),
  };
  const language = {
    class: "quiet",
    name: "language",
    "aria-label": tr("切换到中文", "EN: switch to English"),
    onclick: switchLanguage,
  };
  update(
    bar,
    el("a", home, el("img", { src: fileAt("icon.svg"), alt: "" }), span("", tr("paiju", "牌局"))),
    title ? el("h1", { class: "bar-title" }, title) : box("bar-title", el("h1", { class: "spoken" }, "paiju")),
    el("button", language, tr("中文", "EN")),
    ...buttons,
  );
}

export const dismissToast = () => toasts.replaceChildren();

/** @param {string} text */
export function toast(text) {
  const message = box("toast", text);
  toasts.replaceChildren(message);
  setTimeout(() => message.remove(), Math.max(TOAST_MS, TOAST_MS_A_CHARACTER * text.length));
}
