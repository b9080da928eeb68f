// The table of Dou Dizhu: the counter and the bottom cards, what each seat has played, and the hand.

/** @import { DouDizhuEvent, DouDizhuState, Play } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { animate } from "/viewer/dom.js";
import { drawCard } from "../cards/card.js";
import { dealIn, slideIn } from "../cards/motion.js";
import { button } from "../common/controls.js";
import { box, el, offerFocus, update } from "../common/dom.js";
import { toast } from "../common/frame.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { createHints } from "../room/hints.js";
import { othersOf } from "../room/plate.js";
import { createPrompt } from "../room/prompt.js";
import { counter } from "./counter.js";
import { createHand } from "./hand.js";
import { holding, laidDown, seatPlate } from "./seats.js";
import { question } from "./stakes.js";
import { askForReading, markWild } from "./wilds.js";
import { kindName, passWord, rankName, rankOf, spell } from "./words.js";

const SHAKE = [0, -7, 6, -4, 2, 0].map((pixels) => ({ translate: `${pixels}px ${pixels / -2}px` }));
/** The events that put something before a seat. */
const SPOKEN = ["played", "passed", "bid", "called", "robbed"];

/** @param {Session<DouDizhuState>} session */
function instruction({ state: { view, legal, turn }, who }) {
  if (turn.length === 0) return "";
  const name = who(turn[0]);
  if (view.phase !== "playing")
    return legal ? question(view, legal)[0] : tr(`${name} is deciding…`, `${name}正在考虑…`);
  if (!legal) return tr(`${name} is thinking…`, `${name}正在出牌…`);
  if (!view.to_beat) return tr("Your lead: play anything", "轮到你先出，任意牌型");
  const kind = kindName(view.to_beat.play.kind);
  return legal.plays.length
    ? tr(`Your turn: beat the ${kind}`, `轮到你了：压过${kind}`)
    : tr(`You cannot beat the ${kind}`, `要不起这手${kind}`);
}

