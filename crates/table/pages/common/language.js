// The language of the pages: the one last chosen, or else the browser's.

/** @import { Text } from "../protocol.js" */
import { recall, remember } from "./storage.js";

/** @type {"en" | "zh"} */
export let lang = /^zh/i.test(recall("localStorage", "lang") ?? navigator.language) ? "zh" : "en";

let redraw = () => {};

/** @type {(english: string, chinese: string) => string} */
export const tr = (english, chinese) => (lang === "zh" ? chinese : english);

/** @param {Text} text */
export const say = (text) => text[lang];

/**
 * A text of the server's that stands alone. Only a plain first word gets a capital, not a card or a key.
 * @param {Text} text
 */
export const sentence = (text) =>
  say(text).replace(/^[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase());

/** @type {(number: number, noun: string) => string} */
export const plural = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const list = (items) => items.join(tr(", ", "、"));

/** @param {() => void} listener */
export function onLanguageChange(listener) {
  redraw = listener;
}

export function switchLanguage() {
  lang = lang === "zh" ? "en" : "zh";
  remember("localStorage", "lang", lang);
  redraw();
}
