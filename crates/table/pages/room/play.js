// What surrounds any game: its table, the result, and a side panel with the scores and the log.

/** @import { Game, Session } from "./session.js" */
import { button } from "../common/controls.js";
import { box, el, icon, update } from "../common/dom.js";
import { drawBar } from "../common/frame.js";
import { tr } from "../common/language.js";
import { confirmFirst } from "../common/notice.js";
import { gameRules, gameTitle } from "../games.js";
import { createQueueNote, watchText } from "./company.js";
import { invitation } from "./invite.js";
import { recordButtons, recordsTitle } from "./records.js";
import { createResult, scoreTable } from "./result.js";

/** @type {(title: string, content: Node | string) => HTMLElement} */
const folded = (title, content) => el("details", {}, el("summary", {}, title), content);

/** The bar's button outlives any one game, so it finds the panel when it is pressed. */
function toggleSide() {
  const isOpen = document.querySelector(".side")?.classList.toggle("open");
  document.querySelector(".menu")?.setAttribute("aria-expanded", String(isOpen));
}

/**
 * @param {Session} session
 * @param {Game} game
 */
export function createPlay(session, game) {
  const name = session.state.room.game;
  const table = game.createTable(session);
  const result = createResult(session, game);
  const scores = box("");
  const log = el("ol", {
    class: "log",
    tabindex: 0,
    "aria-label": tr("What has happened", "对局记录"),
  });
  const spoken = el("div", { class: "spoken", "aria-live": "polite" });
  const exits = box("actions");
  const queue = createQueueNote();
  const watchNote = el("p", { class: "watch-note", role: "status" });
  const records = recordButtons(session);
  const back = button(tr("I'm back", "取消托管"), () => session.ask({ type: "back" }), {
    class: "primary",
  });
  const standIn = el(
    "div",
    { class: "stand-in", role: "alert" },
    tr("A bot is playing for you.", "机器人正在替你出牌。"),
    back,
  );
  const side = el(
    "aside",
    { class: "side" },
    scores,
    queue.note,
    log,
    records.length > 0 && folded(recordsTitle(), box("actions records", ...records)),
    folded(tr("How to play", "玩法"), gameRules(session.state.room)),
    folded(tr("Keys", "键盘操作"), game.keys()),
    name !== "sheep-solo" &&
      folded(tr("Invite friends", "邀请朋友"), invitation(session.state.room.id)),
    exits,
  );
  const stage = box("stage", table.element, standIn, result.element);
  const element = box("play", watchNote, stage, side, spoken);
  let logged = 0;

  /** @param {boolean} isNews */
  function drawLog(isNews) {
    const lines = session.history
      .slice(logged)
      .flatMap((event) => game.narrate(event, session) ?? []);
    logged = session.history.length;
    if (lines.length === 0) return;
    log.prepend(...lines.map((line) => el("li", {}, line)).reverse());
    if (isNews) spoken.textContent = lines.join(tr(". ", "。"));
  }

  function drawCompany() {
    const { live } = session;
    element.classList.toggle("watching", live.watching);
    watchNote.hidden = !live.watching;
    const text = live.watching ? watchText(live) : "";
    if (watchNote.textContent !== text) watchNote.textContent = text;
    queue.draw(live.room);
  }

  function drawExits() {
    const { room, seat } = session.live;
    const [stop, leave] = [tr("End game", "结束本局"), tr("Leave", "离开房间")];
    const askToStop = () =>
      confirmFirst(
        stop,
        tr("The game ends for everyone, with no score.", "本局将对所有人结束，不计分。"),
        () => session.askOnce({ type: "stop" }),
      );
    const askToLeave = () =>
      confirmFirst(
        leave,
        tr("You give up your seat and your score.", "你将让出座位，积分不再保留。"),
        session.leave,
      );
    update(
      exits,
      seat === null
        ? button(tr("Stop watching", "退出旁观"), session.leave, { name: "leave" })
        : button(leave, askToLeave, { name: "leave" }),
      room.phase === "playing" && room.host === seat && button(stop, askToStop),
    );
  }

  return {
    element,
    /** @param {string} line news of the people, for the log */
    note: (line) => log.prepend(el("li", {}, line)),
    /** @param {any[]} news */
    draw(news) {
      const { room, seat, legal, step, watching } = session.state;
      const label = tr("Scores, log and rules", "积分、记录和玩法");
      const menu = {
        class: "quiet menu",
        name: "menu",
        "aria-label": label,
        "aria-expanded": side.classList.contains("open"),
        "data-waiting": room.queue.length || null,
        onclick: toggleSide,
      };
      drawBar(
        `${gameTitle(name)} · ${tr(`Game ${room.round}`, `第 ${room.round} 局`)}`,
        el("button", menu, icon("menu")),
      );
      if (legal) document.title = `${tr("Your turn", "轮到你了")} · ${document.title}`;
      Object.assign(element.dataset, { phase: room.phase, round: room.round, step });
      standIn.hidden = watching || room.phase !== "playing" || !room.seats[seat]?.stand_in;
      drawCompany();
      table.draw(news);
      result.draw();
      update(scores, scoreTable(session.state, false));
      drawLog(news.length > 0);
      drawExits();
    },
  };
}
