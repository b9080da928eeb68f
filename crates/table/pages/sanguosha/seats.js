// A player at a glance: general, role, HP, cards, distance, and what lies in front of them.

/** @import { Attributes } from "../common/dom.js" */
/** @import { Glossary, Player, SanguoshaState } from "./protocol.js" */
import { el, icon, span } from "../common/dom.js";
import { say, tr } from "../common/language.js";
import { presence, seatName } from "../room/plate.js";
import { kindOf, picture, reach } from "./card.js";
import { portraitOf } from "./portrait.js";

/** More HP than this is shown as a number. */
const MOST_PIPS = 5;

/** @type {(glossary: Glossary, state: SanguoshaState, seat: number) => string} */
export function nameOf(glossary, { view, room }, seat) {
  const { general, chair } = view.players[seat];
  return general ? say(glossary.generals[general].name) : seatName(room, chair);
}

/** @param {{hp: number, max_hp: number}} player */
export function health({ hp, max_hp }) {
  const isCounted = max_hp > MOST_PIPS || hp < 0;
  const pips = Array.from({ length: isCounted ? 1 : max_hp }, (_, n) => span(n < hp ? "pip" : "pip lost"));
  return el(
    "span",
    { class: `sgs-hp${hp <= 1 ? " low" : ""}`, role: "img", "aria-label": tr(`${hp} of ${max_hp} HP`, `体力 ${hp}/${max_hp}`) },
    ...pips,
    isCounted && `${hp}/${max_hp}`,
  );
}

/** @type {(glossary: Glossary, role: string | null, suspected: string | null, hasTeams: boolean) => HTMLElement} */
function roleBadge(glossary, role, suspected, hasTeams) {
  const shown = role ?? suspected;
  // Partners wear one colour.
  const colour = hasTeams && shown === "loyalist" ? "lord" : shown;
  const name = shown ? say(glossary.roles[shown].name) : "";
  const label = role ? name : name ? tr(`Suspected: ${name}`, `疑似${name}`) : tr("Role unknown", "身份不明");
  return el(
    "span",
    { class: `sgs-role${role ? "" : " guess"}`, "data-role": colour, role: "img", "aria-label": label },
    tr(name.length > 6 ? name.slice(0, 3) : name, name.slice(0, 1)) + (role ? "" : "?"),
  );
}

/** @type {(className: string, picture: SVGElement, label: string, text: string) => HTMLElement} */
const fact = (className, image, label, text) =>
  el("span", { class: className, role: "img", "aria-label": label, title: label }, image, span("", text));

/** @type {(glossary: Glossary, kind: string, className?: string) => HTMLElement} */
export function chip(glossary, kind, className = "") {
  const name = say(glossary.cards[kind].name);
  // All that a worn horse does is its +1 or −1.
  const isBrief = !className && glossary.cards[kind].category.endsWith("horse");
  return fact(`sgs-chip ${isBrief ? "brief" : className}`, picture(glossary, kind), name, reach(glossary, kind) + (isBrief ? "" : name));
}

/** @type {(glossary: Glossary, player: Player) => HTMLElement[]} */
function troubles(glossary, { delayed, chained, notes }) {
  const chains = tr("Chained", "连环");
  return [
    ...delayed.map(({ kind }) => chip(glossary, kind, "delayed")),
    ...(chained ? [fact("sgs-chip chain", icon("sgs-iron-chain"), chains, chains)] : []),
    ...notes.map((note) => span("sgs-chip mark", span("", say(note)))),
  ];
}

/**
 * @param {Glossary} glossary
 * @param {SanguoshaState} state
 * @param {number} seat
 * @param {string | null} suspected
 * @param {Attributes} attributes
 */
export function drawSeat(glossary, state, seat, suspected, attributes) {
  const { view, room } = state;
  const [player, isOwn] = [view.players[seat], seat === view.seat && !state.watching];
  const { chair, distance, hand_size: cards } = player;
  const holder = room.seats[chair]?.bot || isOwn ? "" : [seatName(room, chair), presence(room, chair)].join(" ");
  const own = {
    type: "button",
    class: "sgs-seat",
    name: `player-${seat}`,
    "data-dead": player.dead,
    "data-turn": view.turn === seat && !state.result,
    "data-asked": view.waiting.includes(seat),
    "data-targeted": view.targets.includes(seat),
    "data-chained": player.chained,
  };
  const farness = player.in_range
    ? tr(`Distance ${distance}, in range`, `距离 ${distance}，在攻击范围内`)
    : tr(`Distance ${distance}`, `距离 ${distance}`);
  const figures = span(
    "sgs-figures",
    fact("sgs-count", icon("sgs-cards"), tr(`${cards} in hand`, `手牌 ${cards} 张`), String(cards)),
    distance !== null && fact(`sgs-distance${player.in_range ? " near" : ""}`, icon("sgs-distance"), farness, String(distance)),
  );
  const worn = isOwn ? [] : player.equipment.map((card) => chip(glossary, kindOf(card)));
  // In 2v2, the only mode in which a whole hand is open, there is room for it.
  const hasTeams = room.options.mode === "2v2";
  const isOpen = hasTeams && !isOwn;
  const held = isOpen ? player.hand.map((card) => chip(glossary, kindOf(card), "held")) : [];
  return el(
    "button",
    { ...own, ...attributes },
    span("sgs-head", el("bdi", { class: "name" }, nameOf(glossary, state, seat)), roleBadge(glossary, player.role, suspected, hasTeams)),
    portraitOf(glossary, player.general),
    span("sgs-vitals", ...(player.dead ? [tr("Dead", "阵亡")] : [health(player), figures])),
    span("sgs-chips", ...troubles(glossary, player), ...worn, ...held),
    holder && el("bdi", { class: "sgs-holder" }, holder),
  );
}
