// The events of Old Maid, in words.

/** @import { OldMaidEvent } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { shortName } from "../cards/names.js";
import { plural, tr } from "../common/language.js";

/** @type {(event: OldMaidEvent, session: Session) => string | null} */
export function narrate(event, { who, whom }) {
  if (!("seat" in event)) return null;
  const name = who(event.seat);
  switch (event.event) {
    case "dealt":
      return tr(
        `${name} discarded ${plural(event.pairs.length, "pair")} and kept ${plural(event.count, "card")}`,
        `${name}打出 ${event.pairs.length} 对，留下 ${event.count} 张`,
      );
    case "stalled":
      return tr(
        `No pair for a long time: the hand is mixed for ${whom(event.seat)}`,
        `太久没有成对，${name}的牌被自动洗乱`,
      );
    case "offered":
      return event.mixed ? tr(`${name} rearranged the hand`, `${name}调整了手牌顺序`) : null;
    case "drew": {
      const card = event.card ? tr(`: ${shortName(event.card)}`, `：${shortName(event.card)}`) : "";
      return (
        tr(
          `${name} drew card ${event.position + 1} from ${whom(event.from)}`,
          `${name}抽走${whom(event.from)}的第 ${event.position + 1} 张`,
        ) + card
      );
    }
    case "paired": {
      const cards = event.cards.map(shortName).join(" ");
      return tr(`${name} paired ${cards}`, `${name}凑成一对 ${cards}`);
    }
    case "placed":
      return tr(
        `${name} put it in place ${event.position + 1}`,
        `${name}把它放在第 ${event.position + 1} 位`,
      );
    case "out":
      return tr(`${name} went out, safe`, `${name}出完了，安全`);
    default:
      return null;
  }
}
