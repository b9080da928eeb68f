// The endgame tool: enter a position, and play it out against the solver.

import { Refusal } from "../common/api.js";
import { field, form, select } from "../common/controls.js";
import { box, el, focus } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { ruleSets } from "../games.js";
import { createAsker } from "./asker.js";
import { examples, notation, wildField } from "./common.js";
import { createEndgamePlay } from "./endgame-play.js";
import { roleName } from "./endgame-table.js";
import { createPicker } from "./picker.js";

const EXAMPLES = [
  { landlord: "3 3 5 6 7 8 9 10 Q K", first: "3 4 6 6 9 K A 2", second: "" },
  { landlord: "3 4 4 8 Q Q 2", first: "5 6 6 K A", second: "7 9 9 J" },
];

const NO_THIRD_HAND = new Refusal({
  code: "bad_input",
  text: {
    en: "Peasant 2 has no cards. Fill in that hand, or choose another player.",
    zh: "农民2没有牌。请填上这一家的手牌，或改选别家。",
  },
});

export function open() {
  const values = {
    landlord: "",
    first: "",
    second: "",
    beat: "",
    turn: 0,
    by: /** @type {number | null} */ (null),
    you: 0,
    rules: "classic",
    wild: /** @type {string | null} */ (null),
  };
  const asker = createAsker("endgame");
  const play = createEndgamePlay(asker, save);
  const saved = recall("sessionStorage", "endgame");
  if (saved) {
    Object.assign(values, saved.values);
    play.resume(saved.progress);
  }

  function save() {
    remember("sessionStorage", "endgame", { values, progress: play.progress() });
  }

  async function start() {
    const { landlord, first, second, turn, you, rules, wild } = values;
    const hands = second.trim() ? [landlord, first, second] : [landlord, first];
    const beat = values.beat.trim() || null;
    const position = { hands, turn, beat, by: beat && values.by, rules, wild };
    if ([you, turn, position.by].includes(hands.length)) return asker.fail(NO_THIRD_HAND);
    // What is typed from now on is a move, and must not edit the position.
    const typing = document.activeElement;
    if (typing instanceof HTMLElement) typing.blur();
    const starting = play.start(position, you);
    save();
    if (await starting) play.element.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
    else if (document.activeElement === document.body) focus(typing);
  }

  /** @param {number} index */
  function tryExample(index) {
    Object.assign(values, EXAMPLES[index], { beat: "", turn: 0, you: 0, wild: null });
    draw();
    start();
  }

  function draw() {
    const seats = [0, 1, 2].map((seat) => /** @type {[number, string]} */ ([seat, roleName(seat)]));
    /** @type {[number | null, string][]} */
    const players = [[null, tr("The seat before", "上家")], ...seats];
    const picker = createPicker(values, ["landlord", "first", "second", "beat"]);
    const panel = form(
      "panel",
      start,
      picker.field(roleName(0), "landlord", { required: true, placeholder: "3 K" }),
      picker.field(roleName(1), "first", { required: true, placeholder: "4 5 A" }),
      picker.field(roleName(2) + tr(" (optional)", "（可不填）"), "second"),
      picker.field(tr("Cards to beat", "要压的牌"), "beat", { placeholder: tr("None", "无") }),
      notation(),
      box(
        "fields",
        field(
          tr("You play", "你来扮演"),
          select(seats, values.you, (seat) => (values.you = seat), { name: "you" }),
        ),
        field(
          tr("To move", "轮到"),
          select(seats, values.turn, (seat) => (values.turn = seat), { name: "turn" }),
        ),
        field(
          tr("Played by", "是谁出的"),
          select(players, values.by, (seat) => (values.by = seat), { name: "by" }),
        ),
        field(
          tr("Rules for kickers", "带牌规则"),
          select(ruleSets(), values.rules, (rules) => (values.rules = rules)),
        ),
        wildField(values.wild, (wild) => (values.wild = wild)),
        el("button", { class: "primary" }, tr("Solve and play", "求解并对弈")),
      ),
      examples([tr("Two players", "两人残局"), tr("Three players", "三人残局")], tryExample),
      asker.status(),
    );
    for (const edit of ["input", "change", "click"]) panel.addEventListener(edit, save);
    drawBar(tr("Solve an endgame", "残局"));
    main.replaceChildren(box("page tool beside", panel, play.element));
    play.draw();
  }

  return draw;
}
