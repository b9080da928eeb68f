// A companion for a game that is played elsewhere: tap in each move, and get advice on your turns.

/** @import { Companion, RatedPlay } from "../protocol.js" */
import { button, field, form, select } from "../common/controls.js";
import { box, el, span } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { counter } from "../doudizhu/counter.js";
import { RANKS } from "../doudizhu/words.js";
import { createAsker } from "../tools/asker.js";
import { wildField } from "../tools/common.js";
import { copiesOf, createPicker } from "../tools/picker.js";
import { moveChips, ranking, seatName, seats } from "./advice.js";
import { openReport } from "./report.js";

const SAMPLES = 8000;

/** @type {(ranks: string, rank: string) => number} */
const countIn = (ranks, rank) => ranks.split(rank).length - 1;

export function open() {
  const deal = { hand: "", bottom: "", seat: 0, wild: /** @type {string | null} */ (null) };
  const entry = { cards: "" };
  const asker = createAsker("ddz.companion");
  /** @type {string[]} */
  let history = [];
  /** @type {Companion | null} */
  let now = null;
  let isBusy = false;

  /** @param {string[]} turns */
  const gameAfter = (turns) => ({
    ...deal,
    bottom: deal.bottom.trim() || null,
    history: turns,
    notation: "standard",
  });

  /** @param {string[]} turns */
  async function goTo(turns) {
    // A second tap must not enter the same move for the next player.
    if (isBusy) return;
    isBusy = true;
    const answer = await asker.ask({ ...gameAfter(turns), samples: SAMPLES });
    isBusy = false;
    if (!answer) return;
    [now, history, entry.cards] = [answer, turns, ""];
    remember("sessionStorage", "companion", { deal, history });
    draw();
  }

  /** @param {string} turn */
  const enter = (turn) => goTo([...history, turn]);
  /** @param {RatedPlay} advised */
  const follow = ({ play, as = play }) => enter(as === play ? play : `${play}=${as}`);

  function editDeal() {
    if (isBusy) return;
    now = null;
    draw();
  }

  function newGame() {
    if (isBusy) return;
    [deal.hand, deal.bottom, history] = ["", "", []];
    remember("sessionStorage", "companion", null);
    editDeal();
  }

  function dealForm() {
    // The landlord may give the bottom cards in the hand too.
    const picker = createPicker(deal, ["hand", "bottom"], (_, rank) => copiesOf(rank));
    const start = history.length ? tr("Go on", "继续") : tr("Start", "开始");
    return form(
      "panel",
      () => goTo(history),
      el("p", {}, tr("Once there is a landlord, tap in the cards that you were dealt.", "定好地主后，点出你的起手牌。")),
      picker.field(tr("Your hand", "你的手牌"), "hand", { required: true }),
      picker.field(tr("The bottom cards (optional)", "底牌（可不填）"), "bottom"),
      box(
        "fields",
        field(tr("You are", "你是"), select(seats(), deal.seat, (seat) => (deal.seat = seat), { name: "seat" })),
        wildField(deal.wild, (wild) => (deal.wild = wild)),
        el("button", { class: "primary", name: "start" }, start),
        history.length > 0 && button(tr("New game", "新的一局"), newGame, { name: "new" }),
      ),
      asker.status(),
    );
  }

  /** @param {Companion} game */
  function standing({ turn, seat, cards_left: left, hand, unseen }) {
    const plates = left.map((cards, other) =>
      span(
        `standing${other === turn ? " active" : ""}`,
        other === seat ? tr(`You (${seatName(other)})`, `你（${seatName(other)}）`) : seatName(other),
        el("strong", {}, `${cards}`),
      ),
    );
    const counts = Object.fromEntries([...RANKS].map((rank) => [rank, countIn(unseen, rank)]));
    return box("panel", box("standings", ...plates), counter(counts, deal.wild, false), hand && moveChips(hand, deal.wild));
  }

  /** @type {(game: Companion, turn: number) => HTMLElement} */
  function turnForm({ seat, hand, unseen, plays, to_beat: toBeat }, turn) {
    const isMine = turn === seat;
    const picker = createPicker(entry, ["cards"], (_, rank) => countIn(isMine ? hand : unseen, rank));
    const who = isMine ? tr("Your turn", "轮到你") : seatName(turn);
    const task = toBeat
      ? span("declared note", tr("to beat", "要压"), moveChips(toBeat, deal.wild))
      : span("note", tr("to lead", "先出"));
    const label = isMine ? tr("Or tap in what you played", "或点出你实际出的牌") : tr("What did they play?", "这家出了什么？");
    // It is a new button for each player, so that a double tap cannot pass for two.
    const passes = isMine ? tr("You pass", "你不出") : tr(`${who}: pass`, `${who}不出`);
    return form(
      "panel",
      () => entry.cards.trim() && enter(entry.cards),
      box("panel-head", el("h2", { "aria-live": "polite" }, who), task),
      isMine && ranking(plays, deal.wild, follow),
      picker.field(label, "cards"),
      box(
        "actions",
        button(passes, () => enter("pass"), { name: "pass", key: "P", disabled: !toBeat }),
        el("button", { class: "primary", name: "play" }, tr("Play", "出牌")),
      ),
      asker.status(),
    );
  }

  /** @param {Companion} game */
  function ending({ winner, seat }) {
    const hasWon = (winner === 0) === (seat === 0);
    const verdict = hasWon ? tr("Your side has won", "你这一方赢了") : tr("Your side has lost", "你这一方输了");
    return box("panel", el("h2", { "aria-live": "polite" }, verdict), asker.status());
  }

  function draw() {
    drawBar(tr("Game companion", "对局助手"));
    if (!now) return main.replaceChildren(box("page tool companion", dealForm()));
    const more = box(
      "actions",
      button(tr("Take back", "撤回"), () => goTo(history.slice(0, -1)), {
        name: "undo",
        key: "U",
        disabled: history.length === 0,
      }),
      button(tr("Review", "复盘"), () => openReport(gameAfter(history), deal.seat), {
        name: "review",
        class: now.turn === null ? "primary" : "",
        disabled: history.length <= deal.seat,
      }),
      now.turn === null
        ? button(tr("New game", "新的一局"), newGame, { name: "new" })
        : button(tr("Change the deal", "改起手牌"), editDeal, { name: "edit" }),
    );
    const task = now.turn === null ? ending(now) : turnForm(now, now.turn);
    const wasTyping = document.activeElement?.getAttribute("name") === "cards";
    main.replaceChildren(box("page tool companion", standing(now), task, more));
    if (wasTyping) main.querySelector("input")?.focus();
  }

  const saved = recall("sessionStorage", "companion");
  if (saved) {
    Object.assign(deal, saved.deal);
    goTo((history = saved.history));
  }
  return draw;
}
