// The props: their names, what they do, and their buttons.

/** @import { Options, Prop } from "../protocol.js" */
import { picture } from "/viewer/dom.js";
import { el } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @type {Record<Prop, [english: string, chinese: string]>} */
const NAMES = {
  "move-out": ["Move out", "移出"],
  undo: ["Undo", "撤回"],
  shuffle: ["Shuffle", "洗牌"],
  revive: ["Revive", "复活"],
  hint: ["Hint", "提示"],
};

/** @type {Record<Prop, [english: string, chinese: string]>} */
const EFFECTS = {
  "move-out": [
    "sets the tray's first three tiles aside, to be tapped back later",
    "把槽位的前三张暂存到一旁，之后再点回来",
  ],
  undo: ["puts back the last tile, unless it made a triple", "把上一张牌放回原处，已消除的不行"],
  shuffle: ["mixes the pictures on the board", "打乱场上的图案"],
  revive: ["sets three tiles aside when the tray has just filled", "槽位刚满时，把前三张暂存到一旁"],
  hint: ["points at a good move", "指出下一步怎么走"],
};

/**
 * The props of a room. What shuffle and undo do to special tiles is not known, so those have neither.
 * @param {Options} options
 */
export const propsOf = ({ props, special = "none" }) =>
  /** @type {Prop[]} */ (props ? Object.keys(NAMES) : []).filter(
    (prop) => special === "none" || (prop !== "shuffle" && prop !== "undo"),
  );

/** @param {Prop} prop */
export const propName = (prop) => tr(...NAMES[prop]);

/** @param {Prop[]} props */
export const explainProps = (props) =>
  props
    .map((prop) => `${propName(prop)}${tr(" ", "：")}${tr(...EFFECTS[prop])}${tr(".", "。")}`)
    .join(tr(" ", ""));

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
    title: `${label} (${key})\n${explainProps([prop])}`,
    "aria-label": label,
    "aria-keyshortcuts": key,
  };
  const count = uses !== undefined && el("span", { class: "sheep-count", "data-uses": uses });
  return el(
    "button",
    { ...attributes, disabled: !isUsable, onclick },
    picture(prop),
    propName(prop),
    count,
  );
}
