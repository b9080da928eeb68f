// After a game: for each draw that a bot made, where it thought the ghost was, and where it really was.

/** @import { BotDraw } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { drawCard } from "../cards/card.js";
import { box, el, span } from "../common/dom.js";
import { tr } from "../common/language.js";
import { openDialog } from "../common/notice.js";

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @type {(belief: BotDraw["cards"][number], isTaken: boolean) => HTMLElement} */
function column({ card, is_ghost: isGhost, ghost, pairs }, isTaken) {
  const bar = box("belief-bar");
  bar.style.height = `${Math.round(44 * ghost)}px`;
  const face = drawCard(card);
  face.classList.toggle("ghost", isGhost);
  const title = tr(
    `Ghost ${percent(ghost)}, pair ${percent(pairs)}`,
    `是鬼牌 ${percent(ghost)}，能成对 ${percent(pairs)}`,
  );
  return el(
    "li",
    { class: isTaken ? "taken" : null, title },
    span("", percent(ghost)),
    bar,
    face,
    span("belief-mark", isTaken && tr("drawn", "抽走")),
  );
}

/** @type {(draw: BotDraw, session: Session) => HTMLElement} */
function drawSection({ number, seat, from, position, cards }, { who, whom }) {
  const heading = tr(
    `Draw ${number}: ${who(seat)} from ${whom(from)}`,
    `第 ${number} 抽：${who(seat)}抽${whom(from)}的牌`,
  );
  const outcome = cards[position].is_ghost && span("caught", tr(" · got the ghost", " · 抽到鬼牌"));
  return el(
    "section",
    {},
    el("h3", {}, heading, outcome),
    el("ol", { class: "belief" }, ...cards.map((card, n) => column(card, n === position))),
  );
}

/** @param {Session} session */
export async function showBeliefs(session) {
  /** @type {{draws: BotDraw[]} | null} */
  const answer = await session.ask({ type: "beliefs" });
  if (!answer) return;
  const note = answer.draws.length
    ? tr(
        "A bar is the bot's chance that the card was a ghost. It saw only the backs.",
        "柱子是机器人认为这张牌是鬼牌的概率。它当时只看得到牌背。",
      )
    : tr("No bot drew a card in this game.", "这一局机器人没有抽过牌。");
  const sections = answer.draws.map((draw) => drawSection(draw, session));
  openDialog(
    tr("What the bots believed", "机器人怎么想"),
    el("p", { class: "note" }, note),
    ...sections,
  );
}
