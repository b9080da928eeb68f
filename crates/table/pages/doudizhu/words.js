// The names of Dou Dizhu's ranks and plays. Ranks are written as in the protocol.

import { isJoker } from "../cards/names.js";
import { tr } from "../common/language.js";

/** From the lowest. */
export const RANKS = "3456789XJQKA2SB";

/** @type {Record<string, [english: string, chinese: string]>} */
const KINDS = {
  single: ["single", "单张"],
  pair: ["pair", "对子"],
  trio: ["trio", "三张"],
  trio_single: ["trio with a single", "三带一"],
  trio_pair: ["trio with a pair", "三带对"],
  straight: ["straight", "单顺"],
  pair_straight: ["pair straight", "连对"],
  plane: ["plane", "飞机"],
  plane_singles: ["plane with singles", "飞机带单张"],
  plane_pairs: ["plane with pairs", "飞机带对子"],
  four_singles: ["four with singles", "四带两单"],
  four_pairs: ["four with pairs", "四带两对"],
  bomb: ["bomb", "炸弹"],
  soft_bomb: ["soft bomb", "软炸弹"],
  hard_bomb: ["hard bomb", "硬炸弹"],
  pure_bomb: ["pure-wild bomb", "纯癞子炸弹"],
  rocket: ["rocket", "火箭"],
};

/** @param {string} kind */
export const kindName = (kind) => (kind in KINDS ? tr(...KINDS[kind]) : kind);

/** @param {string} card */
export const rankOf = (card) =>
  isJoker(card) ? card[0].toUpperCase() : card.slice(1).replace("10", "X");

/** @param {string} rank */
export const rankName = (rank) =>
  ({ X: "10", S: tr("small joker", "小王"), B: tr("big joker", "大王") })[rank] ?? rank;

/** @param {string[]} cards */
export const spell = (cards) => cards.map((card) => rankName(rankOf(card))).join(" ");

/** A rank's name in two characters at most. */
export const rankSign = (/** @type {string} */ rank) =>
  ({ S: tr("☆", "小"), B: tr("★", "大") })[rank] ?? rankName(rank);

/**
 * Ranks in the protocol's order, so that two sets of cards can be compared.
 * @param {Iterable<string>} ranks
 */
export const ascending = (ranks) =>
  [...ranks].sort((a, b) => RANKS.indexOf(a) - RANKS.indexOf(b)).join("");

export const passWord = () => tr("Pass", "不出");
