// The games: their names, their rules in brief, and the options of a room.

/** @import { GameName, Level, Options } from "./protocol.js" */
import { tr } from "./common/language.js";
import { hasFriends } from "./common/transport.js";
import * as doudizhu from "./doudizhu/variants.js";
import { explainProps, propsOf } from "./sheep/props.js";
import * as sanguosha from "./sanguosha/options.js";

/** @typedef {[value: Options[string], text: string]} Choice */
/** @typedef {{name: string, label: string, choices: Choice[], isSwitch: boolean}} Option */
/** @typedef {{name: string, title: string, options: Options}} Preset */

/** @param {GameName} game */
export const gameTitle = (game) =>
  ({
    oldmaid: tr("Old Maid", "抽鬼牌"),
    doudizhu: tr("Dou Dizhu", "斗地主"),
    sanguosha: tr("Sanguosha", "三国杀"),
    "sheep-solo": tr("Sheep a Sheep", "羊了个羊"),
    "sheep-race": tr("Sheep race", "羊了个羊 · 竞速"),
    "sheep-duel": tr("Sheep duel", "羊了个羊 · 对决"),
  })[game];

/** @param {{game: GameName, options: Options}} room */
export function gameRules({ game, options }) {
  const sheep = tr(
    "Tap a tile that nothing covers, and it goes to your tray. Three alike vanish. Seven in the tray lose. ",
    "点击没被压住的牌，它会进入槽位。三张相同即消除，槽位满七张就输。",
  );
  return {
    oldmaid: tr(
      "Pairs are discarded. In turn, draw a card from your neighbour. An empty hand is safe, and whoever is left with the ghost loses. Everyone sees where a card is taken from and where it is put, so hide the ghost well.",
      "成对的牌打出。大家轮流从邻座手里抽一张牌，先出完的安全，最后拿着鬼牌的输。从哪里抽、往哪里放，人人都看得见，所以要把鬼牌藏好。",
    ),
    doudizhu: doudizhu.rulesOf(options),
    sanguosha: sanguosha.rulesOf(options),
    "sheep-solo":
      sheep +
      tr("Clear the board to win: it can always be done. ", "清空所有的牌即通关，每一关都有解。") +
      explainProps(propsOf(options)),
    "sheep-race":
      sheep +
      tr(
        "Everyone has the same deal, and the first to clear it wins. ",
        "大家的牌面相同，最先通关的获胜。",
      ) +
      explainProps(propsOf(options)),
    "sheep-duel":
      sheep +
      tr(
        "You share one board, and tap in turn. If it is cleared, whoever made more triples wins.",
        "两人共用一个牌面，轮流点击。牌面清空时，消除次数多的获胜。",
      ),
  }[game];
}

/** @returns {[Level, string][]} */
export const levels = () => [
  ["easy", tr("Easy", "简单")],
  ["normal", tr("Normal", "普通")],
  ["hard", tr("Hard", "困难")],
];

/**
 * The levels of a game's bots. Dou Dizhu has one more, before the hardest.
 * @param {string} game
 */
export function botLevels(game) {
  const all = levels();
  if (game === "doudizhu") all.splice(-1, 0, ["expert", tr("Fairly hard", "较难")]);
  return all;
}

/** @param {Level} level */
export const levelName = (level) => new Map(botLevels("doudizhu")).get(level) ?? level;

/** @returns {[string, string][]} */
export const ruleSets = () => [
  ["classic", tr("Classic", "经典")],
  ["rlcard", "RLCard"],
  ["douzero", "DouZero"],
  ["openspiel", "OpenSpiel"],
];

/** @type {(...values: number[]) => Choice[]} */
const numbers = (...values) => values.map((value) => [value, String(value)]);
/** @type {(least: number, most: number) => Choice[]} */
const range = (least, most) =>
  numbers(...Array.from({ length: most - least + 1 }, (_, n) => least + n));

/**
 * How to offer each option that the server may list.
 * @returns {Record<string, [label: string, choices: Choice[]]>}
 */
const offers = () => ({
  players: [tr("Players", "人数"), range(2, 8)],
  variant: [
    tr("The ghost", "鬼牌"),
    [
      ["queen", tr("Queen ♥Q", "红桃 Q")],
      ["joker", tr("Joker", "王（抽王八）")],
      ["hidden", tr("Hidden", "暗牌（抽乌龟）")],
    ],
  ],
  ghosts: [tr("Jokers", "鬼牌张数"), range(1, 4)],
  ranks: [tr("Ranks in the deck", "点数种类"), range(2, 13)],
  rules: [tr("Rules for kickers", "带牌规则"), ruleSets()],
  tiles: [tr("Tiles", "牌数"), numbers(18, 30, 45, 60, 90, 120, 150, 210, 300)],
  kinds: [tr("Kinds of tile", "图案种类"), range(3, 16)],
  difficulty: [tr("Difficulty", "难度"), levels()],
  props: [
    tr("Props and hints", "道具和提示"),
    [
      [true, tr("Yes", "有")],
      [false, tr("No", "无")],
    ],
  ],
  special: [
    tr("Special tiles", "特殊牌"),
    [
      ["none", tr("None", "无")],
      ["colour-changing", tr("Colour-changing", "变色牌")],
      ["energy", tr("Energy and saucer", "闪电牌和飞碟")],
    ],
  ],
  ...sanguosha.offers(),
  pace: [
    tr("Pace of bots", "机器人速度"),
    [
      ["slow", tr("Slow", "慢")],
      ["normal", tr("Normal", "正常")],
      ["fast", tr("Fast", "快")],
      ["instant", tr("Instant", "立即")],
    ],
  ],
  turn_seconds: [
    tr("Time for a move", "每步限时"),
    [
      ...[15, 30, 60, 120, 300].map((n) => /** @type {Choice} */ ([n, tr(`${n} s`, `${n} 秒`)])),
      [0, tr("No limit", "不限")],
    ],
  ],
});

/**
 * The named ways to play a game.
 * @param {GameName} game
 */
export const presetsOf = (game) =>
  game === "doudizhu" ? doudizhu.presets() : game === "sanguosha" ? sanguosha.presets() : [];

/**
 * The options of a room that make a difference to it. A switch lies behind the presets.
 * @param {GameName} game
 * @param {Options} options
 * @returns {Option[]}
 */
export function optionsOf(game, options) {
  const idle =
    game === "sheep-solo"
      ? ["players", "pace", "turn_seconds"]
      : options.variant === "joker"
        ? []
        : ["ghosts"];
  if (game === "sanguosha" && options.mode !== "roles") idle.push("players");
  // Nobody is timed while they play only bots.
  if (!hasFriends) idle.push("turn_seconds", "wait_seconds");
  const all = offers();
  /** @type {typeof all} */
  const switches = game === "doudizhu" ? { ...doudizhu.switches(options), rules: all.rules } : {};
  return Object.entries({ ...switches, ...all, ...switches })
    .filter(([name]) => name in options && !idle.includes(name))
    .map(([name, [label, choices]]) => {
      const isListed = choices.some(([value]) => value === options[name]);
      return {
        name,
        label,
        isSwitch: name in switches,
        choices: isListed ? choices : [[options[name], String(options[name])], ...choices],
      };
    });
}
