// Who the player is: a name, and the tokens of their seats. A tab keeps its own token, so two tabs
// are two players. The browser keeps them all too, so a closed tab loses no seat.

/** @import { GameName } from "../protocol.js" */
import { el } from "../common/dom.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { hasFriends } from "../common/transport.js";

/** @typedef {{room: string, token: string, name: string, game: GameName, time?: number}} HeldSeat */

/** As many rooms as a server lets one address make, or as the static site stores. */
const KEPT_SEATS = hasFriends ? 100 : 20;
const LONGEST_NAME = 24;

let typedName = String(recall("localStorage", "name") ?? "");

/** @type {HeldSeat | null} for a browser that forbids storage */
let lastHeld = null;

const defaultName = () => tr("Player", "玩家");

export const playerName = () => typedName.trim() || defaultName();

export function nameInput() {
  const oninput = () => remember("localStorage", "name", (typedName = input.value));
  const attributes = {
    type: "text",
    name: "name",
    autocomplete: "nickname",
    maxlength: LONGEST_NAME,
  };
  const input = el("input", {
    ...attributes,
    value: typedName,
    placeholder: defaultName(),
    oninput,
  });
  return input;
}

/** @returns {HeldSeat[]} */
const knownSeats = () => recall("localStorage", "seats") ?? [];

/** @param {string} room */
export const seatsIn = (room) => knownSeats().filter((seat) => seat.room === room);

/** The seats of each room, the room that was last opened first. */
export const seatsByRoom = () => [...new Set(knownSeats().map(({ room }) => room))].map(seatsIn);

/** @type {(room: string) => HeldSeat | null} */
export const seatOfTab = (room) =>
  recall("sessionStorage", `seat.${room}`) ?? (lastHeld?.room === room ? lastHeld : null);

/** @param {HeldSeat} seat */
export function holdSeat(seat) {
  const others = knownSeats().filter(({ token }) => token !== seat.token);
  lastHeld = seat;
  remember("sessionStorage", `seat.${seat.room}`, seat);
  remember(
    "localStorage",
    "seats",
    [{ ...seat, time: Date.now() }, ...others].slice(0, KEPT_SEATS),
  );
}

/**
 * @param {string} room
 * @param {string} [lost] the seat's token, which by default is this tab's
 */
export function forgetSeat(room, lost = seatOfTab(room)?.token) {
  if (seatOfTab(room)?.token === lost) {
    lastHeld = null;
    remember("sessionStorage", `seat.${room}`, null);
  }
  remember(
    "localStorage",
    "seats",
    knownSeats().filter(({ token }) => token !== lost),
  );
}
