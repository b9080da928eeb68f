// What the coach's pages share: seats by their names, moves, and ranked plays with their reasons.

/** @import { RatedPlay } from "../protocol.js" */
import { box, el, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { passWord, rankName } from "../doudizhu/words.js";
import { chips } from "../tools/common.js";

/** @param {number} seat counted from the landlord's */
export const seatName = (seat) =>
  [tr("Landlord", "地主"), tr("After the landlord", "地主下家"), tr("Before the landlord", "地主上家")][seat];

/** @returns {[number, string][]} */
export const seats = () => [0, 1, 2].map((seat) => [seat, seatName(seat)]);

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {{reason: string, reason_zh: string}} move */
export const reasonOf = (move) => tr(move.reason, move.reason_zh);

/**
 * @param {string} cards ranks, or "pass"
 * @param {string | null} wild
 * @param {string} [meant] the ranks with each wild replaced
 * @returns {HTMLElement}
 */
export function moveChips(cards, wild, meant = cards) {
  if (cards === "pass") return span("pass", passWord());
  const label = [...cards].map(rankName).join(" ");
  const real = el("span", { class: "chips", role: "img", "aria-label": label }, ...chips(cards, wild));
  return meant === cards ? real : span("declared", real, "=", moveChips(meant, null));
}

/** @type {(plays: RatedPlay[], wild: string | null, choose?: (play: RatedPlay) => unknown) => HTMLElement} */
export function ranking(plays, wild, choose) {
  const rows = plays.map((play) => {
    const parts = [
      box("rated", moveChips(play.play, wild, play.as), el("strong", {}, percent(play.win_rate))),
      span("why", reasonOf(play)),
    ];
    const pick = choose && el("button", { type: "button", onclick: () => choose(play) }, ...parts);
    return pick ? el("li", {}, pick) : el("li", {}, ...parts);
  });
  return el("ol", { class: "ranking", "aria-label": tr("Plays, by win rate", "各种出法的胜率") }, ...rows);
}
