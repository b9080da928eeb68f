// The table of Dou Dizhu: the counter and the bottom cards, what each seat has played, and the hand.

/** @import { DouDizhuEvent, DouDizhuState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { animate } from "/viewer/dom.js";
import { cardRow, drawCard } from "../cards/card.js";
import { dealIn, slideIn } from "../cards/motion.js";
import { button } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { toast } from "../common/frame.js";
import { plural, tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { othersOf, plate } from "../room/plate.js";
import { createPrompt } from "../room/prompt.js";
import { counter } from "./counter.js";
import { createHand } from "./hand.js";
import { kindName, passWord } from "./words.js";

const SHAKE = [0, -7, 6, -4, 2, 0].map((pixels) => ({ translate: `${pixels}px ${pixels / -2}px` }));

/** @param {number} bid */
const bidWord = (bid) => (bid ? tr(`Bid ${bid}`, `${bid} 分`) : tr("No bid", "不叫"));

/** @param {Session<DouDizhuState>} session */
function instruction({ state: { view, legal, turn }, who }) {
  if (turn.length === 0) return "";
  const name = who(turn[0]);
  if (view.phase === "bidding") {
    return legal
      ? tr("Your turn: bid to be the landlord?", "轮到你叫分：要当地主吗？")
      : tr(`${name} is bidding…`, `${name}正在叫分…`);
  }
  if (!legal) return tr(`${name} is thinking…`, `${name}正在出牌…`);
  if (!view.to_beat) return tr("Your lead: play anything", "轮到你先出，任意牌型");
  const kind = kindName(view.to_beat.play.kind);
  return legal.plays.length
    ? tr(`Your turn: beat the ${kind}`, `轮到你了：压过${kind}`)
    : tr(`You cannot beat the ${kind}`, `要不起这手${kind}`);
}

/** @type {(state: DouDizhuState, seat: number) => HTMLElement} */
function seatPlate(state, seat) {
  const { landlord } = state.view;
  const role =
    seat === landlord
      ? span("badge", icon("crown"), tr("Landlord", "地主"))
      : span("", tr("Peasant", "农民"));
  return plate(state, seat, landlord !== null && role);
}

/**
 * What lies before a seat: its bid, its play, or its pass.
 * @type {(state: DouDizhuState, seat: number) => HTMLElement[]}
 */
function laidDown({ view }, seat) {
  const [bid, play] = [view.bids[seat], view.table[seat]];
  if (view.phase === "bidding") return bid === null ? [] : [span("bubble", bidWord(bid))];
  if (play === "pass") return [span("bubble", passWord())];
  if (!play) return [];
  const isBeaten = view.to_beat !== null && view.to_beat.seat !== seat;
  return [
    box(
      `laid-play${isBeaten ? " beaten" : ""}`,
      cardRow(play.cards),
      span("kind", kindName(play.kind)),
    ),
  ];
}

/** @type {(state: DouDizhuState, seat: number) => HTMLElement} */
function holding({ view }, seat) {
  if (view.hands) return cardRow(view.hands[seat]);
  const left = view.cards_left[seat];
  const backs = el(
    "div",
    { class: "backs", "aria-hidden": true },
    ...Array.from({ length: left }, () => drawCard(null)),
  );
  const count = {
    class: `left${left <= 2 ? " few" : ""}`,
    role: "img",
    "aria-label": tr(`${plural(left, "card")} left`, `还剩 ${left} 张`),
  };
  return box("holding", backs, el("span", count, String(left)));
}

