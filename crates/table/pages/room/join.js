// What someone sees who has a room's link and no seat.

/** @import { Refusal } from "../common/api.js" */
/** @import { Room } from "../protocol.js" */
import { explain } from "../common/api.js";
import { button, field, form } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { tr } from "../common/language.js";
import { gameRules, gameTitle } from "../games.js";
import { nameInput, seatsIn } from "./identity.js";
import { avatar, nameTag } from "./plate.js";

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
  const returns = seatsIn(room.id).map(({ name, token }) =>
    button(tr(`Continue as ${name}`, `以“${name}”的身份继续`), () => resume(token), {
      class: "wraps",
    }),
  );
  const isUnderWay = room.phase === "playing";
  const panel = form(
    "panel",
    join,
    el("h2", {}, tr(`Join a game of ${gameTitle(room.game)}`, `加入${gameTitle(room.game)}`)),
    el("p", { class: "note" }, gameRules(room)),
    el("ul", { class: "company", "aria-label": tr("At the table", "已入座") }, ...players),
    refusal && el("p", { class: "error", role: "alert" }, explain(refusal)),
    isUnderWay &&
      el(
        "p",
        {},
        tr(
          "A game is under way. You can take a bot's seat when it ends.",
          "对局正在进行。结束后可以接替电脑的座位。",
        ),
      ),
    field(tr("Your name", "你的名字"), nameInput()),
    box("actions", el("button", { class: "primary" }, tr("Take a seat", "入座")), ...returns),
  );
  return box("page narrow", panel);
}
