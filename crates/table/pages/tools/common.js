// What the tools share: asking the server one thing at a time, and showing ranks without suits.

/** @import { ToolPlay } from "../protocol.js" */
import { explain, request } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { kindName, rankName, rankSign } from "../doudizhu/words.js";

/**
 * Asks one tool. An answer that a later question has overtaken is dropped.
 * @param {string} tool
 */
export function createAsker(tool) {
  const element = el("div", { class: "tool-status", role: "status" });
  let asked = 0;
  /** @type {unknown} */
  let failure = null;
  let isBusy = false;

  function draw() {
    if (failure) element.replaceChildren(el("p", { class: "error" }, explain(failure)));
    else element.replaceChildren(el("p", { class: "note" }, isBusy && tr("Working…", "正在计算…")));
  }

  /** @param {unknown} error */
  function settle(error) {
    [failure, isBusy] = [error, false];
    draw();
  }

  return {
    /** Says that the server is working, or why it refused. */
    status() {
      draw();
      return element;
    },
    fail: settle,
    /**
     * @param {object} body
     * @returns {Promise<any>} the answer, `null` for a refusal, or `undefined` if it was overtaken
     */
    async ask(body) {
      const number = ++asked;
      [failure, isBusy] = [null, true];
      draw();
      const [answer, error] = await request(`tools/${tool}`, body).then(
        (value) => [value, null],
        (reason) => [null, reason],
      );
      if (number !== asked) return undefined;
      settle(error);
      return answer;
    },
  };
}

/** @type {(ranks: string, className?: string) => HTMLElement[]} */
export const chips = (ranks, className = "") =>
  [...ranks].map((rank) =>
    el("span", { class: `chip ${className}`, "data-rank": rank }, rankSign(rank)),
  );

/** @param {ToolPlay} play */
export function playChips({ kind, body, kickers }) {
  const label = `${kindName(kind)} ${[...body, ...kickers].map(rankName).join(" ")}`;
  const cards = span("chips", ...chips(body), ...chips(kickers, "kicker"));
  return el(
    "span",
    { class: "combo", role: "img", "aria-label": label },
    cards,
    span("combo-kind", kindName(kind)),
  );
}

/** @type {(texts: string[], choose: (index: number) => void) => HTMLElement} */
export const examples = (texts, choose) =>
  box(
    "examples",
    span("note", tr("Try:", "示例：")),
    ...texts.map((text, index) => button(text, () => choose(index), { class: "plain" })),
  );

export const notation = () =>
  el(
    "p",
    { class: "note" },
    tr(
      "Write 3 to 10, J Q K A 2, and S and B for the small and big jokers.",
      "牌写作 3 到 10、J Q K A 2、小王（S）、大王（B）。",
    ),
  );
