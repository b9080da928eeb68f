// The table of Old Maid: the other players, the hand on offer, the discards, and the player's own hand.

/** @import { OldMaidEvent, OldMaidState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { cardRow, drawCard } from "../cards/card.js";
import { createFan } from "../cards/fan.js";
import { dealIn, fly } from "../cards/motion.js";
import { button } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { plural, tr } from "../common/language.js";
import { createHints } from "../room/hints.js";
import { isOwn, othersOf, plate } from "../room/plate.js";
import { createPrompt } from "../room/prompt.js";
import { createHand } from "./hand.js";
import { narrate } from "./narration.js";

/** How many of the latest discards show on the pile. */
const PILE = 6;

/** @param {Session<OldMaidState>} session */
function instruction({ state: { view, legal }, who, whom }) {
  const [holder, drawer] = [who(view.holder), who(view.drawer)];
  switch (view.phase) {
    case "arrange":
      if (legal)
        return tr(`Drag or mix, then offer to ${drawer}`, `拖动或洗乱手牌，再递给${drawer}`);
      return tr(`${holder} is arranging the cards…`, `${holder}正在理牌…`);
    case "draw":
      if (legal)
        return tr(`Your turn: draw a card from ${holder}`, `轮到你了：从${holder}手里抽一张`);
      return tr(`${drawer} is drawing from ${whom(view.holder)}…`, `${drawer}正在抽${holder}的牌…`);
    case "place":
      if (legal)
        return tr(
          "No pair: tap a place for it, or drag it",
          "没有成对。拖动新牌，或点击要放的位置",
        );
      return tr(`${drawer} is placing the card…`, `${drawer}正在放牌…`);
    default:
      return "";
  }
}

/** @type {(state: OldMaidState, seat: number) => HTMLElement} */
function seatPlate(state, seat) {
  const { counts, out, phase } = state.view;
  if (out.includes(seat)) return plate(state, seat, span("badge", tr("Safe", "安全")));
  const count = tr(plural(counts[seat], "card"), `${counts[seat]} 张`);
  return plate(
    state,
    seat,
    phase === "over" ? span("badge", icon("ghost"), tr("Ghost", "鬼牌")) : span("", count),
  );
}

/** @type {(state: OldMaidState, seat: number) => HTMLElement} */
function opponent(state, seat) {
  const { counts, hands } = state.view;
  const isShown = hands !== null && hands[seat].length > 0;
  const cards = isShown
    ? cardRow(hands[seat])
    : box("backs", ...Array.from({ length: counts[seat] }, () => drawCard(null)));
  if (!isShown) cards.ariaHidden = "true";
  return el("li", {}, seatPlate(state, seat), cards);
}

/** @param {string[]} discards */
function discardPile(discards) {
  const pairs = discards.length / 2;
  const cards = discards.slice(-PILE).map((card) => drawCard(card));
  return [
    el("div", { class: "pile-cards", "aria-hidden": true }, ...cards),
    span("", tr(`${plural(pairs, "pair")} out`, `已出 ${pairs} 对`)),
  ];
}

