// What is shown of each seat: its role, the cards that it holds, and what lies before it.

/** @import { DouDizhuState } from "../protocol.js" */
import { drawCard } from "../cards/card.js";
import { box, el, icon, span } from "../common/dom.js";
import { plural, tr } from "../common/language.js";
import { isOwn, plate } from "../room/plate.js";
import { lastWord } from "./stakes.js";
import { wildRow } from "./wilds.js";
import { kindName, passWord } from "./words.js";

/** @type {(state: DouDizhuState, seat: number) => HTMLElement} */
export function seatPlate(state, seat) {
  const { landlord, doubling, open_hands, spare } = state.view;
  const role =
    seat === landlord
      ? span("badge", icon("crown"), tr("Landlord", "地主"))
      : span("", tr("Peasant", "农民"));
  return plate(
    state,
    seat,
    landlord !== null && role,
    doubling[seat] > 1 && span("badge doubled", `×${doubling[seat]}`),
    spare[seat] > 0 && span("badge spare", tr(`wins at ${spare[seat]}`, `剩 ${spare[seat]} 张即胜`)),
    isOwn(state, seat) && open_hands[seat] && span("badge", tr("Face up", "明牌")),
  );
}

/** @type {(state: DouDizhuState, seat: number) => HTMLElement | null} */
export function laidDown({ view, turn }, seat) {
  const play = view.table[seat];
  if (view.phase !== "playing" && view.phase !== "over") {
    // A seat that is asked again has its buttons where its last word was.
    const word = !turn.includes(seat) && lastWord(view, seat);
    return word ? span("bubble", word) : null;
  }
  if (play === "pass") return span("bubble", passWord());
  if (!play) return null;
  const isBeaten = view.to_beat !== null && view.to_beat.seat !== seat;
  return box(
    `laid-play${isBeaten ? " beaten" : ""}`,
    wildRow(play.cards, view.wild, play.faces),
    span("kind", kindName(play.kind)),
  );
}

/** @type {(state: DouDizhuState, seat: number) => HTMLElement | null} */
export function holding({ view }, seat) {
  if (view.hands?.[seat].length) return wildRow(view.hands[seat], view.wild);
  const [left, open] = [view.cards_left[seat], view.open_hands[seat]];
  if (left === 0) return null;
  const backs = () =>
    el(
      "div",
      { class: "backs", "aria-hidden": true },
      ...Array.from({ length: left }, () => drawCard(null)),
    );
  const count = {
    class: `left${left - view.spare[seat] <= 2 ? " few" : ""}`,
    role: "img",
    "aria-label": tr(`${plural(left, "card")} left`, `还剩 ${left} 张`),
  };
  return box("holding", open ? wildRow(open, view.wild) : backs(), el("span", count, String(left)));
}
