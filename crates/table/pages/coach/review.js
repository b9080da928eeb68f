// The review of a game: open its record, or write it down, and step through its mistakes.

import { field, form } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { addressOf } from "../common/transport.js";
import { examples } from "../tools/common.js";
import { createFileDrop } from "./file-drop.js";
import { createReport } from "./report.js";

const example = () =>
  tr(
    "Hand: 3455678XJQKKA222B\nSeat: 1\nLandlord: 99\nMe: 22\nMe: 55\nLandlord: AA\nLandlord: 4\nMe: B",
    "手牌：3455678XJQKKA222大王\n座位：地主下家\n地主：对9\n我：对2\n我：对5\n地主：对A\n地主：4\n我：大王",
  );

/**
 * The first seat of a record that a person played, or else 0. A written game has none.
 * @param {string} record
 */
function personIn(record) {
  try {
    const { players } = JSON.parse(record.split("\n", 1)[0]);
    return Math.max(0, players.findIndex((/** @type {{bot?: string}} */ player) => !player.bot));
  } catch {
    return undefined;
  }
}

export function open() {
  const results = el("section", { class: "panel", hidden: true });
  /** @type {ReturnType<typeof createReport> | null} */
  let report = null;
  const notes = el("textarea", { name: "notes", rows: 4, spellcheck: "false", required: true, maxlength: 20000 });
  const drop = createFileDrop(review);
  const reveal = () => results.scrollIntoView({ block: "start" });

  /** @param {string} record */
  function review(record) {
    remember("sessionStorage", "review", record);
    report = createReport({ record }, personIn(record), reveal);
    results.hidden = false;
    results.replaceChildren(report.element);
    reveal();
  }

  function reviewNotes() {
    keepNotes();
    review(notes.value);
  }

  function tryExample() {
    notes.value = example();
    reviewNotes();
  }

  const keepNotes = () => remember("sessionStorage", "review-notes", notes.value);
  notes.addEventListener("input", keepNotes);
  notes.value = recall("sessionStorage", "review-notes") ?? "";
  const saved = recall("sessionStorage", "review");
  if (saved) review(saved);

  return () => {
    const link = el("a", { href: addressOf("tools/companion") }, tr("the game companion", "对局助手"));
    notes.placeholder = example();
    const panel = form(
      "panel notes",
      reviewNotes,
      drop.draw(tr("Choose a Dou Dizhu record, or drop it here", "选择斗地主牌谱，或拖到这里")),
      el(
        "p",
        { class: "note" },
        tr(
          "“Save record” makes one after a game. Each move is judged by what its player could see. Write a game from elsewhere below, or tap it into ",
          "对局结束后点“下载记录”即可得到牌谱。每一手都只按出牌人当时能看到的信息评判。在别处打的牌，可以写在下面，也可以点着输入",
        ),
        link,
        tr(".", "。"),
      ),
      field(tr("The hand as dealt, your seat, and who played what", "起手牌、座位和各家出的牌"), notes),
      box("actions", el("button", { class: "primary", name: "review" }, tr("Review", "复盘"))),
      examples([tr("An example", "示例对局")], tryExample),
    );
    drawBar(tr("Review a game", "复盘"));
    main.replaceChildren(box("page tool beside", panel, results));
    report?.draw();
  };
}
