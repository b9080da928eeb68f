// What surrounds any game: its table, the result, and a side panel with the scores and the log.

/** @import { Game, Session } from "./session.js" */
import { button } from "../common/controls.js";
import { box, el, icon, update } from "../common/dom.js";
import { drawBar } from "../common/frame.js";
import { tr } from "../common/language.js";
import { confirmFirst } from "../common/notice.js";
import { gameRules, gameTitle } from "../games.js";
import { invitation } from "./invite.js";
import { createResult, scoreTable } from "./result.js";

/** @type {(title: string, content: Node | string) => HTMLElement} */
const folded = (title, content) => el("details", {}, el("summary", {}, title), content);

/** The bar's button outlives any one game, so it finds the panel when it is pressed. */
function toggleSide() {
  const isOpen = document.querySelector(".side")?.classList.toggle("open");
  document.querySelector(".menu")?.setAttribute("aria-expanded", String(isOpen));
}

/** @type {(session: Session, game: Game) => {element: HTMLElement, draw: (news: any[]) => void}} */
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
  const back = button(tr("I'm back", "取消托管"), () => session.ask({ type: "back" }), {
    class: "primary",
  });
  const standIn = el(
    "div",
    { class: "stand-in", role: "alert" },
    tr("A bot is playing for you.", "电脑正在替你出牌。"),
    back,
  );
  const side = el(
    "aside",
    { class: "side" },
    scores,
    log,
    folded(tr("How to play", "玩法"), gameRules(session.state.room)),
    folded(tr("Keys", "键盘操作"), game.keys()),
    name !== "sheep-solo" &&
      folded(tr("Invite friends", "邀请朋友"), invitation(session.state.room.id)),
    exits,
  );
  const element = box("play", box("stage", table.element, standIn, result.element), side, spoken);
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

  function drawExits() {
    const { room, seat } = session.state;
    const [stop, leave] = [tr("End game", "结束本局"), tr("Leave", "离开房间")];
    const askToStop = () =>
      confirmFirst(
        stop,
        tr("The game ends for everyone, with no score.", "本局将对所有人结束，不计分。"),
        () => session.ask({ type: "stop" }),
      );
    const askToLeave = () =>
      confirmFirst(
        leave,
        tr("You give up your seat and your score.", "你将让出座位，积分不再保留。"),
        session.leave,
      );
    update(
      exits,
      button(leave, askToLeave),
      room.phase === "playing" && room.host === seat && button(stop, askToStop),
    );
  }

  return {
    element,
    draw(news) {
      const { room, seat, legal, step } = session.state;
      const label = tr("Scores, log and rules", "积分、记录和玩法");
      const menu = {
        class: "quiet menu",
        name: "menu",
        "aria-label": label,
        "aria-expanded": side.classList.contains("open"),
        onclick: toggleSide,
      };
      drawBar(
        `${gameTitle(name)} · ${tr(`Game ${room.round}`, `第 ${room.round} 局`)}`,
        el("button", menu, icon("menu")),
      );
      if (legal) document.title = `${tr("Your turn", "轮到你了")} · ${document.title}`;
      Object.assign(element.dataset, { phase: room.phase, round: room.round, step });
      standIn.hidden = room.phase !== "playing" || !room.seats[seat]?.stand_in;
      table.draw(news);
      result.draw();
      update(scores, scoreTable(session.state, false));
      drawLog(news.length > 0);
      drawExits();
    },
  };
}
