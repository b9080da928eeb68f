// Saving the record of a game: the one that has just ended, or an earlier one that the room keeps.

/** @import { Session } from "./session.js" */
import { button } from "../common/controls.js";
import { el } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @type {(session: Session, round: number) => Promise<void>} */
export async function saveRecord(session, round) {
  const record = await session.ask({ type: "record", round });
  if (!record) return;
  const href = URL.createObjectURL(new Blob([record.text], { type: "application/octet-stream" }));
  el("a", { href, download: record.filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const recordsTitle = () => tr("Save an earlier game", "下载之前的记录");

/** @param {Session} session */
export const recordButtons = (session) =>
  session.live.records.map((round) =>
    button(tr(`Game ${round}`, `第 ${round} 局`), () => saveRecord(session, round), {
      name: `record-${round}`,
    }),
  );
