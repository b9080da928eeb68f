// The review of a saved game: open a record, and step through its mistakes.

import { box, el } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { addressOf } from "../common/transport.js";
import { createFileDrop } from "./file-drop.js";
import { createReport } from "./report.js";

/**
 * The first seat of a record that a person played, or else 0. The engine checks the record.
 * @param {string} record
 */
function personIn(record) {
  try {
    const { players } = JSON.parse(record.split("\n", 1)[0]);
    return Math.max(0, players.findIndex((/** @type {{bot?: string}} */ player) => !player.bot));
  } catch {
    return 0;
  }
}

export function open() {
  const results = el("section", { class: "panel", hidden: true });
  /** @type {ReturnType<typeof createReport> | null} */
  let report = null;
  const drop = createFileDrop((record) => {
    report = createReport({ record }, personIn(record));
    results.hidden = false;
    results.replaceChildren(report.element);
  });

  return () => {
    const link = el("a", { href: addressOf("tools/companion") }, tr("the game companion", "对局助手"));
    const panel = box(
      "panel",
      drop.draw(tr("Choose a Dou Dizhu record, or drop it here", "选择斗地主牌谱，或拖到这里")),
      el(
        "p",
        { class: "note" },
        tr(
          "“Save record” makes one after a game. Each move is judged by what its player could see. For a game from elsewhere, use ",
          "对局结束后点“下载记录”即可得到牌谱。每一手都只按出牌人当时能看到的信息评判。在别处打的牌，请用",
        ),
        link,
        tr(".", "。"),
      ),
    );
    drawBar(tr("Review a game", "复盘"));
    main.replaceChildren(box("page tool beside", panel, results));
    report?.draw();
  };
}
