// Sanguosha: what the room needs to show it.

/** @import { Session } from "../room/session.js" */
/** @import { Glossary, SanguoshaState } from "./protocol.js" */
import { list, say, tr } from "../common/language.js";
import { narrate } from "./log.js";
import { nameOf } from "./seats.js";

export { narrate };
export { createTable } from "./table.js";

export const keys = () =>
  tr(
    "Tab reaches every card, skill and player, and Enter taps it. Y confirms, C cancels, P passes, S passes on a whole trick, H hints, N plays again.",
    "Tab 在牌、技能和角色之间移动，回车点选。Y 确定，C 取消，P 放弃，S 这张锦囊不再询问，H 提示，N 再来一局。",
  );

/** @param {Session<SanguoshaState>} session */
export function ending(session) {
  const { state, history } = session;
  /** @type {Glossary} */
  const glossary = history[0];
  const players = state.view.players.map(({ role }, seat) => {
    const [who, side] = [nameOf(glossary, state, seat), role && say(glossary.roles[role].name)];
    return tr(`${who} (${side})`, `${who}（${side}）`);
  });
  return { summary: `${narrate(history.at(-1), session)}${tr(". ", "。")}${list(players)}` };
}
