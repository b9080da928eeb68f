// The rooms in which this browser has a seat, for the first screen.

/** @import { Room } from "../protocol.js" */
/** @import { HeldSeat } from "./identity.js" */
import { Refusal } from "../common/api.js";
import { box, el, span } from "../common/dom.js";
import { lang, list, tr } from "../common/language.js";
import { addressOf, hasFriends, request } from "../common/transport.js";
import { gameTitle } from "../games.js";
import { forgetSeat, seatsByRoom } from "./identity.js";

const UNFOLDED = 3;

/**
 * The link names no seat, since the room's page knows which is this tab's.
 * @param {HeldSeat[]} seats those of one room
 */
function wayBack(seats) {
  const [{ room, game, time }] = seats;
  const when = new Date(time ?? 0).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const about = (/** @type {string[]} */ names) => list(names) + (time ? ` · ${when}` : "");
  const details = span("", about(seats.map(({ name }) => name)));
  const title = el("strong", {}, tr(`Back to ${gameTitle(game)}`, `回到${gameTitle(game)}`));
  const link = el("a", { class: "tool-link way-back", href: addressOf(`r/${room}`) }, title, details);

  /** @param {Room} found */
  function showCompany(found) {
    details.textContent = about(found.seats.flatMap((it) => (it && !it.bot ? it.name : [])));
  }

  /**
   * A closed room keeps its place this once, so that nothing moves under a finger.
   * @param {unknown} error
   */
  function showClosed(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "no_room") return;
    for (const { token } of seats) forgetSeat(room, token);
    link.removeAttribute("href");
    title.textContent = gameTitle(game);
    details.textContent = tr("This room has closed.", "房间已关闭。");
  }

  if (hasFriends) request(`rooms/${room}`).then(showCompany, showClosed);
  return link;
}

export function waysBack() {
  const links = seatsByRoom().map(wayBack);
  const older = links.splice(UNFOLDED);
  const more = tr(`More rooms (${older.length})`, `更多房间（${older.length}）`);
  return (
    links.length > 0 &&
    el(
      "nav",
      { class: "ways-back", "aria-label": tr("Your rooms", "你的房间") },
      box("rooms", ...links),
      older.length > 0 && el("details", {}, el("summary", {}, more), box("rooms", ...older)),
    )
  );
}
