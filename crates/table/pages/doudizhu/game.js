// Dou Dizhu: what the room needs to show it.

/** @import { DouDizhuEvent, DouDizhuState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { list, plural, tr } from "../common/language.js";
import { kindName, rankName, rankOf } from "./words.js";

export { createTable } from "./table.js";

export const keys = () =>
  tr(
    "Type ranks to select cards: 3 to 9, 0 for ten, J Q K A 2, S and B for the jokers. Or use ← → and Space. Enter plays, Esc clears, P passes, H hints. 1 2 3 bid. N plays again.",
    "直接键入点数选牌：3 到 9，0 是 10，J Q K A 2，S 和 B 是小王、大王；也可以用 ← → 和空格。回车出牌，Esc 重选，P 不出，H 提示。1 2 3 叫分。N 再来一局。",
  );

/** @param {string[]} cards */
const spell = (cards) => cards.map((card) => rankName(rankOf(card))).join(" ");

/** @type {(event: DouDizhuEvent, session: Session) => string | null} */
export function narrate(event, { who }) {
  if (!("seat" in event))
    return event.event === "redeal" ? tr("Nobody bid: a new deal", "无人叫分，重新发牌") : null;
  const name = who(event.seat);
  switch (event.event) {
    case "bid":
      return event.bid
        ? tr(`${name} bid ${event.bid}`, `${name}叫 ${event.bid} 分`)
        : tr(`${name} did not bid`, `${name}不叫`);
    case "landlord":
      return tr(
        `${name} became the landlord, and took ${spell(event.bottom)}`,
        `${name}成为地主，底牌是 ${spell(event.bottom)}`,
      );
    case "played":
      return tr(
        `${name}: ${kindName(event.play.kind)}, ${spell(event.play.cards)}`,
        `${name}：${kindName(event.play.kind)} ${spell(event.play.cards)}`,
      );
    case "passed":
      return tr(`${name} passed`, `${name}不出`);
  }
}

/** @param {Session<DouDizhuState>} session */
export function ending({
  state: {
    view: { score },
  },
}) {
  if (!score) return { summary: "" };
  const side = score.landlord_won
    ? tr("The landlord wins.", "地主获胜。")
    : tr("The peasants win.", "农民获胜。");
  const factors = [tr(`Bid ${score.bid}`, `叫 ${score.bid} 分`)];
  if (score.bombs) factors.push(tr(plural(score.bombs, "bomb"), `${score.bombs} 个炸弹`));
  if (score.spring) factors.push(tr("a spring", "春天"));
  return {
    summary: tr(
      `${side} ${list(factors)}: the stake is ${score.stake}.`,
      `${side}${list(factors)}，每家 ${score.stake} 分。`,
    ),
  };
}
