// The review of a game: one seat's curve of the win rate, and a step to each move and each mistake.

/** @import { Grade, Review, ReviewedBid, ReviewedMove } from "../protocol.js" */
import { button, field, select } from "../common/controls.js";
import { box, el, span, update } from "../common/dom.js";
import { plural, tr } from "../common/language.js";
import { openDialog } from "../common/notice.js";
import { createAsker } from "../tools/asker.js";
import { moveChips, percent, reasonOf, seatName } from "./advice.js";
import { curve, isFault } from "./curve.js";

/** A game gets the same review each time, unless a slow machine must play out fewer deals. */
const EFFORT = { seed: 1, samples: 4000, time: 4 };

/** @param {Grade} grade */
const gradeName = (grade) =>
  ({
    forced: tr("Forced", "别无选择"),
    best: tr("Best", "最佳"),
    good: tr("Good", "不错"),
    inaccuracy: tr("Inaccuracy", "欠佳"),
    mistake: tr("Mistake", "失误"),
    blunder: tr("Blunder", "严重失误"),
  })[grade];

/** @param {ReviewedMove} move */
const isNotable = (move) => isFault(move) || move.missed_win !== null;

/**
 * @param {object} game the fields of `ddz.review` that give the game
 * @param {number} [firstSeat] without it, every seat whose hand is known is reviewed at once
 * @param {() => void} [onAnswer] hears when a review, or its refusal, has been drawn
 */
