// The ways to play Dou Dizhu: a few presets, the switches behind them, and their rules in brief.

/** @import { Choice, Preset } from "../games.js" */
/** @import { Options } from "../protocol.js" */
import { tr } from "../common/language.js";

const CLASSIC = {
  players: 3,
  auction: null,
  doubling: false,
  show: false,
  wild: null,
  shuffle: "fair",
};

/**
 * A preset also clears what only a program can have set, since that may not go with it.
 * @type {(name: string, title: string, changes: Options) => Preset}
 */
const preset = (name, title, changes) => ({
  name,
  title,
  options: { ...CLASSIC, landlord: null, first: null, deal: null, stack: null, ...changes },
});

export function presets() {
  const online = { auction: "rob", doubling: true };
  return [
    preset("classic", tr("Classic", "经典"), {}),
    preset("online", tr("Online", "欢乐"), { ...online, show: true }),
    preset("wild", tr("Wild cards", "癞子"), { ...online, wild: "random" }),
    preset("stacked", tr("No shuffle", "不洗牌"), { ...online, shuffle: "stacked" }),
    preset("two", tr("Two players", "二人"), { players: 2 }),
  ];
}

/**
 * @param {Options} options
 * @returns {Record<string, [label: string, choices: Choice[]]>}
 */
export function switches({ players }) {
  const [yes, no] = [tr("Yes", "有"), tr("No", "无")];
  /** @type {Choice[]} */
  const flag = [
    [false, no],
    [true, yes],
  ];
  /** @type {Choice[]} */
  const auctions = [
    [null, tr("Bids of 1 to 3", "叫分")],
    ["rob", tr("Call and rob", "叫地主、抢地主")],
  ];
  /** @type {Choice[]} */
  const caps = [16, 32, 64].map((cap) => [cap, String(cap)]);
  return {
    players: [tr("Players", "人数"), [2, 3].map((count) => [count, String(count)])],
    // Two players always call and rob.
    ...(players === 3 && { auction: [tr("Auction", "叫牌方式"), auctions] }),
    doubling: [tr("Doubling", "加倍"), flag],
    show: [tr("Showing a hand", "明牌"), flag],
    wild: [
      tr("Wild cards", "癞子"),
      [
        [null, no],
        ["random", yes],
      ],
    ],
    shuffle: [
      tr("The pack", "洗牌"),
      [
        ["fair", tr("Shuffled", "洗牌")],
        ["stacked", tr("Only cut", "不洗牌")],
      ],
    ],
    cap: [tr("Cap on a peasant's points", "每家封顶"), [[null, no], ...caps]],
  };
}

/** @param {Options} options */
export function rulesOf({ players, auction, doubling, show, wild, shuffle, cap, deal }) {
  const sentences = [
    players === 2 || auction === "rob"
      ? tr(
          "The last to call or rob is the landlord, and takes the three bottom cards. Each rob doubles the stake.",
          "最后叫地主或抢地主的人当地主，拿三张底牌；每抢一次，分数翻倍。",
        )
      : tr(
          "The highest bidder is the landlord, and takes the three bottom cards.",
          "叫分最高的当地主，拿三张底牌。",
        ),
    tr(
      "Beat the last play with a higher one of the same shape, or pass. Bombs and the rocket beat any shape, and multiply the stake.",
      "跟牌要用同样牌型里更大的，或者不出。炸弹和火箭可以压任何牌型，并使分数翻倍。",
    ),
    players === 2
      ? tr(
          "There are no threes or fours. The landlord must play every card, but the peasant wins with a card left for each call and rob.",
          "没有 3 和 4。地主要出完所有的牌；每叫、抢一次，农民就可以多剩一张（让牌）。",
        )
      : tr(
          "The two peasants play together, and the first to go out wins for their side.",
          "两个农民是一家，谁先出完，谁的一方获胜。",
        ),
    doubling &&
      tr("Each player may multiply their own points by 2 or 4.", "每人可以给自己的输赢 ×2 或 ×4。"),
    show &&
      tr(
        "Playing face up is ×5 if chosen before the deal, or ×2 for the landlord before leading.",
        "发牌前明牌 ×5，地主出牌前明牌 ×2。",
      ),
    wild &&
      tr(
        "One rank is wild, and stands for any card but a joker. A bomb made up with wilds is the lowest and ×2; other bombs are ×4.",
        "有一个点数是癞子，可以当大小王以外的任何牌。用癞子凑成的软炸弹最小，×2；其他炸弹 ×4。",
      ),
    shuffle === "stacked" &&
      tr(
        "The last game's cards are only cut, so bombs are common.",
        "上一局的牌只切不洗，炸弹更多。",
      ),
    cap && tr(`A peasant wins or loses ${cap} at most.`, `每个农民最多输赢 ${cap} 分。`),
    deal && tr("The host has chosen the cards.", "手牌由房主指定。"),
  ];
  return sentences.filter(Boolean).join(tr(" ", ""));
}