/** @param {Session<DouDizhuState>} session */
export function createTable(session) {
  const mine = session.state.seat;
  const { seats, options } = session.state.room;
  const others = othersOf(session.state).reverse();
  const top = box("ddz-top");
  const heads = seats.map((_, seat) => box(seat === mine ? "own-seat" : "rival-head"));
  const spots = seats.map((_, seat) => box(seat === mine ? "spot own-spot" : "spot"));
  const prompt = createPrompt(session);
  const actions = box("actions");
  const hand = createHand(drawActions, play);
  const hints = createHints(session, showHint);
  const rivals = box("rivals", ...others.map((seat) => box("rival", heads[seat], spots[seat])));
  const element = box(
    "felt doudizhu",
    top,
    rivals,
    prompt.element,
    box("own-turn", spots[mine], actions),
    hand.fan.element,
    heads[mine],
  );
  let showsCounter = recall("localStorage", "counter") ?? true;
  let isGrouped = recall("localStorage", "grouped") ?? false;
  let askedAt = -1;
  /** The place in the cycle of the hint that was last given in this turn. */
  let hinted = -1;
  /** @type {Pick<Play, "kind" | "as" | "body"> | undefined} the reading that was last suggested */
  let suggested;
  /** @type {HTMLDialogElement | undefined} */
  let chooser;

  /** The legal readings of the selected cards. */
  function readings() {
    const selected = hand.selectedRanks();
    return session.state.legal?.plays.filter(({ ranks }) => ranks === selected) ?? [];
  }

  function play() {
    const { legal, view } = session.state;
    const [plays, cards] = [readings(), hand.selected()];
    if (!legal || view.phase !== "playing" || cards.length === 0) return;
    // Cards with no legal reading are sent too: the room's refusal says what is wrong with them.
    if (!view.wild || plays.length <= 1) session.move({ play: cards });
    else {
      const isSuggested = (/** @type {Play} */ { kind, body }) =>
        Number(kind === suggested?.kind && body === suggested.body);
      // A lead is most often meant as its strongest reading, and a reply as its weakest.
      if (!view.to_beat) plays.reverse();
      plays.sort((a, b) => isSuggested(b) - isSuggested(a));
      chooser = askForReading(plays, view.wild, (reading) =>
        session.move({ declare: { ...reading, cards } }),
      );
    }
  }

  async function pass() {
    if (await session.move("pass")) hand.select([]);
  }

  /**
   * Marks a button. The focus stays in the hand, where Space and the arrows choose cards.
   * @param {string} name
   */
  function pointAt(name) {
    actions.querySelector(`[name=${name}]`)?.classList.add("suggested");
    offerFocus(element, hand.stop());
  }

  /** Selects the next of the sensible plays. Before the play, it asks for advice. */
  function nextHint() {
    if (session.state.view.phase !== "playing") return hints.ask();
    const plays = session.state.legal?.hints ?? [];
    hinted = (hinted + 1) % Math.max(plays.length, 1);
    hints.suggest(plays.length > 0 ? { declare: plays[hinted] } : "pass");
  }

  /** @param {any} move */
  function showHint(move) {
    const { legal, view } = session.state;
    if (legal && view.phase !== "playing") {
      const answers = question(view, legal)[1];
      const advised = answers.find((answer) => JSON.stringify(answer.move) === JSON.stringify(move));
      const { name, text } = advised ?? answers[0];
      pointAt(name);
      return text + tr(".", "。");
    }
    suggested = move.declare;
    hand.select(move.play ?? move.declare?.cards ?? []);
    pointAt(move === "pass" ? "pass" : "play");
    if (move === "pass") return passWord() + tr(".", "。");
    const [kind, cards] = [kindName((suggested ?? readings()[0]).kind), spell(move.play ?? move.declare.cards)];
    return tr(`Play the ${kind}: ${cards}.`, `出${kind}：${cards}。`);
  }

  function drawActions() {
    const { legal, view } = session.state;
    if (!legal) return update(actions);
    const hint = button(tr("Hint", "提示"), nextHint, { name: "hint", key: "H" });
    if (view.phase !== "playing") {
      const answers = question(view, legal)[1].map(({ name, text, key, move }) =>
        button(text, () => session.move(move), {
          class: move === "pass" ? null : "primary",
          name,
          key,
          disabled: !move,
        }),
      );
      return update(actions, view.hand.length > 0 && hint, ...answers);
    }
    update(
      actions,
      hint,
      button(passWord(), pass, {
        class: legal.plays.length ? null : "primary",
        name: "pass",
        key: "P",
        disabled: !legal.pass,
      }),
      button(tr("Clear", "重选"), () => hand.select([]), {
        name: "clear",
        disabled: hand.selected().length === 0,
      }),
      button(tr("Play", "出牌"), play, {
        class: readings().length > 0 ? "primary" : null,
        name: "play",
        disabled: hand.selected().length === 0,
      }),
    );
  }

  function toggleCounter() {
    showsCounter = !showsCounter;
    remember("localStorage", "counter", showsCounter);
    drawTop();
  }

  function drawTop() {
    const { bottom, stake, unseen, wild } = session.state.view;
    const cards = (bottom ?? [null, null, null]).map((card) => drawCard(card));
    bottom?.forEach((card, place) => markWild(cards[place], rankOf(card) === wild));
    update(
      top,
      el(
        "div",
        { class: "bottom-cards", role: "group", "aria-label": tr("Bottom cards", "底牌") },
        ...cards,
      ),
      box("stake", tr("Stake ", "分数 "), el("strong", {}, stake ? String(stake) : "–")),
      wild !== null &&
        box("stake wild-rank", tr("Wild ", "癞子 "), el("strong", {}, rankName(wild))),
      button(tr("Counter", "记牌器"), toggleCounter, {
        class: "quiet",
        name: "counter",
        "aria-pressed": showsCounter,
      }),
      showsCounter && counter(unseen, wild, options.players === 2),
    );
  }

  function toggleGroups() {
    isGrouped = !isGrouped;
    remember("localStorage", "grouped", isGrouped);
    drawOwn();
  }

  /** The hand, in groups or with its wilds first, and the plate below it. */
  function drawOwn() {
    const { view, legal, watching } = session.state;
    if (watching) return update(heads[mine], seatPlate(session.state, mine), holding(session.state, mine));
    const isWild = (/** @type {string} */ card) => rankOf(card) === view.wild;
    const inOrder = [...view.hand.filter(isWild), ...view.hand.filter((card) => !isWild(card))];
    const groups = isGrouped ? view.groups : [inOrder];
    hand.draw(groups.flat(), view.phase === "playing");
    const cards = groups.flatMap((group, number) => group.map((card) => ({ card, number })));
    hand.fan.cards().forEach((drawn, place) => {
      markWild(drawn, isWild(cards[place].card));
      drawn.classList.toggle("other-group", cards[place].number % 2 === 1);
    });
    update(
      heads[mine],
      button(tr("Group", "理牌"), toggleGroups, {
        class: "quiet",
        name: "group",
        key: "G",
        "aria-pressed": isGrouped,
      }),
      seatPlate(session.state, mine),
      button(tr("Advice", "军师"), hints.ask, {
        class: "quiet",
        name: "advice",
        key: "V",
        disabled: !legal || view.phase !== "playing",
      }),
    );
  }

  /** @param {DouDizhuEvent} event */
  function enact(event) {
    if (event.event === "redeal") toast(tr("All passed: a new deal.", "都不叫，重新发牌。"));
    if (event.event === "wild")
      toast(tr(`The wild rank is ${rankName(event.rank)}.`, `本局的癞子是 ${rankName(event.rank)}。`));
    if (event.event === "dealt") dealIn(hand.fan.cards());
    if (event.event === "landlord")
      dealIn(hand.fan.cards().filter((card) => event.bottom.includes(card.dataset.card ?? "")));
    if ("seat" in event && SPOKEN.includes(event.event)) {
      slideIn(spots[event.seat].firstElementChild, heads[event.seat].getBoundingClientRect());
    }
    if (event.event === "played" && /bomb|rocket/.test(event.play.kind))
      animate(element, SHAKE, 450);
  }

  /** @param {DouDizhuEvent[]} news */
  function draw(news) {
    const { state } = session;
    element.dataset.phase = state.view.phase;
    for (const seat of others) update(heads[seat], seatPlate(state, seat), holding(state, seat));
    spots.forEach((spot, seat) => update(spot, laidDown(state, seat)));
    drawTop();
    prompt.say(instruction(session));
    drawOwn();
    if (news.some(({ event }) => event === "dealt")) hand.select([]);
    drawActions();
    if (!state.legal || askedAt !== state.step) chooser?.close();
    if (state.legal && askedAt !== state.step) {
      [askedAt, hinted, suggested] = [state.step, -1, undefined];
      offerFocus(actions, hand.stop());
    }
    news.forEach(enact);
  }

  return { element, draw };
}
