// Sanguosha in the lobby: its rules in brief, and its options.

/** @import { Choice, Preset } from "../games.js" */
/** @import { Options } from "../protocol.js" */
import { tr } from "../common/language.js";

/** @returns {Preset[]} */
export const presets = () => [
  { name: "roles", title: tr("Hidden roles", "身份局"), options: { mode: "roles" } },
  { name: "landlord", title: tr("Landlord", "斗地主"), options: { mode: "landlord", players: 3 } },
  { name: "2v2", title: "2v2", options: { mode: "2v2", players: 4 } },
];

/** @param {Options} options */
export const rulesOf = ({ mode }) =>
  ({
    roles: tr(
      "The lord and the loyalists must outlive the rebels and the renegade. The rebels must kill the lord. The renegade must be the last one alive. ",
      "主公和忠臣要消灭反贼和内奸；反贼要杀死主公；内奸要独自活到最后。",
    ),
    landlord: tr(
      "The landlord, with one more HP and two more skills, fights two peasants. ",
      "地主多 1 点体力和两个技能，对阵两名农民。",
    ),
    "2v2": tr("Two teams of two. Partners see each other's hands. ", "两队各两人，队友之间手牌可见。"),
  })[String(mode)] +
  tr(
    "Tap a card, then its targets, then OK. Tap any card, skill or player to read about it.",
    "先点牌，再点目标，然后确定。点任何牌、技能或角色都能看说明。",
  );

/** @returns {Record<string, [label: string, choices: Choice[]]>} */
export const offers = () => ({
  packs: [
    tr("Packs", "武将包"),
    [
      ["standard", tr("Standard 25", "标准")],
      ["standard,wind", tr("With Wind", "标准 + 风")],
      ["standard,wind,fire", tr("With Wind, Fire", "标准 + 风火")],
      ["standard,wind,fire,forest", tr("With Wind to Forest", "标准 + 风火林")],
      ["standard,wind,fire,forest,mountain", tr("All 57", "标准 + 风火林山")],
    ],
  ],
  deck: [
    tr("Cards", "牌堆"),
    [
      ["full", tr("All 160", "标准 + 军争")],
      ["standard", tr("Standard 108", "标准")],
    ],
  ],
  lineup: [
    tr("Generals", "武将"),
    [
      ["choose", tr("Chosen", "自选")],
      ["random", tr("Dealt", "随机")],
      ["plain", tr("None", "白板")],
    ],
  ],
  wait_seconds: [
    tr("Wait for a Nullification", "等待无懈可击"),
    [2, 4, 6, 10].map((seconds) => [seconds, tr(`${seconds} s`, `${seconds} 秒`)]),
  ],
});
