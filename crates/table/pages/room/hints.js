// Hints: asking for one, saying it, and keeping it until the move is made. The browser keeps it, so
// a reload or a second press never pays for the same hint again.

/** @import { State, Text } from "../protocol.js" */
/** @import { Session } from "./session.js" */
import { toast } from "../common/frame.js";
import { sentence, tr } from "../common/language.js";
import { keep, recallKept } from "../common/storage.js";

/** @typedef {{decision: string, move: any, text: Text | null, isOwn?: boolean}} Hint */

/** @type {Hint | null} */
let kept = recallKept("hint");
let isAsking = false;
/** Shows `kept` on the latest table, which a change of language may replace while a hint is on its way. */
let present = () => {};

/** @param {State} state */
const decisionOf = ({ room, seat, step }) => [room.id, room.round, seat, step].join();

/**
 * @param {Session} session
 * @param {(move: any) => string | Promise<string>} show marks a move on the table, and names it
 */
export function createHints(session, show) {
  const current = () => (session.state.legal && kept?.decision === decisionOf(session.state) ? kept : null);

  present = async () => {
    const hint = current();
    if (!hint) return;
    const words = [hint.move && (await show(hint.move)), hint.text && sentence(hint.text)];
    if (words.some(Boolean)) toast(words.filter(Boolean).join(tr(" ", "")));
  };
  // Once the table has been drawn.
  queueMicrotask(present);

  /** @param {Hint} hint */
  function give(hint) {
    keep("hint", (kept = hint));
    present();
  }

  return {
    current,
    /** Shows the room's hint for this move. */
    async ask() {
      if (current() && !kept?.isOwn) return present();
      if (isAsking || !session.state.legal) return;
      isAsking = true;
      const answer = await session.ask({ type: "hint", repeat: true });
      isAsking = false;
      if (!answer) return;
      const { state } = session;
      const decision = decisionOf({ ...state, room: { ...state.room, round: answer.round }, step: answer.step });
      give({ decision, move: answer.move, text: answer.text });
    },
    /** Shows a move that the table has picked for itself. @param {unknown} move */
    suggest: (move) => give({ decision: decisionOf(session.state), move, text: null, isOwn: true }),
  };
}
