// Everything that the page says. The names of kinds and props come with the data.

/** @import { Lang } from "./data.js" */

const ENGLISH = {
  tag: "en",
  game: "Sheep a Sheep",
  /** @param {string} key */
  level: (key) => `Level ${key}`,
  board: "Board",
  tray: "Tray",
  /** @param {number} number */
  stack: (number) => `Holding stack ${number}`,
  faceDown: "unknown tile",
  /** @type {(name: string, uses: number) => string} */
  propLeft: (name, uses) => `${name}: ${uses} left`,
  comma: ", ",
  changesColour: "changes colour",
  /** @param {number} charge */
  charge: (charge) => `charge ${charge}`,
  /** @type {(meter: number, target: number) => string} */
  meter: (meter, target) => `Meter: ${meter} of ${target}`,

  /** @param {number} steps */
  solved: (steps) => `Solved in ${steps} steps`,
  /** @param {string} props */
  unsolvable: (props) => (props ? `Unsolvable with ${props}` : "Unsolvable without props"),
  unknown: "Undecided: may be a dead end",
  needsLuck: "No sure plan: it needs a lucky shuffle",

  /** @param {string} kind */
  tap: (kind) => `Tap ${kind}`,
  /** @type {(row: number, column: number, layer: number) => string} */
  place: (row, column, layer) => `Row ${row}, column ${column}, layer ${layer}`,
  triple: "triple!",
  saucer: "saucer!",
  /** @param {number} tiles */
  saucerTakes: (tiles) => `it takes ${tiles} tiles`,
  /** @param {string} prop */
  use: (prop) => `Use ${prop}`,
  effects: {
    "move-out": "The tray's first three tiles go to the stacks",
    revive: "Three tiles leave the full tray",
    shuffle: "The pictures on the board change places",
    undo: "The last tile goes back",
    hint: "Nothing moves",
  },
  endings: {
    solved: ["Cleared!", "Every tile is gone"],
    unsolvable: ["No solution", "Every way of playing fills the tray"],
    unknown: ["The line ends here", "The search stopped without a verdict"],
    needsLuck: ["The line ends here", "Only a lucky shuffle could win"],
  },

  controls: {
    first: "First step",
    back: "Previous step",
    play: "Play",
    pause: "Pause",
    forward: "Next step",
    last: "Last step",
    slider: "Steps made",
    speed: "Speed of autoplay",
    language: "切换到中文",
  },
  otherLanguage: "中文",
  /** @type {(made: number, steps: number) => string} */
  progress: (made, steps) => `${made} of ${steps} steps made`,
  keys: "← → step · PgUp PgDn ten steps · Home End · Space plays",
};

/** @type {typeof ENGLISH} */
const CHINESE = {
  tag: "zh-Hans",
  game: "羊了个羊",
  level: (key) => `关卡 ${key}`,
  board: "牌面",
  tray: "槽位",
  stack: (number) => `第 ${number} 个暂存位`,
  faceDown: "未知的牌",
  propLeft: (name, uses) => `${name}：还剩 ${uses} 次`,
  comma: "、",
  changesColour: "会变色",
  charge: (charge) => `${charge} 格电`,
  meter: (meter, target) => `电量：${meter}/${target}`,

  solved: (steps) => `有解：${steps} 步通关`,
  unsolvable: (props) => (props ? `用上${props}也无解` : "不用道具无解"),
  unknown: "尚无结论：这条路可能是死路",
  needsLuck: "没有必胜方案：要靠洗牌碰运气",

  tap: (kind) => `点击${kind}`,
  place: (row, column, layer) => `第 ${row} 行，第 ${column} 列，第 ${layer} 层`,
  triple: "消除！",
  saucer: "飞碟！",
  saucerTakes: (tiles) => `飞碟带走 ${tiles} 张`,
  use: (prop) => `使用${prop}`,
  effects: {
    "move-out": "槽位的前三张牌移到暂存位",
    revive: "槽位已满，前三张牌移到暂存位",
    shuffle: "场上的图案重新排列",
    undo: "上一张牌回到原处",
    hint: "牌面不变",
  },
  endings: {
    solved: ["通关！", "所有的牌都消除了"],
    unsolvable: ["无解", "无论怎么走，槽位都会满"],
    unknown: ["只走到这里", "搜索已停止，尚无结论"],
    needsLuck: ["只走到这里", "只能靠洗牌碰运气"],
  },

  controls: {
    first: "回到开头",
    back: "上一步",
    play: "自动播放",
    pause: "暂停",
    forward: "下一步",
    last: "跳到结尾",
    slider: "已走步数",
    speed: "播放速度",
    language: "Switch to English",
  },
  otherLanguage: "EN",
  progress: (made, steps) => `共 ${steps} 步，已走 ${made} 步`,
  keys: "← → 单步 · PgUp PgDn 十步 · Home End 首尾 · 空格 播放",
};

/** @type {Record<Lang, typeof ENGLISH>} */
export const WORDS = { en: ENGLISH, zh: CHINESE };
