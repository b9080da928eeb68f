// Playing an endgame out against the solver, with moves to take back.

/** @import { Endgame, ToolMove } from "../protocol.js" */
import { box } from "../common/dom.js";
import { createEndgameTable } from "./endgame-table.js";

const SOLVER_PAUSE_MS = 600;

/**
 * @param {ReturnType<typeof import("./asker.js").createAsker>} asker
 * @param {(now: Endgame) => void} [onShow] hears each position that is shown
 */
export function createEndgamePlay(asker, onShow) {
  const area = box("");
  /** @type {{wild?: string | null} & Record<string, unknown>} */
  let position = {};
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
      table = createEndgameTable(line[0], you, position.wild ?? null, {
        move,
        undo,
        restart: () => show(line.slice(0, 1)),
      });
      area.replaceChildren(table.element);
    }
    table.draw(now, lastOwnTurn() >= 0);
    onShow?.(now);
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

  const lastOwnTurn = () => line.slice(0, -1).map(({ turn }) => turn).lastIndexOf(you);

  /** Goes back to before the player's last move. */
  const undo = () => show(line.slice(0, lastOwnTurn() + 1));

  return {
    element: area,
    clear: () => show([]),
    /**
     * Says whether the position could be read.
     * @param {typeof position} request
     * @param {number} seat the player's
     */
    async start(request, seat) {
      show([]);
      [position, you] = [request, seat];
      const answer = await asker.ask(position);
      if (answer) show([answer]);
      return Boolean(answer);
    },
    /** Draws it afresh. Its element must be in the page. */
    draw() {
      area.replaceChildren();
      show(line);
    },
  };
}
