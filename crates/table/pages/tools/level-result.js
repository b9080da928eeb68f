// The level tool's answer: the verdict in words, and the sheep viewer in a frame.

/** @import { Prop, SolvedLevel } from "../protocol.js" */
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { lang, list, plural, tr } from "../common/language.js";
import { propName } from "../sheep/props.js";

/** @type {Prop[]} */
export const RESCUE = ["move-out", "revive"];

/** @type {(answer: SolvedLevel, allowed: Prop[]) => string} */
function verdictText({ verdict, needs_luck: needsLuck, tiles, steps, props }, allowed) {
  if (verdict === "solved") {
    const used = list(props.map(propName));
    return (
      tr(
        `Solved: ${plural(tiles, "tile")} in ${plural(steps.length, "step")}.`,
        `有解：${tiles} 张牌，${steps.length} 步。`,
      ) + (used && tr(` It uses: ${used}.`, `用到${used}。`))
    );
  }
  if (needsLuck)
    return tr(
      "No plan is sure to win. A shuffle might, but without the map seed its result is luck.",
      "没有必胜的方案。洗牌也许能赢，但没有 map seed，结果全凭运气。",
    );
  if (verdict === "unknown")
    return tr("Undecided: the search ran out of time or memory.", "尚无结论：时间或内存不够。");
  const names = list(allowed.map(propName));
  return names
    ? tr(`Unsolvable, even with: ${names}.`, `即使用上${names}也无解。`)
    : tr("Unsolvable without props.", "不用道具无解。");
}

/** @param {SolvedLevel} answer */
function seedText({ map_seed: seed, random_seed: isRandom }) {
  if (isRandom)
    return tr(
      ` This is a random deal (map seed ${seed}), and not the one in your game.`,
      `这是随机发的牌（map seed ${seed}），与你游戏里的不同。`,
    );
  return seed ? tr(` Dealt by the map seed ${seed}.`, `发牌用的 map seed 是 ${seed}。`) : "";
}

/**
 * @param {(made: number) => void} onStep hears how many steps have been made in the viewer
 * @param {() => void} onRescue solves again with the props of `RESCUE`
 */
export function createResult(onStep, onRescue) {
  const element = box("level-result");
  const summary = el("p", { role: "status" });
  const link = el("a", { target: "_blank" });
  /** @type {{answer: SolvedLevel, allowed: Prop[], frame: HTMLIFrameElement} | null} */
  let shown = null;

  addEventListener("message", ({ source, data }) => {
    if (!shown || source !== shown.frame.contentWindow || !Number.isInteger(data?.made)) return;
    link.href = `${shown.answer.viewer}#${data.made}`;
    onStep(data.made);
  });

  /** Words the answer in the page's language. The frame stays, and with it the step. */
  function translate() {
    if (!shown) return;
    const { answer, allowed, frame } = shown;
    const canRescue = answer.verdict !== "solved" && RESCUE.some((prop) => !allowed.includes(prop));
    link.textContent = tr("Open in its own tab", "在新标签页打开");
    summary.replaceChildren(verdictText(answer, allowed) + seedText(answer), " ", link);
    if (canRescue)
      summary.append(
        button(tr("Try with Move out and Revive", "用移出和复活再试"), onRescue, { name: "rescue" }),
      );
    frame.title = tr("The solution, step by step", "逐步解法");
    // The frame is sandboxed, so it has no origin to name.
    frame.contentWindow?.postMessage({ lang }, "*");
  }

  return {
    element,
    translate,
    clear() {
      shown = null;
      element.replaceChildren();
    },
    /** @type {(answer: SolvedLevel, allowed: Prop[], made: number) => void} */
    show(answer, allowed, made) {
      link.href = `${answer.viewer}#${made}`;
      const frame = el("iframe", { src: link.href });
      shown = { answer, allowed, frame };
      element.replaceChildren(summary, frame);
      translate();
      (answer.verdict === "solved" && !answer.random_seed ? frame : summary).scrollIntoView({
        block: "nearest",
      });
    },
  };
}
