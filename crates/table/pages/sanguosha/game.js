// Sanguosha: what the room needs to show it.

/** @import { Session } from "../room/session.js" */
/** @import { Glossary, SanguoshaEvent, SanguoshaState } from "./protocol.js" */
import { list, say, tr } from "../common/language.js";
import { nameOf } from "./seats.js";

export { createTable } from "./table.js";

/** @param {SanguoshaEvent} event */
export const narrate = ({ text }) => (text ? say(text) : null);

export const keys = () =>
  tr(
    "Tab reaches every card, skill and player, and Enter taps it. Y confirms, C cancels, P passes, H hints, N plays again.",
    "Tab 在牌、技能和角色之间移动，回车点选。Y 确定，C 取消，P 放弃，H 提示，N 再来一局。",
  );

/** @param {Session<SanguoshaState>} session */
export function ending({ state, history }) {
  /** @type {Glossary} */
  const glossary = history[0];
  const players = state.view.players.map(({ role }, seat) => {
    const [who, side] = [nameOf(glossary, state, seat), role && say(glossary.roles[role].name)];
    return tr(`${who} (${side})`, `${who}（${side}）`);
  });
  return { summary: `${narrate(history.at(-1))}${tr(". ", "。")}${list(players)}` };
}
