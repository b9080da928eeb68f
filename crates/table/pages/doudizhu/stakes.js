// Before the cards are played: bidding, calling, robbing, showing and doubling.

/** @import { Claim, DouDizhuState } from "../protocol.js" */
import { tr } from "../common/language.js";

/**
 * A button's name and words, the key that presses it, and its move. It has none if it is not legal.
 * @typedef {{name: string, text: string, key: string, move: unknown}} Answer
 */

/** @param {number} bid */
const bidWord = (bid) => (bid ? tr(`Bid ${bid}`, `${bid} 分`) : tr("No bid", "不叫"));

/** @param {Claim} claim */
const claimWord = (claim) =>
  ({
    call: tr("Call", "叫地主"),
    no_call: tr("No call", "不叫"),
    rob: tr("Rob ×2", "抢地主 ×2"),
    no_rob: tr("No rob", "不抢"),
  })[claim];

/** @param {number} factor */
const doubleWord = (factor) =>
  [tr("No double", "不加倍"), tr("Double", "加倍")][factor - 1] ?? tr("Super", "超级加倍");

/** @type {(text: string) => Answer} */
const refusal = (text) => ({ name: "pass", text, key: "P", move: "pass" });

/** @type {(move: string, no: string, yes: string) => Answer[]} */
const yesOrNo = (move, no, yes) => [refusal(no), { name: move, text: yes, key: "Y", move }];

/**
 * What the receiver is asked, and the answers.
 * @param {DouDizhuState["view"]} view
 * @param {NonNullable<DouDizhuState["legal"]>} legal
 * @returns {[question: string, answers: Answer[]]}
 */
export function question(view, legal) {
  if (legal.call)
    return [
      tr("Your turn: call, to be the landlord?", "轮到你了：要叫地主吗？"),
      yesOrNo("call", claimWord("no_call"), claimWord("call")),
    ];
  if (legal.rob)
    return [
      tr("Your turn: rob, to be the landlord?", "轮到你了：要抢地主吗？"),
      yesOrNo("rob", claimWord("no_rob"), claimWord("rob")),
    ];
  if (legal.show) {
    const isEarly = view.landlord === null;
    return [
      isEarly
        ? tr("Before the deal: play face up?", "发牌之前：要明牌开始吗？")
        : tr("Play with your hand face up?", "要明牌吗？"),
      yesOrNo("show", tr("Keep hidden", "不明牌"), `${tr("Show", "明牌")} ×${isEarly ? 5 : 2}`),
    ];
  }
  if (legal.doubles.length) {
    const doubles = legal.doubles.map((double) => ({
      name: `double-${double}`,
      text: `${doubleWord(double)} ×${double}`,
      key: `${double}`,
      move: { double },
    }));
    return [
      tr("Multiply your own points?", "要给自己的输赢加倍吗？"),
      [refusal(tr("No", "不加倍")), ...doubles],
    ];
  }
  const bids = [1, 2, 3].map((bid) => ({
    name: `bid-${bid}`,
    text: bidWord(bid),
    key: `${bid}`,
    move: legal.bids.includes(bid) && { bid },
  }));
  return [
    tr("Your turn: bid to be the landlord?", "轮到你叫分：要当地主吗？"),
    [refusal(bidWord(0)), ...bids],
  ];
}

/**
 * What a seat last said, while that is still news.
 * @type {(view: DouDizhuState["view"], seat: number) => string | null}
 */
export function lastWord(view, seat) {
  const [bid, claim] = [view.bids[seat], view.claims[seat]];
  if (view.phase === "bidding") return claim ? claimWord(claim) : bid === null ? null : bidWord(bid);
  if (view.landlord === null) return view.open_hands[seat] && tr("Show", "明牌");
  return view.doubling[seat] > 1 ? `${doubleWord(view.doubling[seat])} ×${view.doubling[seat]}` : null;
}
