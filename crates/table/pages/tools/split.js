// The split tool: type a hand, and browse the ways to play it out.

/** @import { Splits, ToolPlay } from "../protocol.js" */
import { button, checkbox, field, form, select, textInput } from "../common/controls.js";
import { box, el, span, update } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { plural, tr } from "../common/language.js";
import { ruleSets } from "../games.js";
import { createAsker } from "./asker.js";
import { chips, examples, notation, playChips, wildField } from "./common.js";

const PAGE = 20;
/** The server lists no further than this. */
const DEEPEST = 10_000;
const EXAMPLES = ["333456789X", "33344455667789JJQ", "34567789XJQQKKAA22SB"];

export function open() {
  const query = {
    hand: "",
    rules: "classic",
    wild: /** @type {string | null} */ (null),
    kickers: true,
    with: /** @type {string[]} */ ([]),
  };
  const asker = createAsker("split");
  const results = el("section", { class: "panel" });
  /** @type {Splits | null} */
  let answer = null;
  /** The question that `answer` answers, which paging keeps to while the form is being edited. */
  let asked = query;

  /** @type {(question: typeof query, offset?: number) => Promise<void>} */
  async function search(question, offset = 0) {
    const reply = await asker.ask({ ...question, offset, limit: PAGE });
    if (reply === undefined) return;
    // The server's spelling of the hand, since a filter's cards must be in the same notation.
    [asked, answer] = [{ ...question, hand: reply?.hand ?? "" }, reply];
    drawResults();
  }

  const submit = () => query.hand.trim() && search({ ...query });

  /** @type {(split: ToolPlay[], number: number) => HTMLElement} */
  function row(split, number) {
    const combos = split.map((play) => {
      const onclick = () =>
        asked.with.includes(play.cards) || search({ ...asked, with: [...asked.with, play.cards] });
      return el("button", { class: "plain", onclick }, playChips(play, asked.wild));
    });
    return el(
      "li",
      {},
      span("split-number", `${number}.`),
      box("combos", ...combos),
      span("note", tr(plural(split.length, "play"), `${split.length} 手`)),
    );
  }

  /** @param {Splits} splits */
  function pager({ offset, count, splits }) {
    const turn = (/** @type {number} */ by) => () => search(asked, (answer?.offset ?? 0) + by);
    return box(
      "actions",
      button(tr("Previous", "上一页"), turn(-PAGE), { name: "previous", disabled: offset === 0 }),
      span("range", `${offset + 1}–${offset + splits.length}`),
      button(tr("Next", "下一页"), turn(PAGE), {
        name: "next",
        disabled: offset + PAGE >= Math.min(count, DEEPEST),
      }),
    );
  }

  function drawResults() {
    results.hidden = !answer;
    if (!answer) return;
    const { hand, count, fewest_plays: fewest, offset, splits } = answer;
    const summary = count
      ? tr(
          `${plural(count, "split")}; the shortest takes ${plural(fewest, "play")}`,
          `共 ${count.toLocaleString("en")} 种拆法，最少 ${fewest} 手出完`,
        )
      : tr("No split has all of these", "没有同时包含这些牌型的拆法");
    const kept = asked.with.map((cards) => {
      const onclick = () =>
        search({ ...asked, with: asked.with.filter((other) => other !== cards) });
      return el(
        "button",
        { onclick, title: tr("Remove this filter", "取消这个筛选") },
        span("chips", ...chips(cards, asked.wild)),
        "×",
      );
    });
    const advice = kept.length
      ? tr("Only splits with:", "只看包含：")
      : tr("Tap a play to keep only the splits that have it.", "点击一手牌，只看包含它的拆法。");
    update(
      results,
      box("chips whole-hand", ...chips(hand, asked.wild)),
      el("h2", { "aria-live": "polite" }, summary),
      box("actions start", span("note", advice), ...kept),
      count > PAGE && pager(answer),
      el("ol", { class: "splits" }, ...splits.map((split, n) => row(split, offset + n + 1))),
    );
  }

  function draw() {
    /** @param {Partial<typeof query>} values */
    const change = (values) => {
      Object.assign(query, values);
      submit();
    };
    const tryExample = (/** @type {number} */ index) => {
      change({ hand: EXAMPLES[index] });
      input.value = query.hand;
    };
    const input = textInput(query, "hand", { required: true, placeholder: "3 3 3 4 5 6 7 8 9 10" });
    const panel = form(
      "panel",
      submit,
      box(
        "ask",
        field(tr("A hand of up to 20 cards", "一手牌，最多 20 张"), input),
        el("button", { class: "primary" }, tr("Split", "拆牌")),
      ),
      notation(),
      box(
        "fields",
        field(
          tr("Rules for kickers", "带牌规则"),
          select(ruleSets(), query.rules, (rules) => change({ rules })),
        ),
        wildField(query.wild, (wild) => change({ wild })),
        checkbox(tr("With kickers", "允许带牌"), query.kickers, (kickers) => change({ kickers })),
      ),
      examples(EXAMPLES, tryExample),
      asker.status(),
    );
    drawBar(tr("Split a hand", "拆牌"));
    main.replaceChildren(box("page tool", panel, results));
    drawResults();
  }

  return draw;
}
