// A seat in a room, as the lobby and the games use it: the latest state, and ways to act.

/** @import { LiveState, State } from "../protocol.js" */
import { Refusal, explain } from "../common/api.js";
import { dismissToast, toast } from "../common/frame.js";
import { tr } from "../common/language.js";
import { addressOf } from "../common/transport.js";
import { forgetSeat } from "./identity.js";
import { briefName, isOwn } from "./plate.js";

/**
 * @template [S=State]
 * @typedef {Omit<ReturnType<typeof createSession>, "state"> & {state: S}} Session
 */

/**
 * What each game's `game.js` exports.
 * @typedef {object} Game
 * @property {(session: Session<any>) => {element: HTMLElement, draw: (news: any[]) => void}} createTable
 *   `draw` shows the session's state, and animates the events in `news`
 * @property {(event: any, session: Session<any>) => string | null} narrate
 * @property {(session: Session<any>) => {summary: string, extra?: HTMLElement}} ending
 * @property {() => string} keys
 */

/**
 * @param {LiveState} state
 * @returns {State}
 */
const forGame = ({ room, seat, ...rest }) => ({
  ...rest,
  room: { ...room, seats: room.players ?? room.seats },
  seat: rest.watching ? 0 : (seat ?? 0),
});

/**
 * @param {{send: (message: object) => Promise<any>, close: () => void}} connection
 * @param {LiveState} first
 */
export function createSession(connection, first) {
  let isMoving = false;
  let isAsking = false;
  const session = {
    state: forGame(first),
    /** The room as it is now, whoever played the game on the table. */
    live: first,
    /** @type {any[]} every event of this game so far */
    history: [],
    /** @type {number | null} when the time for the move ends, by `performance.now` */
    deadline: null,

    /** @param {LiveState} state */
    receive(state) {
      if (state.fresh || state.room.round !== session.state.room.round) session.history = [];
      session.history.push(...state.events);
      session.deadline = state.deadline_ms === null ? null : performance.now() + state.deadline_ms;
      [session.live, session.state] = [state, forGame(state)];
    },

    /**
     * Sends a message, and gives its answer. A refusal is shown, and gives `null`.
     * @param {object} message
     * @returns {Promise<any>}
     */
    async ask(message) {
      try {
        return await connection.send(message);
      } catch (error) {
        // A lost connection has its own banner.
        if (!(error instanceof Refusal && error.code === "offline")) toast(explain(error));
        return null;
      }
    },

    /**
     * Sends a message that changes the room, unless one is on its way: that is a double click.
     * @param {object} message
     */
    async askOnce(message) {
      if (isAsking) return null;
      isAsking = true;
      return session.ask(message).finally(() => (isAsking = false));
    },

    /**
     * A move made while another is on its way is dropped: it is a double click.
     * @param {unknown} move
     */
    async move(move) {
      if (isMoving) return false;
      isMoving = true;
      dismissToast();
      const answer = await session.ask({
        type: "move",
        round: session.state.room.round,
        step: session.state.step,
        move,
      });
      isMoving = false;
      return answer !== null;
    },

    async leave() {
      if (!(await session.askOnce({ type: "leave" }))) return;
      connection.close();
      forgetSeat(session.state.room.id);
      location.replace(addressOf(""));
    },

    /**
     * The name of a seat as the subject of a sentence.
     * @param {number} seat
     * @returns {string}
     */
    who: (seat) =>
      isOwn(session.state, seat) ? tr("You", "你") : briefName(session.state.room, seat),

    /**
     * The name of a seat anywhere else in a sentence.
     * @param {number} seat
     * @returns {string}
     */
    whom: (seat) =>
      isOwn(session.state, seat) ? tr("you", "你") : briefName(session.state.room, seat),
  };
  return session;
}
