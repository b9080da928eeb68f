// The end of a game: who won, the running score, and what to do next.

/** @import { LiveState, Seat, State } from "../protocol.js" */
/** @import { Game, Session } from "./session.js" */
import { button } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { main } from "../common/frame.js";
import { list, tr } from "../common/language.js";
import { avatar, briefName, nameTag } from "./plate.js";
import { saveRecord } from "./records.js";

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
    const trophy = points && result?.winners.includes(seat) && icon("trophy");
    const recent = points
      ? `${points[seat] > 0 ? "+" : ""}${points[seat] ?? 0}`
      : String(player?.wins ?? 0);
    const who = el(
      "th",
      { scope: "row" },
      span("scorer", avatar(room, seat), nameTag(room, seat), trophy),
    );
    return player && el("tr", {}, who, el("td", {}, recent), el("td", {}, String(player.score)));
  });
  const head = el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)));
  return el("table", { class: "scores" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {State} state */
const takeovers = ({ room }) =>
  room.leavers.map((name, seat) => {
    const bot = briefName(room, seat);
    const text = tr(`${name} left, and ${bot} played on.`, `${name}中途离开，由${bot}接替。`);
    return name === null ? null : el("p", { class: "note leaver" }, text);
  });

/** @param {State} state */
const hasWon = ({ result, seat, watching }) => !watching && Boolean(result?.winners.includes(seat));

/** @param {State} state */
function headline(state) {
  const { result, room, watching } = state;
  if (watching) return tr("Game over", "本局结束");
  if (hasWon(state)) return tr("You win!", "你赢了！");
  if (result?.winners.length || room.game === "sheep-solo") return tr("You lose", "你输了");
  return room.game === "sheep-race" ? tr("Nobody wins", "无人获胜") : tr("A draw", "平局");
}

/**
 * Whom the next game waits for, or who waits for the receiver.
 * @param {LiveState} state
 */
function readiness({ room, seat }) {
  /** @param {(person: Seat) => boolean} isMeant */
  const names = (isMeant) =>
    room.seats.flatMap((it, other) => (it && !it.bot && isMeant(it) ? briefName(room, other) : []));
  if (seat === null) return "";
  if (!room.seats[seat]?.ready) {
    const eager = names(({ ready }) => ready);
    const verb = eager.length === 1 ? "is" : "are";
    return (
      eager.length > 0 &&
      tr(`${list(eager)} ${verb} waiting for you.`, `${list(eager)}在等你开始下一局。`)
    );
  }
  // Someone who has lost their connection is awaited only if nobody else is.
  const here = names(({ ready, connected }) => !ready && connected);
  const awaited = list(here.length > 0 ? here : names(({ ready }) => !ready));
  return tr(`Waiting for ${awaited}…`, `等待${awaited}…`);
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
    const { result, watching } = session.state;
    const { room, seat } = session.live;
    const isNew = element.hidden;
    element.hidden = !result;
    if (!result) return;
    const { summary, extra } = game.ending(session);
    const [isReady, waiting] = [seat !== null && room.seats[seat]?.ready, readiness(session.live)];
    title.textContent = headline(session.state);
    element.classList.toggle("won", hasWon(session.state));
    update(
      body,
      el("p", {}, summary),
      scoreTable(session.state, true),
      ...takeovers(session.state),
      waiting ? el("p", { class: isReady ? "note" : "room-news", role: "status" }, waiting) : null,
    );
    const again = watching ? tr("I'm ready", "准备好了") : tr("Play again", "再来一局");
    const toLobby = () => session.askOnce({ type: "options", options: session.live.room.options });
    const save = () => saveRecord(session, room.round);
    update(
      actions,
      seat !== null &&
        button(again, () => session.askOnce({ type: "ready" }), {
          class: "primary",
          name: "again",
          key: "N",
          disabled: isReady,
        }),
      isReady &&
        room.host === seat &&
        button(tr("Start now", "直接开始"), () => session.askOnce({ type: "start" })),
      !watching && extra,
      !watching && button(tr("Save record", "下载记录"), save, { name: "record" }),
      room.host === seat && button(tr("Options", "房间设置"), toLobby, { name: "options" }),
    );
    if (isNew) offerFocus(main, title);
  }

  return { element, draw };
}
