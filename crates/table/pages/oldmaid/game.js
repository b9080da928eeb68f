// Old Maid: what the room needs to show it.

/** @import { OldMaidEvent, OldMaidState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { shortName } from "../cards/names.js";
import { button } from "../common/controls.js";
import { list, tr } from "../common/language.js";
import { showBeliefs } from "./beliefs.js";

export { narrate } from "./narration.js";
export { createTable } from "./table.js";

export const keys = () =>
  tr(
    "← → choose a card. Enter draws it, or puts the new card there. To move a card, press Enter on it and then on its new place. M mixes, O offers, H hints, N plays again.",
    "← → 选牌。回车抽这张牌，或把新牌放在这里。要移动手牌，先在它上面按回车，再到新位置按回车。M 洗牌，O 递出，H 提示，N 再来一局。",
  );

/** @param {Session<OldMaidState>} session */
export function ending(session) {
  /** @type {OldMaidEvent[]} */
  const events = session.history;
  const ended = events.find((event) => event.event === "ended");
  const hasBot = session.state.room.seats.some((player) => player?.bot || player?.stand_in);
  const extra = hasBot
    ? button(tr("What the bots believed", "机器人怎么想"), () => showBeliefs(session), {
        name: "beliefs",
      })
    : undefined;
  if (!ended) return { summary: "", extra };
  const [losers, ghost] = [list(ended.losers.map(session.who)), shortName(ended.ghost)];
  const removed = ended.removed
    ? tr(
        ` The hidden card was ${shortName(ended.removed)}.`,
        `抽走的暗牌是${shortName(ended.removed)}。`,
      )
    : "";
  const all = new Intl.ListFormat("en-GB").format(ended.losers.map(session.whom));
  const fate =
    ended.losers.length === 1
      ? tr(`${losers} ended with the ghost, ${ghost}.`, `鬼牌${ghost}留在了${losers}手里。`)
      : tr(`The ghosts ended with ${all}.`, `${losers}手里都留有鬼牌。`);
  return { summary: fate + removed, extra };
}
