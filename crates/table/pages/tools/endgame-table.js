// An endgame as it is played: the open hands, the verdict, and the player's moves.

/** @import { Endgame, ToolMove, Verdict } from "../protocol.js" */
import { cardRow } from "../cards/card.js";
import { button } from "../common/controls.js";
import { box, el, offerFocus, span, update } from "../common/dom.js";
import { tr } from "../common/language.js";
import { createHand } from "../doudizhu/hand.js";
import { ascending, passWord, rankName } from "../doudizhu/words.js";
import { chips, playChips } from "./common.js";
import { writeRanks } from "./picker.js";

/** @param {number} seat */
export const roleName = (seat) =>
  seat === 0 ? tr("Landlord", "地主") : tr(`Peasant ${seat}`, `农民${seat}`);

/** @param {Verdict} verdict */
const verdictWord = (verdict) =>
  ({ win: tr("wins", "胜"), lose: tr("loses", "负"), unknown: tr("unknown", "未知") })[verdict];

/**
 * Cards to show for ranks, from the highest. The suits are only for show.
 * @param {string} ranks
 * @param {string} taken the ranks of earlier hands, whose suits are not used again
 */
function dress(ranks, taken) {
  const cards = [...ranks].map((rank, n) => {
    const earlier = [...taken, ...ranks.slice(0, n)].filter((other) => other === rank).length;
    return (
      { S: "small-joker", B: "big-joker" }[rank] ?? "♠♥♣♦"[earlier % 4] + rank.replace("X", "10")
    );
  });
  return cards.reverse();
}

/** @type {(now: Endgame, you: number) => string} */
function outlook({ winner, verdict, turn }, you) {
  const isOurs = (/** @type {number} */ seat) => (seat === 0) === (you === 0);
  if (winner !== null)
    return isOurs(winner) ? tr("You win!", "你赢了！") : tr("The solver wins", "求解器赢了");
  if (verdict === "unknown")
    return tr("Undecided: the search ran out of time", "尚无结论：搜索超时");
  return (verdict === "win") === isOurs(turn)
    ? tr("You can force a win", "你有必胜的走法")
    : tr("You lose against best play", "对方不失误的话，你必败");
}

/**
 * Says which of the solver's moves, since the player's last, had no other that won.
 * @type {(line: Endgame[], you: number) => string}
 */
function onlyWins(line, you) {
  const sentences = line.slice(0, -1).map(({ turn, moves }) => {
    if (turn === you) return null;
    const [best, other] = moves.filter(({ verdict }) => verdict !== "lose");
    if (best?.verdict !== "win" || other || moves.length === 1) return "";
    const move = best.move === "pass" ? passWord() : [...best.move.cards].map(rankName).join(" ");
    return tr(
      `${move} was the only winning move for ${roleName(turn)}. `,
      `${roleName(turn)}只有这一手能赢：${move}。`,
    );
  });
  return sentences.slice(sentences.lastIndexOf(null) + 1).join("");
}

/**
 * @param {Endgame} start
 * @param {number} you
 * @param {string | null} wild
 * @param {{move: (move: ToolMove | string) => unknown, undo: () => void, restart: () => void}} act
 * @param {HTMLElement} status says how the latest move is faring
 */
