// Dou Dizhu: what the room needs to show it.

/** @import { DouDizhuEvent, DouDizhuState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { openReport } from "../coach/report.js";
import { button } from "../common/controls.js";
import { list, plural, tr } from "../common/language.js";
import { disguises } from "./wilds.js";
import { kindName, rankName, spell } from "./words.js";

export { createTable } from "./table.js";

export const keys = () =>
  tr(
    "Type ranks to select cards: 3 to 9, 0 for ten, J Q K A 2, S and B for the jokers. Or use ← → and Space. Enter plays, Esc clears, P passes, H gives the next hint, V advice, and G groups the hand. 1 2 3 bid, Y calls, robs or shows, and 2 and 4 double. N plays again.",
    "直接键入点数选牌：3 到 9，0 是 10，J Q K A 2，S 和 B 是小王、大王；也可以用 ← → 和空格。回车出牌，Esc 重选，P 不出，H 下一个提示，V 军师，G 理牌。1 2 3 叫分，Y 叫地主、抢地主或明牌，2 和 4 加倍。N 再来一局。",
  );

/** @type {(event: DouDizhuEvent, session: Session) => string | null} */
export function narrate(event, { who }) {
  if (event.event === "wild")
    return tr(`The wild rank is ${rankName(event.rank)}`, `本局的癞子是 ${rankName(event.rank)}`);
  if (!("seat" in event))
    return event.event === "redeal" ? tr("All passed: a new deal", "都不叫，重新发牌") : null;
  const name = who(event.seat);
  switch (event.event) {
    case "called":
      return name + (event.called ? tr(" called", "叫地主") : tr(" did not call", "不叫"));
    case "robbed":
      return name + (event.robbed ? tr(" robbed: ×2", "抢地主 ×2") : tr(" did not rob", "不抢"));
    case "showed":
      return event.factor > 1 ? `${name}${tr(" chose to show:", "明牌")} ×${event.factor}` : null;
    case "face_up":
      return `${name}${tr(" showed", "亮出")} ${spell(event.cards)}`;
    case "doubled":
      return event.factor > 1
        ? `${name}${tr(" doubled:", "加倍")} ×${event.factor}`
        : name + tr(" did not double", "不加倍");
    case "spared":
      return tr(
        `${name} will win with ${plural(event.cards, "card")} left`,
        `地主让 ${event.cards} 张：${name}剩 ${event.cards} 张即获胜`,
      );
    case "bid":
      return event.bid
        ? tr(`${name} bid ${event.bid}`, `${name}叫 ${event.bid} 分`)
        : tr(`${name} did not bid`, `${name}不叫`);
    case "landlord":
      return tr(
        `${name} became the landlord, and took ${spell(event.bottom)}`,
        `${name}成为地主，底牌是 ${spell(event.bottom)}`,
      );
    case "played": {
      const [kind, cards] = [kindName(event.play.kind), spell(event.play.cards)];
      const wilds = list(disguises(event.play));
      return (
        tr(`${name}: ${kind}, ${cards}`, `${name}：${kind} ${cards}`) +
        (wilds && tr(` (${wilds})`, `（${wilds}）`))
      );
    }
    case "passed":
      return tr(`${name} passed`, `${name}不出`);
  }
}

/** @param {Session<DouDizhuState>} session */
export function ending(session) {
  const [{ view }, { who }] = [session.state, session];
  const { score } = view;
  if (!score) return { summary: "" };
  const peasants = view.spare.length === 2 ? "The peasant wins." : "The peasants win.";
  const side = score.landlord_won
    ? tr("The landlord wins.", "地主获胜。")
    : tr(peasants, "农民获胜。");
  const { bid, show, rob, bombs, spring } = score.factors;
  /** @type {[name: string, factor: number][]} */
  const multipliers = [
    [tr("showing", "明牌"), show],
    [tr("robbing", "抢地主"), rob],
    [tr(plural(score.bombs, "bomb"), `${score.bombs} 个炸弹`), bombs],
    [tr("a spring", "春天"), spring],
  ];
  /** @param {typeof multipliers} all */
  const raised = (all) => all.filter(([, by]) => by > 1).map(([name, by]) => `${name} ×${by}`);
  const base = view.bids.some(Boolean)
    ? tr(`Bid ${bid}`, `叫 ${bid} 分`)
    : tr(`Base ${bid}`, `底分 ${bid}`);
  const factors = list([base, ...raised(multipliers)]);
  const doublers = list(raised(score.doubling.map((by, seat) => [who(seat), by])));
  const sentences = [
    side,
    tr(`${factors}: the stake is ${score.stake}.`, `${factors}，共 ${score.stake} 分。`),
    doublers && tr(`Then doubled: ${doublers}.`, `再加倍：${doublers}。`),
    score.capped_at && tr(`Capped at ${score.capped_at} a peasant.`, `每家 ${score.capped_at} 分封顶。`),
  ];
  const review = async () => {
    const record = await session.ask({ type: "record" });
    if (record) openReport({ record: record.text }, session.state.seat);
  };
  const extra = button(tr("Review", "复盘"), review, { name: "review" });
  return { summary: sentences.filter(Boolean).join(tr(" ", "")), extra };
}
