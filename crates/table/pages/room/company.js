// Who comes, goes and waits, in words.

/** @import { LiveState, Room } from "../protocol.js" */
import { el } from "../common/dom.js";
import { list, tr } from "../common/language.js";
import { seatName } from "./plate.js";

/**
 * How many newcomers can be seated between games.
 * @param {Room} room
 */
export const freeSeats = (room) => room.seats.filter((holder) => !holder || holder.bot).length;

/** @param {Room} room */
export const queueText = ({ queue }) =>
  queue.length > 0 ? tr(`Waiting for a seat: ${list(queue)}`, `排队等座位：${list(queue)}`) : "";

/** A note that names who waits for a seat, and hides while nobody does. */
export function createQueueNote() {
  const note = el("p", { class: "note queue" });
  /** @param {Room} room */
  const draw = (room) => {
    note.textContent = queueText(room);
    note.hidden = room.queue.length === 0;
  };
  return { note, draw };
}

/**
 * What someone who is not playing may expect.
 * @param {LiveState} state
 */
export function watchText({ room, queued }) {
  if (queued === null)
    return tr("You have a seat, and play in the next game.", "你已入座，从下一局开始参加。");
  return queued < freeSeats(room)
    ? tr("You are watching, and get a seat when this game ends.", "你正在旁观，本局结束后入座。")
    : tr(
        `The room is full. You are watching, as number ${queued + 1} in the queue.`,
        `房间已满。你正在旁观，排在第 ${queued + 1} 位。`,
      );
}

/** @type {(room: Room, seat: number) => string | undefined} */
const personAt = ({ seats }, seat) => (seats[seat]?.bot ? undefined : seats[seat]?.name);

/** Gives a function that takes each state in turn, and says what has changed among the people. */
export function followCompany() {
  /** @type {LiveState | undefined} */
  let before;
  /** A watcher whose connection comes and goes is announced once. */
  const announced = new Set();

  return (/** @type {LiveState} */ state) => {
    const [{ room, seat: mine }, earlier] = [state, before?.room];
    before = state;
    const arrivals = room.queue.filter((name) => !announced.has(name));
    for (const name of arrivals) announced.add(name);
    if (!earlier) return [];

    const lines = arrivals.map((name) =>
      tr(`${name} is watching, and waiting for a seat`, `${name}正在旁观，等待入座`),
    );
    room.seats.forEach((_, seat) => {
      const [gone, come] = [personAt(earlier, seat), personAt(room, seat)];
      if (gone === come) return;
      const bot = room.phase === "playing" ? tr(", and a bot plays on", "，由机器人接替") : "";
      if (gone) lines.push(tr(`${gone} left`, `${gone}离开了房间`) + bot);
      if (come && seat === mine) lines.push(tr("You have a seat", "你已入座"));
      else if (come && room.phase === "over") lines.push(tr(`${come} took a seat`, `${come}入座了`));
    });
    if (room.host === mine && earlier.host !== mine)
      lines.push(tr("You are the host now", "你现在是房主"));
    if (room.host !== mine && room.phase === "lobby" && earlier.phase === "over") {
      const host = seatName(room, room.host);
      lines.push(tr(`${host} is changing the options`, `${host}正在修改房间设置`));
    }
    return lines;
  };
}