export function createEndgameTable(start, you, wild, act, status) {
  let now = start;
  let isPending = false;
  const hand = createHand(drawActions, playSelected);
  const remark = el("p", { class: "remark", role: "status" });
  const others = box("open-hands");
  const verdict = el("div", { class: "prompt", role: "status" });
  const toBeat = box("to-beat");
  const actions = box("actions");
  const readings = box("choices readings");
  const choices = box("choices");
  const history = el("ol", { class: "history", "aria-label": tr("Moves so far", "已走的步骤") });
  const back = box("actions");
  const analysis = el(
    "details",
    {},
    el("summary", {}, tr("Every move, with its verdict", "每种出法的胜负")),
    choices,
  );
  const wildNote = wild && box("wild-note", tr("Wild", "癞子"), ...chips(wild, wild));
  const felt = box("felt", wildNote, others, toBeat, remark, status, readings, verdict, actions, hand.fan.element);
  const element = box("endgame", felt, box("panel", analysis, history, back));

  const ownMoves = () => (now.turn === you && now.winner === null ? now.moves : []);
  const canMove = () => ownMoves().length > 0 && !isPending;
  const cardsOf = (/** @type {number} */ seat) =>
    dress(now.hands[seat], start.hands.slice(0, seat).join(""));

  const moveChips = (/** @type {ToolMove} */ move) =>
    move === "pass" ? span("pass", passWord()) : playChips(move, wild);

  /** The legal readings of the selected cards. */
  const selectedReadings = () =>
    ownMoves().filter(
      ({ move }) => move !== "pass" && ascending(move.cards) === hand.selectedRanks(),
    );

  /** With a wild among the cards, the player says which reading is meant. */
  const mustChoose = () =>
    wild !== null && hand.selectedRanks().includes(wild) && selectedReadings().length > 1;

  function playSelected() {
    const legal = selectedReadings();
    if (mustChoose() || !hand.selectedRanks()) return;
    // Cards with no legal reading are sent as typed: the refusal says what is wrong with them.
    play((legal.find((reading) => reading.verdict === "win") ?? legal[0])?.move ?? writeRanks([...hand.selectedRanks()]));
  }

  /** @param {ToolMove | string} move */
  const play = (move) => canMove() && act.move(move);

  function drawActions() {
    const offered = mustChoose() ? selectedReadings() : [];
    update(
      readings,
      offered.length > 0 && span("kind", tr("Play them as:", "当作：")),
      ...offered.map(({ move }) => el("button", { onclick: () => play(move) }, moveChips(move))),
    );
    update(
      actions,
      button(passWord(), () => play("pass"), {
        name: "pass",
        key: "P",
        disabled: !canMove() || !ownMoves().some(({ move }) => move === "pass"),
      }),
      button(tr("Play", "出牌"), playSelected, {
        class: selectedReadings().length > 0 ? "primary" : null,
        name: "play",
        disabled: !canMove() || !hand.selectedRanks() || mustChoose(),
      }),
    );
  }

  /** @param {number} seat */
  function openHand(seat) {
    const isActive = now.turn === seat && now.winner === null;
    return box(
      "open-hand",
      span(`plate${isActive ? " active" : ""}`, `${roleName(seat)} · ${tr("solver", "求解器")}`),
      cardRow(cardsOf(seat)),
    );
  }

  return {
    element,
    /** @type {(line: Endgame[], state: {canUndo: boolean, isPending: boolean}) => void} */
    draw(line, { canUndo, ...state }) {
      const before = now;
      [now, isPending] = [line[line.length - 1], state.isPending];
      const { to_beat: last } = now;
      const lead =
        now.winner === null && tr(`${roleName(now.turn)} leads`, `${roleName(now.turn)}先出`);
      update(others, ...now.hands.map((_, seat) => seat !== you && openHand(seat)));
      update(
        toBeat,
        span(
          "kind",
          last ? tr(`${roleName(last.seat)} played`, `${roleName(last.seat)}出了`) : lead,
        ),
        last && playChips(last.play, wild),
      );
      remark.textContent = onlyWins(line, you);
      verdict.textContent = outlook(now, you);
      verdict.classList.toggle("mine", canMove() || now.winner !== null);
      hand.draw(cardsOf(you), true);
      // A move that is refused leaves its cards selected.
      hand.select(before.turn === you && now !== before ? [] : hand.selected());
      analysis.hidden = now.winner !== null;
      update(
        choices,
        ...ownMoves().map((choice) =>
          el(
            "button",
            { class: choice.verdict, disabled: isPending, onclick: () => play(choice.move) },
            moveChips(choice.move),
            verdictWord(choice.verdict),
          ),
        ),
      );
      update(
        history,
        ...now.history.map(({ seat, move }) =>
          el("li", {}, span("note", roleName(seat)), moveChips(move)),
        ),
      );
      update(
        back,
        button(tr("Take back", "悔棋"), act.undo, { name: "undo", key: "U", disabled: !canUndo }),
        button(tr("Start over", "重来"), act.restart, {
          name: "restart",
          disabled: now.history.length === 0,
        }),
      );
      offerFocus(actions, hand.stop());
    },
  };
}
