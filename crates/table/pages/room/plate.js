// How a player is shown: a face, a name, and what is to be known about them.

/** @import { Child } from "../common/dom.js" */
/** @import { Room, State } from "../protocol.js" */
import { box, el, icon, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { levelName } from "../games.js";

/** The most characters of a name that a sentence has room for. */
const BRIEF = 12;

/**
 * Whether the receiver plays in `seat`.
 * @type {(state: State, seat: number) => boolean}
 */
export const isOwn = (state, seat) => seat === state.seat && !state.watching;

/** @type {(room: Room, seat: number) => string} */
export function seatName(room, seat) {
  const player = room.seats[seat];
  if (!player) return tr("Empty seat", "空位");
  return player.bot ? tr(`Bot ${seat + 1}`, `机器人${seat + 1}`) : player.name;
}

/** @param {string} text */
const characters = (text) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** @type {(room: Room, seat: number) => string} */
export function briefName(room, seat) {
  const name = characters(seatName(room, seat));
  return name.length > BRIEF ? `${name.slice(0, BRIEF - 1).join("")}…` : name.join("");
}

/** @type {(room: Room, seat: number) => HTMLElement} */
export function avatar(room, seat) {
  const player = room.seats[seat];
  const face =
    player?.bot || player?.stand_in
      ? icon("bot")
      : characters(player?.name ?? "")[0]?.toUpperCase();
  return el(
    "span",
    { class: `avatar ${player ? `hue-${seat}` : "vacant"}`, "aria-hidden": true },
    face,
  );
}

/** @type {(room: Room, seat: number) => HTMLElement} */
export const nameTag = (room, seat) =>
  el("bdi", { class: "name", title: seatName(room, seat) }, seatName(room, seat));

/**
 * A bot's level, or why a person is not playing.
 * @type {(room: Room, seat: number) => string}
 */
export function presence(room, seat) {
  const player = room.seats[seat];
  if (player?.bot) return levelName(player.bot);
  if (player?.left) return tr("Left", "已离开");
  if (player?.stand_in) return tr("Bot playing", "托管中");
  return player && !player.connected ? tr("Away", "已离线") : "";
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {...Child} details what the game adds
 */
export function plate(state, seat, ...details) {
  const { room, turn } = state;
  const isActive = turn.length === 1 && turn[0] === seat;
  const aside = isOwn(state, seat) ? tr("You", "你") : presence(room, seat);
  return el(
    "div",
    { class: `plate${isActive ? " active" : ""}`, "data-seat": seat },
    avatar(room, seat),
    box(
      "plate-words",
      nameTag(room, seat),
      box(
        "plate-details",
        ...details,
        aside && span(room.seats[seat]?.bot ? "presence level" : "presence", aside),
      ),
    ),
  );
}

/**
 * The other seats in the order of play, beginning after the receiver's.
 * @param {State} state
 */
export const othersOf = ({ room, seat }) =>
  room.seats.slice(1).map((_, n) => (seat + 1 + n) % room.seats.length);
