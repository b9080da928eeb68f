// What the tools share: examples, and showing ranks without suits.

/** @import { ToolPlay } from "../protocol.js" */
import { button, field, select } from "../common/controls.js";
import { box, el, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { RANKS, kindName, rankName, rankSign } from "../doudizhu/words.js";

/**
 * A card that counts as `rank`. A wild that stands for another rank shows its own in a corner.
 * @param {string} rank
 * @param {string | null} wild the wild rank, if this card is wild
 */
function chip(rank, wild, className = "") {
  const own = wild && wild !== rank ? rankName(wild) : null;
  const classes = `chip ${className} ${wild ? "wild" : ""}`;
  return el("span", { class: classes, "data-rank": rank, "data-own": own }, rankSign(rank));
}

/** @type {(ranks: string, wild: string | null) => HTMLElement[]} */
export const chips = (ranks, wild) =>
  [...ranks].map((rank) => chip(rank, rank === wild ? wild : null));

/** @type {(play: ToolPlay, wild: string | null) => HTMLElement} */
export function playChips({ kind, cards, body, kickers }, wild) {
  const naturals = [...cards].filter((rank) => rank !== wild);
  // Each rank that no natural card is left for is a wild's.
  const faces = [...body, ...kickers].map((rank) => {
    const at = naturals.indexOf(rank);
    if (at >= 0) naturals.splice(at, 1);
    return { rank, own: at < 0 ? wild : null };
  });
  const names = faces.map(({ rank, own }) =>
    own ? tr(`wild as ${rankName(rank)}`, `癞子当${rankName(rank)}`) : rankName(rank),
  );
  const role = (/** @type {number} */ place) => (place < body.length ? "" : "kicker");
  return el(
    "span",
    { class: "combo", role: "img", "aria-label": `${kindName(kind)} ${names.join(" ")}` },
    span("chips", ...faces.map(({ rank, own }, n) => chip(rank, own, role(n)))),
    span("combo-kind", kindName(kind)),
  );
}

/** @type {(chosen: string | null, choose: (wild: string | null) => unknown) => HTMLElement} */
export function wildField(chosen, choose) {
  /** @type {[string | null, string][]} */
  const ranks = [...RANKS.slice(0, -2)].map((rank) => [rank, rankName(rank)]);
  const choices = select([[null, tr("None", "无")], ...ranks], chosen, choose, { name: "wild" });
  return field(tr("Wild rank", "癞子"), choices);
}

/** @type {(texts: string[], choose: (index: number) => void) => HTMLElement} */
export const examples = (texts, choose) =>
  box(
    "examples",
    span("note", tr("Try:", "示例：")),
    ...texts.map((text, index) => button(text, () => choose(index), { class: "plain" })),
  );

export const notation = () =>
  el(
    "p",
    { class: "note" },
    tr(
      "Write 3 to 10, J Q K A 2, and S and B for the small and big jokers.",
      "牌写作 3 到 10、J Q K A 2、小王（S）、大王（B）。",
    ),
  );
