// What the tools share: examples, and showing ranks without suits.

/** @import { ToolPlay } from "../protocol.js" */
import { button } from "../common/controls.js";
import { box, el, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { kindName, rankName, rankSign } from "../doudizhu/words.js";

/** @type {(ranks: string, className?: string) => HTMLElement[]} */
export const chips = (ranks, className = "") =>
  [...ranks].map((rank) =>
    el("span", { class: `chip ${className}`, "data-rank": rank }, rankSign(rank)),
  );

/** @param {ToolPlay} play */
export function playChips({ kind, body, kickers }) {
  const label = `${kindName(kind)} ${[...body, ...kickers].map(rankName).join(" ")}`;
  const cards = span("chips", ...chips(body), ...chips(kickers, "kicker"));
  return el(
    "span",
    { class: "combo", role: "img", "aria-label": label },
    cards,
    span("combo-kind", kindName(kind)),
  );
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
