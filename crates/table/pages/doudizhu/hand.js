// A hand from which to choose cards: by tapping, by sweeping, or by typing their ranks.

import { createFan } from "../cards/fan.js";
import { enableSweep } from "../cards/gestures.js";
import { isGameKey } from "../common/controls.js";
import { tr } from "../common/language.js";
import { ascending, rankOf } from "./words.js";

/** @type {Record<string, string>} */
const OTHER_SPELLINGS = { 0: "X", T: "X" };

/**
 * @param {() => void} onChange hears when the selection changes
 * @param {() => void} onEnter
 */
export function createHand(onChange, onEnter) {
  const fan = createFan("own live", (position) => toggle([position]));
  /** @type {string[]} */
  let faces = [];
  /** @type {Set<string>} */
  let selected = new Set();
  let takesRanks = true;
  enableSweep(fan, toggle);
  // Before the buttons' shortcuts, and from anywhere on the page.
  document.body.addEventListener("keydown", onKey);

  /** @param {number[]} positions all are selected, unless all were already */
  function toggle(positions) {
    const cards = positions.map((position) => faces[position]);
    const isOn = cards.every((card) => selected.has(card));
    select(isOn ? [...selected].filter((card) => !cards.includes(card)) : [...selected, ...cards]);
  }

  /** @param {string[]} cards */
  function select(cards) {
    mark(cards);
    onChange();
  }

  /** @param {string[]} cards */
  function mark(cards) {
    selected = new Set(faces.filter((card) => cards.includes(card)));
    fan
      .cards()
      .forEach((card, position) => (card.ariaPressed = String(selected.has(faces[position]))));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!fan.element.isConnected) return document.body.removeEventListener("keydown", onKey);
    if (!isGameKey(event)) return;
    const key = event.key.toUpperCase();
    const ofRank = faces.filter(
      (card) => takesRanks && rankOf(card) === (OTHER_SPELLINGS[key] ?? key),
    );
    const next = ofRank.find((card) => !selected.has(card));
    const isOnControl =
      event.target instanceof Element && event.target.closest("button:not(.card), a, summary");
    if (key === "ESCAPE") select([]);
    else if (key === "ENTER" && !isOnControl) onEnter();
    else if (ofRank.length === 0) return;
    else {
      // One press too many puts the rank back. The focus follows, so that Enter plays.
      select(next ? [...selected, next] : [...selected].filter((card) => !ofRank.includes(card)));
      fan.stopAt(faces.indexOf(next ?? ofRank[0])).focus();
    }
    event.preventDefault();
  }

  return {
    fan,
    select,
    /** The card to focus: the first that is selected, or else the lowest. */
    stop: () => fan.stopAt(selected.size > 0 ? faces.findIndex((card) => selected.has(card)) : Infinity),
    selected: () => [...selected],
    selectedRanks: () => ascending([...selected].map(rankOf)),
    /**
     * @param {string[]} cards
     * @param {boolean} isTypable whether keys are ranks now, and not bids
     */
    draw(cards, isTypable) {
      faces = cards;
      takesRanks = isTypable;
      fan.draw(cards, tr("Your hand", "你的手牌"));
      mark([...selected]);
    },
  };
}
