// What someone sees who has a room's link, and no seat in this tab.

/** @import { Refusal } from "../common/api.js" */
/** @import { Room } from "../protocol.js" */
/** @import { HeldSeat } from "./identity.js" */
import { explain } from "../common/api.js";
import { button, field, form } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { tr } from "../common/language.js";
import { gameRules, gameTitle } from "../games.js";
import { freeSeats, queueText } from "./company.js";
import { nameInput, seatsIn } from "./identity.js";
import { avatar, nameTag } from "./plate.js";

/**
 * Why a newcomer would have to wait, if they would.
 * @param {Room} room
 */
function obstacle(room) {
  if (freeSeats(room) <= room.queue.length)
    return tr(
      "The room is full. You can watch, and queue for the next seat that comes free.",
      "房间已满。你可以旁观，并排队等下一个空出的座位。",
    );
  return (
    room.phase === "playing" &&
    tr(
      "A game is under way. You can watch it, and you get a bot's seat when it ends.",
      "对局正在进行。你可以旁观，结束后接替机器人的座位。",
    )
  );
}

/**
 * The ways back to this browser's seats. One that no other tab has open comes first.
 * @type {(room: Room, resume: (token: string) => void) => HTMLElement[]}
 */
function returns(room, resume) {
  const isOpen = (/** @type {HeldSeat} */ { name }) =>
    room.queue.includes(name) || room.seats.some((it) => it?.name === name && it.connected);
  return seatsIn(room.id)
    .sort((a, b) => Number(isOpen(a)) - Number(isOpen(b)))
    .map(({ name, token }, place) =>
      button(tr(`Continue as ${name}`, `以“${name}”的身份继续`), () => resume(token), {
        class: place === 0 ? "wraps primary" : "wraps",
      }),
    );
}

/**
 * @param {Room} room
 * @param {Refusal | undefined} refusal
 * @param {() => void} join
 * @param {(token: string) => void} resume
 */
export function joinScreen(room, refusal, join, resume) {
  const players = room.seats.map(
    (player, seat) => player && el("li", {}, avatar(room, seat), nameTag(room, seat)),
  );
  const [held, wait, queue] = [returns(room, resume), obstacle(room), queueText(room)];
  const isKnown = held.length > 0;
  const panel = form(
    "panel",
    join,
    el("h2", {}, tr(`Join a game of ${gameTitle(room.game)}`, `加入${gameTitle(room.game)}`)),
    el("ul", { class: "company", "aria-label": tr("At the table", "已入座") }, ...players),
    queue && el("p", { class: "note queue" }, queue),
    refusal && el("p", { class: "error", role: "alert" }, explain(refusal)),
    isKnown && box("actions", ...held),
    isKnown && el("h3", {}, tr("Someone else on this device?", "这台设备上的另一位玩家？")),
    wait && el("p", {}, wait),
    field(tr("Your name", "你的名字"), nameInput()),
    box(
      "actions",
      el(
        "button",
        { class: isKnown ? null : "primary", name: "join" },
        wait ? tr("Watch and wait", "旁观并排队") : tr("Take a seat", "入座"),
      ),
    ),
    el("p", { class: "note" }, gameRules(room)),
  );
  return box("page narrow", panel);
}
