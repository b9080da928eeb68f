// A seat's win rate from move to move, with its faults marked.

/** @import { ReviewedMove } from "../protocol.js" */
import { svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { percent } from "./advice.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [340, 130, 36, 10];

/** @param {Pick<ReviewedMove, "grade">} move */
export const isFault = ({ grade }) => ["inaccuracy", "mistake", "blunder"].includes(grade);

/**
 * @param {ReviewedMove[]} moves
 * @param {number} current
 * @param {(index: number) => void} choose
 */
export function curve(moves, current, choose) {
  const step = (WIDTH - LEFT - EDGE) / moves.length;
  const x = (/** @type {number} */ index) => LEFT + step * (index + 0.5);
  const y = (/** @type {number} */ share) => EDGE + (1 - share) * (HEIGHT - 2 * EDGE);
  const grid = [0, 0.5, 1].flatMap((share) => [
    svg("line", { class: "grid", x1: LEFT, x2: WIDTH - EDGE, y1: y(share), y2: y(share) }),
    svg("text", { x: LEFT - 4, y: y(share) + 4 }, percent(share)),
  ]);
  const marks = moves.map((move, index) => {
    const [cx, cy, best] = [x(index), y(move.win_rate), y(move.win_rate + move.loss)];
    return svg(
      "g",
      { class: `${move.grade}${index === current ? " current" : ""}`, onclick: () => choose(index) },
      svg("rect", { x: cx - step / 2, y: 0, width: step, height: HEIGHT }),
      isFault(move) && svg("path", { d: `M${cx} ${cy}V${best}m-4 0h8` }),
      svg("circle", { cx, cy, r: isFault(move) ? 5 : 3 }),
    );
  });
  const points = moves.map((move, index) => `${x(index)},${y(move.win_rate)}`).join(" ");
  const rates = moves.map((move) => percent(move.win_rate)).join(", ");
  const label = tr(`Win rate after each move: ${rates}`, `每手之后的胜率：${rates}`);
  const attributes = { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return svg("svg", attributes, ...grid, svg("polyline", { points }), ...marks);
}
