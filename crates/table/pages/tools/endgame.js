// The endgame tool: enter a position, and play it out against the solver.

/** @import { Endgame, ToolMove } from "../protocol.js" */
import { field, form, select, textInput } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { ruleSets } from "../games.js";
import { createAsker } from "./asker.js";
import { examples, notation, wildField } from "./common.js";
import { createEndgameTable, roleName } from "./endgame-table.js";

const SOLVER_PAUSE_MS = 600;
const EXAMPLES = [
  { landlord: "3 3 5 6 7 8 9 10 Q K", first: "3 4 6 6 9 K A 2", second: "" },
  { landlord: "3 4 4 8 Q Q 2", first: "5 6 6 K A", second: "7 9 9 J" },
];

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
  const area = box("");
  /** @type {{wild: string | null} & Record<string, unknown>} */
  let position = { wild: values.wild };
  let you = 0;
  /** @type {Endgame[]} the position at the start, and after each move since */
  let line = [];
  let solverTimer = 0;
  /** @type {ReturnType<typeof createEndgameTable> | null} */
  let table = null;

  /** @param {Endgame[]} next */
  function show(next) {
    clearTimeout(solverTimer);
    line = next;
    const now = line.at(-1);
    if (!now) return area.replaceChildren();
    if (!table?.element.isConnected) {
      table = createEndgameTable(line[0], you, position.wild, {
        move,
        undo,
        restart: () => show(line.slice(0, 1)),
      });
      area.replaceChildren(table.element);
    }
    table.draw(
      now,
      line.slice(0, -1).some(({ turn }) => turn === you),
    );
    const { best } = now;
    if (now.turn !== you && best) solverTimer = setTimeout(() => move(best), SOLVER_PAUSE_MS);
  }

  /** @param {ToolMove} chosen */
  async function move(chosen) {
    const before = line;
    const moves = [...before[before.length - 1].history.map((step) => step.move), chosen];
    const answer = await asker.ask({ ...position, moves });
    if (answer && line === before) show([...before, answer]);
  }

  /** Goes back to before the player's last move. */
  function undo() {
    show(
      line.slice(
        0,
        line
          .slice(0, -1)
          .map(({ turn }) => turn)
          .lastIndexOf(you) + 1,
      ),
    );
  }

  async function start() {
    const { landlord, first, second, turn, rules, wild } = values;
    const hands = second.trim() ? [landlord, first, second] : [landlord, first];
    const beat = values.beat.trim() || null;
    show([]);
    position = { hands, turn, beat, by: beat && values.by, rules, wild };
    you = Math.min(values.you, hands.length - 1);
    const answer = await asker.ask(position);
    if (!answer) return;
    show([answer]);
    area.scrollIntoView({ block: "nearest" });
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
    const panel = form(
      "panel",
      start,
      field(roleName(0), textInput(values, "landlord", { required: true, placeholder: "3 K" })),
      field(roleName(1), textInput(values, "first", { required: true, placeholder: "4 5 A" })),
      field(roleName(2) + tr(" (optional)", "（可不填）"), textInput(values, "second")),
      notation(),
      box(
        "fields",
        field(
          tr("You play", "你来扮演"),
          select(seats, values.you, (seat) => (values.you = seat)),
        ),
        field(
          tr("To move", "轮到"),
          select(seats, values.turn, (seat) => (values.turn = seat)),
        ),
        field(
          tr("Cards to beat", "要压的牌"),
          textInput(values, "beat", { placeholder: tr("None", "无") }),
        ),
        field(
          tr("Played by", "是谁出的"),
          select(players, values.by, (seat) => (values.by = seat)),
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
    drawBar(tr("Solve an endgame", "残局"));
    area.replaceChildren();
    main.replaceChildren(box("page tool beside", panel, area));
    show(line);
  }

  return draw;
}
