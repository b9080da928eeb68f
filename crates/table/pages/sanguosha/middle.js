// The middle of the table: what is on offer or has just been played, and the words that go with it.

/** @import { Attributes } from "../common/dom.js" */
/** @import { Composer } from "./composer.js" */
/** @import { Session } from "../room/session.js" */
/** @import { Glossary, SanguoshaEvent, SanguoshaState } from "./protocol.js" */
import { box, el, span } from "../common/dom.js";
import { say, tr } from "../common/language.js";
import { cardName, drawCard, kindOf } from "./card.js";
import { definition } from "./details.js";
import { narrate } from "./log.js";
import { portraitOf } from "./portrait.js";
import { health, nameOf } from "./seats.js";

const CARDS_SHOWN = 5;
const LINES_SHOWN = 4;

/**
 * The card that an event puts on the table, and whose it is.
 * @param {SanguoshaEvent} event
 * @returns {{card: string, seat: number}[]}
 */
function laidBy({ event, card, cards, judgement, seat, starter, other }) {
  if (event === "flipped" || event === "replaced") return [judgement];
  if (event === "shown" || event === "revealed") return [{ card, seat }];
  if (event === "point-duel") return [starter, other].map((who, n) => ({ card: cards[n], seat: who }));
  if (event !== "used" && event !== "responded") return [];
  const isItself = card.cards.length === 1 && kindOf(card.cards[0]) === card.kind;
  return [{ card: isItself ? card.cards[0] : card.kind, seat: card.user }];
}

/**
 * The things to choose from that are not the player's own, or else the last cards of this turn.
 * @param {Glossary} glossary
 * @param {Session<SanguoshaState>} session
 * @param {Composer} composer
 * @param {(source: string) => Attributes} tappable
 * @param {(topic: string) => void} explain
 */
export function middleCards(glossary, session, composer, tappable, explain) {
  const { view } = session.state;
  const { hand, equipment } = view.players[view.seat];
  const isOffered = (/** @type {string} */ source) =>
    source === "blind" || source in glossary.generals || (source.includes(":") && ![...hand, ...equipment].includes(source));
  const offered = [...new Set([...view.harvest, ...composer.sources()])].filter(isOffered);
  if (offered.length > 0) return offered.map((source) => box("sgs-slot", offer(source), span("sgs-caption", placing(source))));

  /** @type {SanguoshaEvent[]} */
  const events = session.history;
  const thisTurn = events.slice(events.findLastIndex(({ event }) => event === "turn-began") + 1);
  return thisTurn
    .flatMap(laidBy)
    .slice(-CARDS_SHOWN)
    .map(({ card, seat }) =>
      box("sgs-slot laid", drawCard(glossary, card, { onclick: () => explain(card) }), span("sgs-caption", nameOf(glossary, session.state, seat))),
    );

  /** @param {string} source */
  function offer(source) {
    const general = glossary.generals[source];
    if (source === "blind")
      return el("button", { class: "sgs-card blind", ...tappable(source) }, tr("Hand card", "手牌"));
    if (!general) return drawCard(glossary, source, tappable(source));
    const { hp, name } = general;
    // A form lends a skill, and no HP.
    const lent = session.state.legal?.choices.flatMap((it) => (it.source === source && it.step.borrow?.skill) || []) ?? [];
    const worth = lent.length > 0 ? lent.map((skill) => span("sgs-lent", say(glossary.skills[skill].name))) : [health({ hp, max_hp: hp })];
    return el("button", { class: "sgs-general", ...tappable(source) }, portraitOf(glossary, source), say(name), ...worth);
  }

  /**
   * Where a card that has been chosen is to go.
   * @param {string} source
   */
  function placing(source) {
    const choice = composer.chosen().find((it) => it.source === source);
    const tops = composer.chosen().filter(({ step }) => step.top);
    if (choice?.step.top) return tr("Top ", "顶 ") + (tops.indexOf(choice) + 1);
    if (choice?.step.bottom) return tr("Bottom", "底");
    return choice && choice.target !== null ? `→ ${nameOf(glossary, session.state, choice.target)}` : "";
  }
}

/**
 * What `topic` does or, if there is nothing to say of it, the end of the log.
 * @type {(glossary: Glossary, session: Session<SanguoshaState>, topic: string) => HTMLElement}
 */
export function middleWords(glossary, session, topic) {
  const [general, skill, card] = [glossary.generals[topic], glossary.skills[topic], glossary.cards[kindOf(topic)]];
  const help = general
    ? general.skills.map((name) => definition(glossary.skills[name]))
    : [skill ? definition(skill) : card && definition(card, cardName(glossary, topic))];
  if (help[0]) return el("div", { class: "sgs-help", tabindex: 0, role: "note" }, ...help);
  const told = session.history.slice(-LINES_SHOWN).flatMap((event) => narrate(event, session) ?? []);
  const lines = told.map((line) => el("p", {}, line));
  return el("div", { class: "sgs-news", "aria-hidden": true }, ...lines);
}
