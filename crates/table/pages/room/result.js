// The end of a game: who won, the running score, and what to do next.

/** @import { State } from "../protocol.js" */
/** @import { Game, Session } from "./session.js" */
import { button } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { main } from "../common/frame.js";
import { list, tr } from "../common/language.js";
import { avatar, nameTag } from "./plate.js";

/**
 * @param {State} state
 * @param {boolean} withPoints whether to show the points of the game that has just ended
 */
export function scoreTable({ room, result }, withPoints) {
  const points = withPoints ? result?.points : undefined;
  const titles = [
    tr("Player", "玩家"),
    points ? tr("Points", "本局") : tr("Wins", "胜局"),
    tr("Score", "积分"),
  ];
  const rows = room.seats.map((player, seat) => {
    const crown = points && result?.winners.includes(seat) && icon("crown");
    const recent = points
      ? `${points[seat] > 0 ? "+" : ""}${points[seat] ?? 0}`
      : String(player?.wins ?? 0);
    const who = el(
      "th",
      { scope: "row" },
      span("scorer", avatar(room, seat), nameTag(room, seat), crown),
    );
    return player && el("tr", {}, who, el("td", {}, recent), el("td", {}, String(player.score)));
  });
  const head = el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)));
  return el("table", { class: "scores" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {Session} session */
async function downloadRecord(session) {
  const record = await session.ask({ type: "record" });
  if (!record) return;
  const href = URL.createObjectURL(new Blob([record.text], { type: "application/octet-stream" }));
  el("a", { href, download: record.filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {State} state */
function headline({ result, seat, room }) {
  if (result?.winners.includes(seat)) return tr("You win!", "你赢了！");
  const isDraw =
    result?.winners.length === 0 && ["sheep-race", "sheep-duel", "sanguosha"].includes(room.game);
  return isDraw ? tr("A draw", "平局") : tr("You lose", "你输了");
}

/** @type {(session: Session, game: Game) => {element: HTMLElement, draw: () => void}} */
export function createResult(session, game) {
  const title = el("h2", { tabindex: -1 });
  const body = box("result-body");
  const actions = box("actions");
  const onclick = () => (fold.ariaExpanded = String(!element.classList.toggle("folded")));
  const fold = el(
    "button",
    { class: "plain", "aria-label": tr("Details", "详情"), "aria-expanded": true, onclick },
    icon("fold"),
  );
  const element = el(
    "section",
    { class: "panel result", hidden: true, "aria-label": tr("Result", "结果") },
    box("panel-head", title, fold),
    body,
    actions,
  );

  function draw() {
    const { room, seat, result } = session.state;
    const isNew = element.hidden;
    element.hidden = !result;
    if (!result) return;
    const { summary, extra } = game.ending(session);
    const isReady = room.seats[seat]?.ready;
    // Someone who has lost their connection is awaited only if nobody else is.
    const anyHere = room.seats.some((player) => player?.connected && !player.ready);
    const awaited = room.seats.flatMap((player, other) =>
      player && !player.ready && player.connected === anyHere ? session.whom(other) : [],
    );
    title.textContent = headline(session.state);
    element.classList.toggle("won", result.winners.includes(seat));
    update(
      body,
      el("p", {}, summary),
      scoreTable(session.state, true),
      isReady &&
        el(
          "p",
          { class: "note", role: "status" },
          tr(`Waiting for ${list(awaited)}…`, `等待${list(awaited)}…`),
        ),
    );
    const toLobby = () => session.ask({ type: "options", options: session.state.room.options });
    update(
      actions,
      button(tr("Play again", "再来一局"), () => session.ask({ type: "ready" }), {
        class: "primary",
        name: "again",
        key: "N",
        disabled: isReady,
      }),
      isReady &&
        room.host === seat &&
        button(tr("Start now", "直接开始"), () => session.ask({ type: "start" })),
      extra,
      button(tr("Save record", "下载记录"), () => downloadRecord(session), { name: "record" }),
      room.host === seat && button(tr("Options", "房间设置"), toLobby, { name: "options" }),
    );
    if (isNew) offerFocus(main, title);
  }

  return { element, draw };
}
