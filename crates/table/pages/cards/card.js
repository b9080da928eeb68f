// Draws one card, or a row of them, from the symbols of art.svg.

import { el, svg } from "../common/dom.js";
import { list } from "../common/language.js";
import { cardName, isJoker, suitOf } from "./names.js";

/** For each number, the heights of the pips in the two side columns, and in the middle one. */
const PIPS = /** @type {Record<string, [sides: number[], middle: number[]]>} */ ({
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[28, 56, 84, 112], [70]],
  10: [
    [28, 56, 84, 112],
    [42, 98],
  ],
});

/** @type {(suit: string, x: number, y: number, scale: number) => SVGElement} */
function pip(suit, x, y, scale) {
  const turn = y > 70 ? 180 : 0;
  return svg("use", {
    href: `#suit-${suit}`,
    transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})`,
  });
}

/**
 * What `draw` makes, and the same turned about, so that the card reads from either end.
 * @param {() => SVGElement[]} draw
 */
const bothWays = (draw) => [...draw(), svg("g", { transform: "rotate(180 50 70)" }, ...draw())];

/** @type {(rank: string, suit: string) => SVGElement[]} */
const index = (rank, suit) => [svg("use", { href: `#rank-${rank}` }), pip(suit, 13.5, 39, 0.8)];

/** @type {(rank: string, suit: string) => SVGElement[]} */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, suit === "spade" ? 2.5 : 2)];
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const column = (/** @type {number} */ x, /** @type {number[]} */ ys) =>
      ys.map((y) => pip(suit, x, y, 0.83));
    return [...column(36, sides), ...column(64, sides), ...column(50, centre)];
  }
  return [
    svg("rect", { class: "court-frame", x: 25, y: 12, width: 50, height: 116, rx: 1.5 }),
    ...bothWays(() => [
      svg("use", { class: "court", href: `#court-${rank}` }),
      pip(suit, 32, 21, 0.5),
    ]),
  ];
}

/** @param {string} card */
function face(card) {
  if (isJoker(card))
    return [svg("use", { href: "#jester", x: -2 }), ...bothWays(() => [svg("use", { href: "#rank-joker" })])];
  const [rank, suit] = [card.slice(1), suitOf(card)];
  return [...middle(rank, suit), ...bothWays(() => index(rank, suit))];
}

/**
 * @param {string | null} card
 * @param {"span" | "button"} tag
 */
export function drawCard(card, tag = "span") {
  const attributes = {
    class: `card ${card ? suitOf(card) : "back"}`,
    role: tag === "span" ? "img" : null,
    "aria-label": cardName(card),
    "data-card": card,
  };
  return el(
    tag,
    attributes,
    card && svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, ...face(card)),
  );
}

/**
 * Cards that overlap, and are only to be looked at.
 * @param {(string | null)[]} cards
 */
export function cardRow(cards) {
  const attributes = { class: "card-row", role: "img", "aria-label": list(cards.map(cardName)) };
  return el("span", attributes, ...cards.map((card) => drawCard(card)));
}
