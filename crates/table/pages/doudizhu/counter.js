// The card counter: how many of each rank the other two players hold.

import { el } from "../common/dom.js";
import { tr } from "../common/language.js";
import { RANKS, rankName, rankSign } from "./words.js";

/** @param {Record<string, number>} unseen */
export function counter(unseen) {
  const ranks = [...RANKS].reverse();
  const head = ranks.map((rank) =>
    el("th", { scope: "col", "aria-label": rankName(rank), "data-rank": rank }, rankSign(rank)),
  );
  const counts = ranks.map((rank) => el("td", { "data-left": unseen[rank] }, String(unseen[rank])));
  const title = tr("Card counter: the cards that you have not seen", "记牌器：还没见到的牌");
  return el(
    "table",
    { class: "counter", title, "aria-label": title },
    el("tr", {}, ...head),
    el("tr", {}, ...counts),
  );
}