export function createReport(game, firstSeat, onAnswer) {
  // On the static site a stop would end the room's game too.
  const asker = createAsker("ddz.review", { canStop: false });
  const chooser = box("");
  const body = box("report-body");
  const element = box("report");
  /** @type {Map<number, Review>} */
  const reviews = new Map();
  let seat = firstSeat;
  let current = 0;
  let isBusy = false;

  /** Files an answer under each of its seats. @param {Review} answer */
  function keep(answer) {
    const seats = seat === undefined ? new Set(answer.moves.map((move) => move.seat).sort()) : [seat];
    for (const own of seats) {
      const isOwn = (/** @type {{seat: number}} */ move) => move.seat === own;
      reviews.set(own, { ...answer, moves: answer.moves.filter(isOwn), bids: answer.bids.filter(isOwn) });
    }
    if (reviews.size === 0) reviews.set(0, answer);
    seat ??= [...reviews.keys()][0];
  }

  const shown = () => (seat === undefined ? undefined : reviews.get(seat));

  /** @param {number | undefined} wanted */
  async function show(wanted) {
    seat = wanted;
    isBusy = !shown();
    draw();
    const answer = isBusy && (await asker.ask({ ...game, ...EFFORT, seat }));
    if (answer) keep(answer);
    [current, isBusy] = [Math.max(0, shown()?.moves.findIndex(isNotable) ?? 0), false];
    draw();
    onAnswer?.();
  }

  /** @type {(review: Review, place: number) => string} */
  function nameOf({ players, landlord }, place) {
    if (players.length === 0) return seatName(place);
    const name = players[place];
    if (place === landlord) return tr(`${name} (landlord)`, `${name}（地主）`);
    const isShared = players.indexOf(name) !== players.lastIndexOf(name);
    return isShared ? tr(`${name} (seat ${place})`, `${name}（${place} 号位）`) : name;
  }

  /** @param {number} index */
  function go(index) {
    current = index;
    draw();
  }

  /** @type {(review: Review, move: ReviewedMove) => HTMLElement} */
  function detail(review, move) {
    const { wild } = review;
    /** @type {(label: string, cards: string, meant?: string, rate?: number) => HTMLElement} */
    const row = (label, cards, meant, rate) =>
      box(
        "review-row",
        span("note", label),
        moveChips(cards, wild, meant),
        rate !== undefined && el("strong", {}, percent(rate)),
      );
    const left = move.cards_left.map((cards, other) => `${nameOf(review, other)} ${cards}`).join(" · ");
    const by = move.by === null ? "" : nameOf(review, move.by);
    return el(
      "div",
      { class: "review-move", role: "status" },
      box(
        "panel-head",
        el("h3", { "aria-level": 2 }, tr(`Move ${current + 1} of ${review.moves.length}`, `第 ${current + 1} 手，共 ${review.moves.length} 手`)),
        span(`grade ${move.grade}`, gradeName(move.grade)),
      ),
      el("p", { class: "note" }, tr(`Cards left: ${left}`, `各家张数：${left}`)),
      row(tr("Hand", "手牌"), move.hand),
      move.to_beat && row(tr(`From ${by}`, `${by}出`), move.to_beat),
      row(tr("Played", "实战"), move.played, move.played_as, move.win_rate),
      isFault(move) && row(tr("Better", "更好"), move.best, move.best_as, move.win_rate + move.loss),
      el("p", {}, reasonOf(move)),
      move.missed_win &&
        box(
          "missed-win",
          tr("With all hands open, a forced win was there:", "如果三家都明牌，这里有必胜的走法："),
          moveChips(move.missed_win, wild),
        ),
    );
  }

  /** @param {ReviewedBid} bid */
  function bidFault(bid) {
    const lost = bid.points_lost.toFixed(1);
    return box(
      "review-bid",
      box("panel-head", el("h3", {}, tr("Before the play", "出牌之前")), span(`grade ${bid.grade}`, gradeName(bid.grade))),
      moveChips(bid.hand, null),
      el("p", {}, reasonOf(bid)),
      el("p", { class: "note" }, tr(`It costs ${lost} points on average.`, `平均少得 ${lost} 分。`)),
    );
  }

  /** @param {ReviewedMove[]} moves */
  function steps(moves) {
    const later = moves.findIndex((move, index) => index > current && isNotable(move));
    const next = later < 0 ? moves.findIndex(isNotable) : later;
    /** @type {(text: string, index: number, attributes: import("../common/dom.js").Attributes) => HTMLElement} */
    const step = (text, index, attributes) =>
      button(text, () => go(index), { ...attributes, "data-to": index, disabled: !moves[index] || index === current });
    return box(
      "actions",
      step("‹", current - 1, { name: "earlier", "aria-label": tr("Previous move", "上一手") }),
      step(tr("Next mistake", "下一处失误"), next, { name: "next-mistake", class: "primary" }),
      step("›", current + 1, { name: "later", "aria-label": tr("Next move", "下一手") }),
    );
  }

  /** @param {Review} review */
  function summary({ moves, bids, skipped }) {
    const early = bids.filter(isFault).length;
    const [faults, wins] = [moves.filter(isFault).length, moves.filter((move) => move.missed_win).length];
    const sentences = [
      tr(`${plural(faults, "mistake")} in ${plural(moves.length, "move")}. `, `${moves.length} 手中有 ${faults} 处失误。`),
      early > 0 && tr(`Before the play: ${plural(early, "mistake")}. `, `出牌之前有 ${early} 处失误。`),
      wins > 0 && tr(`Forced wins let go: ${wins}. `, `错过 ${wins} 次明牌必胜。`),
      skipped > 0 && tr(`The time ran out, with ${plural(skipped, "move")} left.`, `时间用完，还有 ${skipped} 手没有分析。`),
    ];
    return el("p", { class: "review-summary" }, ...sentences);
  }

  function draw() {
    const [any] = reviews.values();
    const review = shown();
    const seats = any?.players.length ? any.players.keys() : reviews.keys();
    /** @type {[number | undefined, string][]} */
    const names = [...seats].map((other) => [other, nameOf(any, other)]);
    const choices = select(names, seat, show, { name: "reviewed", disabled: isBusy });
    update(chooser, names.length > 1 && field(tr("Player", "玩家"), choices));
    const move = review?.moves[current];
    const parts = review && move ? [curve(review.moves, current, go), steps(review.moves), detail(review, move)] : [];
    const bids = review?.bids.filter(isFault).map(bidFault) ?? [];
    // Only a failure that the game itself did not cause can go away.
    const canRetry = !review && !isBusy && !["bad_input", "bad_request", "too_large"].includes(asker.refused() ?? "");
    const retry = canRetry && button(tr("Try again", "重试"), () => show(seat), { name: "retry" });
    update(body, review && summary(review), ...parts, ...bids, retry);
    if (element.childElementCount === 0) element.append(chooser, body, asker.status());
  }

  show(firstSeat);
  return { element, draw };
}

/** @type {(game: object, seat: number) => void} */
export function openReport(game, seat) {
  if (!document.querySelector("dialog .report"))
    openDialog(tr("Review", "复盘"), createReport(game, seat).element);
}
