// A card's face. A card is written as `杀:♠7`, and its twin as `杀:♠7#2`.

/** @import { Attributes } from "../common/dom.js" */
/** @import { Glossary } from "./protocol.js" */
import { el, icon, span } from "../common/dom.js";
import { say, tr } from "../common/language.js";

/** @param {string} card */
export const kindOf = (card) => card.split(":")[0];

/** @param {string} card */
const suitAndRank = (card) => card.split(/[:#]/)[1] ?? "";

/** @type {(glossary: Glossary, kind: string) => SVGElement} */
export function picture(glossary, kind) {
  const { name, category } = glossary.cards[kind];
  const subject = category.endsWith("horse") ? "horse" : name.en.toLowerCase().replaceAll(" ", "-");
  return icon(`sgs-${subject}`);
}

/**
 * A weapon's range, or what a horse does to a distance.
 * @type {(glossary: Glossary, kind: string) => string}
 */
export function reach(glossary, kind) {
  const { category, range } = glossary.cards[kind];
  return { "plus-horse": "+1", "minus-horse": "−1" }[category] ?? String(range ?? "");
}

/** @type {(glossary: Glossary, card: string) => string} */
export const cardName = (glossary, card) =>
  `${say(glossary.cards[kindOf(card)].name)}${tr(" ", "")}${suitAndRank(card)}`.trim();

/**
 * @param {Glossary} glossary
 * @param {string} card a kind alone is drawn with no suit
 * @param {Attributes} attributes
 */
export function drawCard(glossary, card, attributes = {}) {
  const [kind, face] = [kindOf(card), suitAndRank(card)];
  const { name, category } = glossary.cards[kind];
  const own = {
    type: "button",
    class: `sgs-card ${category}`,
    "data-card": card,
  };
  return el(
    "button",
    { ...own, ...attributes },
    span(`sgs-face${/[♥♦]/.test(face) ? " red" : ""}`, face),
    picture(glossary, kind),
    span(`sgs-title${name.zh.length < 3 ? " short" : ""}`, say(name)),
    span("sgs-reach", reach(glossary, kind)),
  );
}
