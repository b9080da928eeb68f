// Reading and naming cards. A card is written as in the protocol, and `null` is one that is face down.

import { tr } from "../common/language.js";

/** @type {Record<string, [english: string, chinese: string]>} */
const SUITS = {
  "♠": ["spade", "黑桃"],
  "♥": ["heart", "红桃"],
  "♣": ["club", "梅花"],
  "♦": ["diamond", "方块"],
};
/** @type {Record<string, string>} */
const RANK_WORDS = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} card */
export const isJoker = (card) => card.endsWith("joker");

/** @param {string} card */
export const suitOf = (card) => (isJoker(card) ? card : SUITS[card[0]][0]);

/**
 * The name that a screen reader says.
 * @param {string | null} card
 */
export function cardName(card) {
  if (card === null) return tr("face-down card", "背面朝上的牌");
  if (isJoker(card))
    return card === "big-joker" ? tr("big joker", "大王") : tr("small joker", "小王");
  const [english, chinese] = SUITS[card[0]];
  const rank = card.slice(1);
  return tr(`${RANK_WORDS[rank] ?? rank} of ${english}s`, `${chinese}${rank}`);
}

/**
 * The name in running text.
 * @param {string} card
 */
export const shortName = (card) => (isJoker(card) ? cardName(card) : card);
