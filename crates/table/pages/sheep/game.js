// Sheep a Sheep, alone, as a race and as a duel: what the room needs to show it.

/** @import { SheepEvent, SheepState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { list, say, tr } from "../common/language.js";
import { propName } from "./props.js";

export { createTable } from "./table.js";

export const keys = () =>
  tr(
    "The arrow keys go between open tiles, and Enter takes one. M moves out, R revives, S shuffles, U undoes, H hints. N plays again.",
    "方向键在可点的牌之间移动，回车取牌。M 移出，R 复活，S 洗牌，U 撤回，H 提示。N 再来一局。",
  );

/** @type {(event: SheepEvent, session: Session<SheepState>) => string | null} */
export function narrate(event, { who, state }) {
  const name = who(event.seat);
  switch (event.event) {
    case "click": {
      const kind = say(state.view.layout.kinds[event.kind].name);
      return event.triple
        ? tr(`${name} made a triple: ${kind}`, `${name}消除了${kind}`)
        : tr(`${name} took ${kind}`, `${name}拿了${kind}`);
    }
    case "saucer":
      return tr(
        `${name} called the saucer, which took ${event.tiles} tiles`,
        `${name}召来飞碟，带走了 ${event.tiles} 张牌`,
      );
    case "prop":
      return tr(`${name} used ${propName(event.prop)}`, `${name}使用了${propName(event.prop)}`);
    case "finished":
      return event.status === "won"
        ? tr(`${name} cleared the board`, `${name}通关了`)
        : tr(`${name} dropped out`, `${name}出局了`);
  }
}

/** @param {SheepState["view"]} view */
function whyLost({ status, scene, layout }) {
  if (status !== "lost") return "";
  return scene.tray.length === layout.traySize
    ? tr("Your tray filled with seven tiles, and no three alike. ", "槽位放满了七张，没有三张相同。")
    : tr("You gave up. ", "你放弃了。");
}

/** @param {Session<SheepState>} session */
export function ending({ state: { view, seat, result, watching }, who }) {
  const total = view.layout.tiles.length;
  if (view.trays && view.triples) {
    const full = view.trays.findIndex((tray) => tray.length === view.layout.traySize);
    if (full >= 0)
      return { summary: tr(`${who(full)} filled the tray.`, `${who(full)}的槽位满了。`) };
    const [own, other] = [view.triples[seat], view.triples[1 - seat]];
    return {
      summary: tr(
        `The board is cleared, with triples ${own} to ${other}.`,
        `牌面已清空，消除次数 ${own} 比 ${other}。`,
      ),
    };
  }
  const cleared = view.progress?.[seat].cleared ?? 0;
  const winners = list((result?.winners ?? []).map(who));
  const race = winners && tr(` ${winners} won the race.`, `${winners}赢得了比赛。`);
  if (watching && view.progress?.length !== 1) return { summary: race.trim() };
  const name = who(seat);
  if (cleared === total)
    return { summary: tr(`${name} cleared all ${total} tiles.`, `${name}消除了全部 ${total} 张牌。`) };
  return {
    summary:
      (watching ? "" : whyLost(view)) +
      tr(
        `${name} cleared ${cleared} of ${total} tiles.`,
        `${name}消除了 ${total} 张牌中的 ${cleared} 张。`,
      ) + race,
  };
}
