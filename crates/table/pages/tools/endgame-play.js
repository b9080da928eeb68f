// Playing an endgame out against the solver, with moves to take back.

/** @import { Endgame, ToolMove } from "../protocol.js" */
import { button } from "../common/controls.js";
import { box, update } from "../common/dom.js";
import { tr } from "../common/language.js";
import { createAsker } from "./asker.js";
import { createEndgameTable } from "./endgame-table.js";

const SOLVER_PAUSE_MS = 600;

/**
 * @typedef {object} Progress
 * @property {{wild?: string | null} & Record<string, unknown>} position the request for the start
 * @property {number} you the player's seat
 * @property {Endgame[]} line the position at the start, and after each move since
 */

/**
 * @param {ReturnType<typeof createAsker>} asker asks about the start
 * @param {(now: Endgame) => void} [onShow] hears each position that is shown
 */
export function createEndgamePlay(asker, onShow) {
  const area = box("");
  // The moves have an asker of their own, whose progress and refusals show beside the hand.
  const mover = createAsker("endgame");
  const retry = box("actions");
  /** @type {Progress} */
  let { position, you, line } = { position: {}, you: 0, line: [] };
  /** @type {"ready" | "pending" | "failed"} how the move after the end of `line` stands */
  let next = "ready";
  let solverTimer = 0;
  /** @type {ReturnType<typeof createEndgameTable> | null} */
  let table = null;

  /**
   * Goes to the end of `wanted`, and drops any move that is on its way.
   * @param {Endgame[]} wanted
   */
  function show(wanted) {
    mover.fail(null);
    [line, next] = [wanted, "ready"];
    draw();
  }

  function draw() {
    clearTimeout(solverTimer);
    const now = line.at(-1);
    if (!now) return area.replaceChildren();
    if (!table?.element.isConnected) {
      const act = { move, undo, restart: () => show(line.slice(0, 1)) };
      table = createEndgameTable(line[0], you, position.wild ?? null, act, box("move-status", mover.status(), retry));
      area.replaceChildren(table.element);
    }
    table.draw(line, { canUndo: lastOwnTurn() >= 0, isPending: next === "pending" });
    const reply = now.turn !== you && now.best;
    update(
      retry,
      reply && next === "failed" && button(tr("Try again", "重试"), () => move(reply), { name: "retry" }),
    );
    if (reply && next === "ready") solverTimer = setTimeout(() => move(reply), SOLVER_PAUSE_MS);
    onShow?.(now);
  }

  /** @param {ToolMove | string} chosen */
  async function move(chosen) {
    if (next === "pending") return;
    next = "pending";
    draw();
    const moves = [...line[line.length - 1].history.map((step) => step.move), chosen];
    const answer = await mover.ask({ ...position, moves });
    if (answer) return show([...line, answer]);
    // `show` has dropped the move, and another may be on its way.
    if (answer === undefined && !mover.refused()) return;
    next = "failed";
    draw();
  }

  const lastOwnTurn = () => line.slice(0, -1).map(({ turn }) => turn).lastIndexOf(you);

  /** Goes back to before the player's last move. */
  const undo = () => show(line.slice(0, lastOwnTurn() + 1));

  return {
    element: area,
    clear: () => show([]),
    /**
     * Says whether the position could be read.
     * @param {Progress["position"]} request
     * @param {number} seat the player's
     */
    async start(request, seat) {
      show([]);
      [position, you] = [request, seat];
      const answer = await asker.ask(position);
      if (answer) show([answer]);
      return Boolean(answer);
    },
    /** @returns {Progress} */
    progress: () => ({ position, you, line }),
    /** Goes on from `progress` at the next `draw`. @param {Progress} progress */
    resume(progress) {
      ({ position, you, line } = progress);
    },
    /** Draws it afresh. Its element must be in the page. */
    draw() {
      area.replaceChildren();
      draw();
    },
  };
}