/** @param {Session<OldMaidState>} session */
export function createTable(session) {
  const opponents = el("ul", { class: "opponents" });
  const offered = createFan(
    "offered",
    (position) => session.state.legal?.phase === "draw" && session.move({ draw: position }),
  );
  const caption = box("offer-caption");
  const offer = box("offer", offered.element, caption);
  const pile = box("pile");
  const latest = el("div", { class: "latest", "aria-hidden": true });
  const prompt = createPrompt(session);
  const actions = box("actions");
  const hand = createHand(session);
  const hints = createHints(session, showHint);
  const own = box("own-seat");
  const element = box(
    "felt oldmaid",
    opponents,
    box("middle", offer, box("aftermath", pile, latest)),
    prompt.element,
    actions,
    hand.fan.element,
    own,
  );
  /** The seat whose hand lies in the middle, and the phase in which the player was last asked to act. */
  let [offering, asked] = [-1, ""];

  /** @param {any} move */
  function showHint(move) {
    if (typeof move === "string") {
      actions.querySelector(`[name=${move}]`)?.classList.add("suggested");
      offerFocus(element, hand.fan.stopAt(0));
      return move === "mix" ? tr("Mix your cards.", "洗一下牌。") : tr("Offer your hand as it is.", "就这样递出去。");
    }
    const card = "draw" in move ? offered.stopAt(move.draw) : hand.fan.stopAt(move.place ?? move.move.from);
    card.classList.add("suggested");
    offerFocus(element, card);
    const place = (move.draw ?? move.place ?? move.move.to) + 1;
    if ("draw" in move) return tr(`Draw card ${place}.`, `抽第 ${place} 张。`);
    return "place" in move
      ? tr(`Put it in place ${place}.`, `放在第 ${place} 位。`)
      : tr(`Move the marked card to place ${place}.`, `把标出的牌移到第 ${place} 位。`);
  }

  function buttons() {
    const { legal } = session.state;
    if (!legal) return [];
    const hint = button(tr("Hint", "提示"), hints.ask, { name: "hint", key: "H" });
    if (legal.phase === "draw") return [hint];
    if (legal.phase === "place") {
      const place = (/** @type {number} */ share) =>
        session.move({ place: Math.floor(share * (session.state.view.hand.length + 1)) });
      return [
        hint,
        button(tr("Put it anywhere", "随便放"), () => place(Math.random()), {
          class: "primary",
          name: "anywhere",
          key: "M",
        }),
      ];
    }
    return [
      hint,
      button(tr("Mix", "洗牌"), () => session.move("mix"), {
        name: "mix",
        key: "M",
        disabled: legal.rearrangements === 0,
      }),
      button(tr("Offer", "递出"), () => session.move("offer"), {
        class: "primary",
        name: "offer",
        key: "O",
      }),
    ];
  }

  function drawOffer() {
    const { view, legal } = session.state;
    const isMine = (/** @type {number} */ seat) => isOwn(session.state, seat);
    // While a card is being placed, it is the drawer's hand that matters.
    const shown = view.phase === "place" && !isMine(view.drawer) ? view.drawer : view.holder;
    offering = view.phase === "over" || isMine(shown) ? -1 : shown;
    const name =
      offering < 0 ? "" : tr(`${session.who(offering)}'s hand`, `${session.who(offering)}的手牌`);
    offer.hidden = offering < 0;
    caption.textContent = name;
    offered.draw(Array(view.counts[offering] ?? 0).fill(null), name);
    offered.element.inert = legal?.phase !== "draw";
    offered.element.classList.toggle("live", legal?.phase === "draw");
    offered
      .cards()
      .forEach(
        (card, n, all) =>
          (card.ariaLabel = tr(
            `Card ${n + 1} of ${all.length}`,
            `第 ${n + 1} 张，共 ${all.length} 张`,
          )),
      );
  }

  function drawLatest() {
    /** @type {OldMaidEvent[]} */
    const events = session.history;
    const start = events.map(({ event }) => event).lastIndexOf("drew");
    const recent =
      start < 0
        ? events.filter((event) => event.event === "dealt" && event.seat === session.state.seat)
        : events.slice(start);
    update(
      latest,
      ...recent
        .flatMap((event) => narrate(event, session) ?? [])
        .slice(0, 3)
        .map((line) => el("p", {}, line)),
    );
  }

  /**
   * Where a seat's card is on the screen, or else the seat.
   * @type {(seat: number, position?: number) => DOMRect | undefined}
   */
  function locate(seat, position = -1) {
    const cards =
      isOwn(session.state, seat) ? hand.fan.cards() : seat === offering ? offered.cards() : [];
    return (
      cards.at(position) ?? element.querySelector(`[data-seat="${seat}"]`)
    )?.getBoundingClientRect();
  }

  function focusTurn() {
    const phase = session.state.legal?.phase ?? "";
    const turn = `${phase} ${phase === "arrange" ? "" : session.state.step}`;
    if (turn === asked) return;
    asked = turn;
    if (phase === "draw") offerFocus(element, offered.stopAt(0));
    if (phase === "place") offerFocus(element, hand.fan.stopAt(Infinity));
    if (phase === "arrange") offerFocus(element, actions.querySelector("[name=offer]"));
  }

  /** @param {OldMaidEvent[]} news */
  function draw(news) {
    const { state } = session;
    const drew = news.find((event) => event.event === "drew");
    const paired = news.find((event) => event.event === "paired");
    const source = drew && locate(drew.from, drew.position);
    const partner = paired && locate(paired.seat, paired.position);
    if (news.length > 0)
      for (const marked of element.querySelectorAll(".suggested"))
        marked.classList.remove("suggested");

    const others = state.watching ? [...state.room.seats.keys()] : othersOf(state);
    update(opponents, ...others.map((seat) => opponent(state, seat)));
    update(own, seatPlate(state, state.seat));
    update(pile, ...discardPile(state.view.discards));
    update(actions, ...buttons());
    prompt.say(instruction(session));
    drawOffer();
    drawLatest();
    hand.draw();
    focusTurn();

    if (news.some(({ event }) => event === "dealt")) dealIn(hand.fan.cards());
    if (paired)
      [source, partner].forEach((from, n) =>
        fly(paired.cards[n], from, pile.getBoundingClientRect()),
      );
    else if (drew) fly(drew.card, source, locate(drew.seat));
  }

  return { element, draw };
}
