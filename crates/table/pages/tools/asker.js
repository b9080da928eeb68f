// Asks a tool one thing at a time, shows how its search is going, and can stop it.

import { Refusal, explain } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el, span } from "../common/dom.js";
import { plural, tr } from "../common/language.js";
import { request } from "../common/transport.js";

const TICK_MS = 250;

const stopped = () =>
  new Refusal({ code: "stopped", text: { en: "The search was stopped.", zh: "搜索已停止。" } });

/** @param {string} tool a tool's name, or a call's, which has a dot */
export function createAsker(tool, { canStop = true } = {}) {
  const isCall = tool.includes(".");
  const path = isCall ? `call/${tool}` : `tools/${tool}`;
  const message = el("div", { role: "status" });
  const element = box("tool-status", message);
  // This is outside the message, or a screen reader would read out every tick.
  const gauge = span("note gauge");
  /** @type {AbortController | null} */
  let search = null;
  /** @type {unknown} */
  let failure = null;

  function draw() {
    const working = search && tr("Working…", "正在计算…");
    message.replaceChildren(
      failure ? el("p", { class: "error" }, explain(failure)) : el("p", { class: "note" }, working),
    );
    element.replaceChildren(message);
    if (!search || !gauge.textContent) return;
    element.append(gauge);
    if (canStop) element.append(button(tr("Stop", "停止"), () => settle(stopped()), { name: "stop" }));
  }

  /**
   * Ends the search, if one is going on.
   * @param {unknown} error
   */
  function settle(error) {
    search?.abort();
    [failure, search] = [error, null];
    draw();
  }

  /** @type {(started: number, nodes: number) => void} */
  function tick(started, nodes) {
    const isFirst = !gauge.textContent;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const work = tr(` · ${plural(nodes, "position")}`, ` · ${nodes.toLocaleString("en")} 个局面`);
    gauge.textContent = tr(`${seconds} s`, `${seconds} 秒`) + (nodes && !isCall ? work : "");
    if (isFirst) draw();
  }

  return {
    /** Says that the solver is working, or why it refused. */
    status() {
      draw();
      return element;
    },
    fail: settle,
    /** The code of the refusal that is showing, if one is. */
    refused: () => (failure instanceof Refusal ? failure.code : null),
    /**
     * @param {object} body
     * @returns {Promise<any>} the answer, `null` for a refusal, or `undefined` if it was stopped,
     *   as a later question does
     */
    async ask(body) {
      settle(null);
      const { signal } = (search = new AbortController());
      const started = performance.now();
      let nodes = 0;
      gauge.textContent = "";
      draw();
      const ticker = setInterval(() => tick(started, nodes), TICK_MS);
      signal.addEventListener("abort", () => clearInterval(ticker));
      const progress = (/** @type {number} */ done) => (nodes = done);
      const [answer, error] = await request(path, body, { signal, progress }).then(
        (value) => [value, null],
        (reason) => [null, reason],
      );
      if (signal.aborted) return undefined;
      settle(error);
      return answer;
    },
  };
}
