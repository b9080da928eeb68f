// The events in words.

/** @import { Session } from "../room/session.js" */
/** @import { Glossary, SanguoshaEvent, SanguoshaState } from "./protocol.js" */
import { say, tr } from "../common/language.js";
import { seatName } from "../room/plate.js";

/**
 * The engine's words, but for roles and generals: it knows their players only by number.
 * @type {(event: SanguoshaEvent, session: Session<SanguoshaState>) => string | null}
 */
export function narrate({ event, text, seat, role, general }, { state, history }) {
  if (!["role-dealt", "seated", "general-shown"].includes(event)) return text ? say(text) : null;
  /** @type {Glossary} */
  const glossary = history[0];
  const who = seatName(state.room, state.view.players[seat].chair);
  const what = say((general ? glossary.generals[general] : glossary.roles[role]).name);
  return general
    ? tr(`${who} plays ${what}`, `${who}的武将是${what}`)
    : tr(`${who} is dealt the role of ${what}`, `${who}的身份是${what}`);
}
