// The lobby's field for a given deal. The room never sends the cards back, only that it has them.

/** @import { Options } from "../protocol.js" */
import { button, field, form, textInput } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @param {(changes: Options) => void} setOptions */
export function createDealField(setOptions) {
  const typed = { deal: "" };
  const input = textInput(typed, "deal", { placeholder: "33445566778899XJQ,…,…,2SB" });
  const use = el("button", { name: "use-deal" }, tr("Use these cards", "使用这副牌"));
  const shuffle = button(tr("Shuffle instead", "改为随机发牌"), () => setOptions({ deal: null }), {
    name: "clear-deal",
  });
  const label = tr(
    "A given deal: each seat's 17 cards and then the bottom, parted by commas",
    "指定发牌：依次写每个座位的 17 张牌和底牌，用逗号隔开",
  );
  const element = form(
    "given-deal",
    () => setOptions({ deal: typed.deal.trim() || null }),
    field(label, input),
    box("actions", shuffle, use),
  );
  return {
    element,
    /** @type {(options: Options, isGuest: boolean) => void} */
    draw(options, isGuest) {
      element.hidden = isGuest;
      shuffle.disabled = !options.deal;
    },
  };
}
