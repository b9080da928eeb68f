// What a player keeps for themselves: whom they suspect, and what they want to be asked.

/** @import { Session } from "../room/session.js" */
/** @import { Glossary, SanguoshaState } from "./protocol.js" */
import { recall, remember } from "../common/storage.js";

/** @typedef {{ask_skills: string[], ask_own_tricks: boolean}} Habits */
/** @typedef {ReturnType<typeof createNotes>} Notes */

/**
 * @param {Session<SanguoshaState>} session
 * @param {Glossary} glossary
 */
export function createNotes(session, glossary) {
  const { room, seat } = session.state;
  const game = `${room.id} ${room.round} ${seat}`;
  const [kept, stored] = [recall("sessionStorage", "suspects"), recall("localStorage", "habits")];
  /** @type {Record<number, string | null>} */
  const suspects = kept?.game === game ? kept.suspects : {};
  /** @type {Habits} */
  let habits = {
    ask_skills: Object.keys(glossary.skills).filter((skill) => stored?.ask_skills?.includes?.(skill)),
    ask_own_tricks: stored?.ask_own_tricks === true,
  };
  const tellRoom = () => session.ask({ type: "habits", habits });
  tellRoom();

  return {
    /** @param {number} other */
    suspected: (other) => suspects[other] ?? null,
    /** @type {(other: number, role: string | null) => void} */
    suspect(other, role) {
      suspects[other] = role;
      remember("sessionStorage", "suspects", { game, suspects });
    },
    habits: () => habits,
    /** @param {Partial<Habits>} changes */
    changeHabits(changes) {
      habits = { ...habits, ...changes };
      remember("localStorage", "habits", habits);
      tellRoom();
    },
  };
}
