// The card counter: how many of each rank this seat has not seen.

import { el } from "../common/dom.js";
import { tr } from "../common/language.js";
import { RANKS, rankName, rankSign } from "./words.js";

/**
 * @param {Record<string, number>} unseen
 * @param {string | null} wild
 * @param {boolean} isForTwo whether the pack begins at the fives
 */
export function counter(unseen, wild, isForTwo) {
  const ranks = [...RANKS.slice(isForTwo ? 2 : 0)].reverse();
  const head = ranks.map((rank) => {
    const marks = { "data-rank": rank, class: rank === wild ? "wild" : null };
    return el("th", { scope: "col", "aria-label": rankName(rank), ...marks }, rankSign(rank));
  });
  const counts = ranks.map((rank) => el("td", { "data-left": unseen[rank] }, String(unseen[rank])));
  const title = tr("Card counter: the cards that you have not seen", "记牌器：还没见到的牌");
  return el(
    "table",
    { class: "counter", title, "aria-label": title },
    el("tr", {}, ...head),
    el("tr", {}, ...counts),
  );
}