/** @param {Session<DouDizhuState>} session */
export function createTable(session) {
  const mine = session.state.seat;
  const [right, left] = othersOf(session.state);
  const top = box("ddz-top");
  const heads = [0, 1, 2].map((seat) => box(seat === mine ? "own-seat" : "rival-head"));
  const spots = [0, 1, 2].map((seat) => box(seat === mine ? "spot own-spot" : "spot"));
  const prompt = createPrompt(session);
  const actions = box("actions");
  const hand = createHand(drawActions, play);
  const rivals = box(
    "rivals",
    ...[left, right].map((seat) => box("rival", heads[seat], spots[seat])),
  );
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
  let askedAt = -1;

  const selectedPlay = () =>
    session.state.legal?.plays.find(({ ranks }) => ranks === hand.selectedRanks());

  function play() {
    if (selectedPlay()) session.move({ play: hand.selected() });
    else if (session.state.legal && hand.selected().length)
      toast(tr("Those cards cannot be played now.", "这几张牌现在不能出。"));
  }

  async function pass() {
    if (await session.move("pass")) hand.select([]);
  }

  async function showHint() {
    const move = await session.hint();
    if (!move) return;
    if (session.state.view.phase === "playing") hand.select(move.play ?? []);
    const target = actions.querySelector(
      `[name=${move.play ? "play" : move.bid ? `bid-${move.bid}` : "pass"}]`,
    );
    target?.classList.add("suggested");
    offerFocus(element, target);
  }

  function drawActions() {
    const { legal, view } = session.state;
    if (!legal) return update(actions);
    const hint = button(tr("Hint", "提示"), showHint, { name: "hint", key: "H" });
    if (view.phase === "bidding") {
      const bids = [1, 2, 3].map((bid) =>
        button(bidWord(bid), () => session.move({ bid }), {
          class: "primary",
          name: `bid-${bid}`,
          key: `${bid}`,
          disabled: !legal.bids.includes(bid),
        }),
      );
      return update(
        actions,
        hint,
        button(bidWord(0), pass, { name: "pass", key: "P", disabled: !legal.pass }),
        ...bids,
      );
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
        class: "primary",
        name: "play",
        disabled: !selectedPlay(),
      }),
    );
  }

  function toggleCounter() {
    showsCounter = !showsCounter;
    remember("localStorage", "counter", showsCounter);
    drawTop();
  }

  function drawTop() {
    const { bottom, stake, unseen } = session.state.view;
    const cards = (bottom ?? [null, null, null]).map((card) => drawCard(card));
    update(
      top,
      el(
        "div",
        { class: "bottom-cards", role: "group", "aria-label": tr("Bottom cards", "底牌") },
        ...cards,
      ),
      box("stake", tr("Stake ", "分数 "), el("strong", {}, stake ? String(stake) : "–")),
      button(tr("Counter", "记牌器"), toggleCounter, {
        class: "quiet",
        name: "counter",
        "aria-pressed": showsCounter,
      }),
      showsCounter && counter(unseen),
    );
  }

  /** @param {DouDizhuEvent} event */
  function enact(event) {
    if (event.event === "redeal") toast(tr("Nobody bid: a new deal.", "无人叫分，重新发牌。"));
    if (event.event === "dealt") dealIn(hand.fan.cards());
    if (event.event === "landlord")
      dealIn(hand.fan.cards().filter((card) => event.bottom.includes(card.dataset.card ?? "")));
    if (event.event === "played" || event.event === "passed" || event.event === "bid") {
      slideIn(spots[event.seat].firstElementChild, heads[event.seat].getBoundingClientRect());
    }
    if (event.event === "played" && ["bomb", "rocket"].includes(event.play.kind))
      animate(element, SHAKE, 450);
  }

  /** @param {DouDizhuEvent[]} news */
  function draw(news) {
    const { state } = session;
    element.dataset.phase = state.view.phase;
    for (const seat of [left, right, mine]) {
      update(heads[seat], seatPlate(state, seat), seat !== mine && holding(state, seat));
      update(spots[seat], ...laidDown(state, seat));
    }
    drawTop();
    prompt.say(instruction(session));
    hand.draw(state.view.hand, state.view.phase === "playing");
    if (news.some(({ event }) => event === "dealt")) hand.select([]);
    drawActions();
    if (state.legal && askedAt !== state.step) {
      askedAt = state.step;
      offerFocus(actions, hand.fan.stopAt(Infinity));
    }
    news.forEach(enact);
  }

  return { element, draw };
}
