// The buttons of the props.

/** @import { Prop } from "../protocol.js" */
import { picture } from "/viewer/dom.js";
import { el, span } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @type {Record<Prop, [english: string, chinese: string]>} */
const NAMES = {
  "move-out": ["Move out", "移出"],
  undo: ["Undo", "撤回"],
  shuffle: ["Shuffle", "洗牌"],
  revive: ["Revive", "复活"],
  hint: ["Hint", "提示"],
};

export const PROPS = /** @type {Prop[]} */ (Object.keys(NAMES));

/** @param {Prop} prop */
export const propName = (prop) => tr(...NAMES[prop]);

/**
 * @param {Prop} prop
 * @param {number | undefined} uses how many are left, if they are counted
 * @param {boolean} isUsable
 * @param {() => unknown} onclick
 */
export function propButton(prop, uses, isUsable, onclick) {
  const key = prop[0].toUpperCase();
  const label =
    propName(prop) + (uses === undefined ? "" : tr(`: ${uses} left`, `：还剩 ${uses} 次`));
  const attributes = {
    class: "prop",
    name: prop,
    title: `${label} (${key})`,
    "aria-label": label,
    "aria-keyshortcuts": key,
  };
  const count = uses !== undefined && span("sheep-count", String(uses));
  return el(
    "button",
    { ...attributes, disabled: !isUsable, onclick },
    picture(prop),
    propName(prop),
    count,
  );
}
