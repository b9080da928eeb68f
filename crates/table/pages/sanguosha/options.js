// Sanguosha in the lobby: its rules in brief, and its options.

/** @import { Choice } from "../games.js" */
import { tr } from "../common/language.js";

export const rulesOf = () =>
  tr(
    "The lord and the loyalists must outlive the rebels and the renegade. The rebels must kill the lord. The renegade must be the last one alive. Tap a card, then its targets, then OK. Tap any card, skill or player to read about it.",
    "主公和忠臣要消灭反贼和内奸；反贼要杀死主公；内奸要独自活到最后。先点牌，再点目标，然后确定。点任何牌、技能或角色都能看说明。",
  );

/** @returns {Record<string, [label: string, choices: Choice[]]>} */
export const offers = () => ({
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
