// Wild cards: marking them, showing what they stand for, and choosing among a play's readings.

/** @import { Play } from "../protocol.js" */
import { cardRow } from "../cards/card.js";
import { cardName, isJoker } from "../cards/names.js";
import { box, el, focus, span } from "../common/dom.js";
import { list, tr } from "../common/language.js";
import { openDialog } from "../common/notice.js";
import { kindName, rankName, rankOf } from "./words.js";

/**
 * @param {Element} element
 * @param {boolean} isWild
 */
export function markWild(element, isWild) {
  if (isWild) element.setAttribute("data-wild", tr("W", "癞"));
  else element.removeAttribute("data-wild");
}

/**
 * A row of `cards` with the wilds marked. Each is drawn as its rank in `faces`, if they are given.
 * @param {string[]} cards
 * @param {string | null} wild
 * @param {string} [faces]
 */
export function wildRow(cards, wild, faces) {
  const drawn = cards.map((card, place) =>
    faces && !isJoker(card) ? card[0] + rankName(faces[place]) : card,
  );
  const row = cardRow(drawn);
  cards.forEach((card, place) => markWild(row.children[place], rankOf(card) === wild));
  const name = (/** @type {string} */ card, /** @type {number} */ place) =>
    drawn[place] === card
      ? cardName(card)
      : cardName(card) + tr(" as ", "当") + drawn[place].slice(1);
  row.ariaLabel = list(cards.map(name));
  return row;
}

/**
 * What each wild of `play` became, such as "7 as 5".
 * @param {Play} play
 */
export const disguises = ({ cards, faces = "" }) =>
  [...faces].flatMap((face, place) => {
    const real = rankOf(cards[place]);
    return real === face ? [] : `${rankName(real)} ${tr("as", "当")} ${rankName(face)}`;
  });

/**
 * Asks which of `readings` is meant. The first has the focus.
 * @param {Play[]} readings
 * @param {string} wild
 * @param {(play: Play) => void} choose
 */
export function askForReading(readings, wild, choose) {
  const choices = readings.map((play) => {
    const onclick = () => {
      dialog.close();
      choose(play);
    };
    const parts = [kindName(play.kind), ...new Set(disguises(play))];
    const words = span("", parts.join(tr(", ", "，")));
    return el("button", { class: "reading", onclick }, wildRow(play.cards, wild, play.faces), words);
  });
  const dialog = openDialog(tr("Play them as…", "当作哪一手？"), box("readings", ...choices));
  focus(choices[0]);
  return dialog;
}
