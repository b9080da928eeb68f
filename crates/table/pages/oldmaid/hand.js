// The player's own hand in Old Maid: rearranging it, and placing a drawn card in it.

/** @import { OldMaidState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { createFan } from "../cards/fan.js";
import { enableDrag } from "../cards/gestures.js";
import { cardName } from "../cards/names.js";
import { tr } from "../common/language.js";

/** @param {Session<OldMaidState>} session */
export function createHand(session) {
  const fan = createFan("own", press);
  /** @type {number | null} the card that is lifted, until its new place is chosen */
  let lifted = null;
  const isPlacing = () => session.state.legal?.phase === "place";
  const canMove = () =>
    session.state.legal?.phase === "arrange" && session.state.legal.rearrangements > 0;
  // A drawn card waits at the right end.
  const drawnPosition = () => session.state.view.hand.length;
  enableDrag(fan, (position) => canMove() || (isPlacing() && position === drawnPosition()), put);
  fan.element.addEventListener("keydown", (event) => event.key === "Escape" && lift(null));

  /** @param {number} position */
  function press(position) {
    if (isPlacing()) put(drawnPosition(), position);
    else if (lifted !== null) put(lifted, position);
    else if (canMove()) lift(position);
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  async function put(from, to) {
    lift(null);
    if (isPlacing()) await session.move({ place: to });
    else if (from !== to) await session.move({ move: { from, to } });
    fan.lay();
  }

  /** @param {number | null} position */
  function lift(position) {
    lifted = position;
    const raised = isPlacing() ? drawnPosition() : lifted;
    fan.cards().forEach((card, index) => (card.ariaPressed = String(index === raised)));
  }

  return {
    fan,
    draw() {
      const { hand, drawn, ghosts, drawn_is_ghost: isDrawnGhost } = session.state.view;
      const faces = drawn ? [...hand, drawn] : hand;
      fan.draw(faces, tr("Your hand", "你的手牌"));
      fan.element.classList.toggle("live", canMove() || isPlacing());
      fan.cards().forEach((card, position) => {
        const isGhost = position === hand.length ? isDrawnGhost : ghosts.includes(position);
        card.classList.toggle("ghost", isGhost);
        card.ariaLabel = cardName(faces[position]) + (isGhost ? tr(", the ghost", "，鬼牌") : "");
      });
      lift(canMove() ? lifted : null);
    },
  };
}
