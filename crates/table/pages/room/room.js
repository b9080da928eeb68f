// The screen of a room: gets a seat, keeps the connection, and shows the lobby or the game.

/** @import { Refusal } from "../common/api.js" */
/** @import { LiveState, Room } from "../protocol.js" */
/** @import { Game, Session } from "./session.js" */
import { explain } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { drawBar, main, toast } from "../common/frame.js";
import { tr } from "../common/language.js";
import { notice } from "../common/notice.js";
import { hasFriends, offline, request } from "../common/transport.js";
import * as doudizhu from "../doudizhu/game.js";
import { gameTitle } from "../games.js";
import * as oldmaid from "../oldmaid/game.js";
import * as sanguosha from "../sanguosha/game.js";
import * as sheep from "../sheep/game.js";
import { followCompany } from "./company.js";
import { connect } from "./connection.js";
import { forgetSeat, holdSeat, playerName, seatOfTab, seatsIn } from "./identity.js";
import { joinScreen } from "./join.js";
import { createLobby } from "./lobby.js";
import { createPlay } from "./play.js";
import { createSession } from "./session.js";

/** @type {Record<Room["game"], Game>} */
const GAMES = {
  oldmaid,
  doudizhu,
  sanguosha,
  "sheep-solo": sheep,
  "sheep-race": sheep,
  "sheep-duel": sheep,
};

/** The refusals after which a token is of no more use. */
const LOST = ["bad_token", "removed", "expired", "no_room"];

/** @param {string} id */
export function open(id) {
  /** Draws the present screen afresh. */
  let redraw = () => drawBar("");

  /** @type {(title: () => string, make: () => HTMLElement) => void} */
  function show(title, make) {
    redraw = () => {
      drawBar(title());
      main.replaceChildren(make());
    };
    redraw();
  }

  /** @param {Refusal} [refusal] why the last try failed */
  async function offerSeat(refusal) {
    try {
      /** @type {Room} */
      const room = await request(`rooms/${id}`);
      const join = () => sit({ type: "join", name: playerName(), wait: true });
      const resume = (/** @type {string} */ token) => sit({ type: "resume", token });
      show(
        () => gameTitle(room.game),
        () => joinScreen(room, refusal, join, resume),
      );
    } catch (error) {
      stop(error);
    }
  }

  /** @type {(refusal: Refusal, token: string) => void} */
  function loseSeat(refusal, token) {
    const held = seatOfTab(id);
    if (["replaced", "failed"].includes(refusal.code) && held) {
      const again = () =>
        button(tr("Play here", "在这里继续"), () => sit({ type: "resume", token: held.token }), {
          class: "primary",
        });
      const other = () => button(tr("Join as someone else", "换个人加入"), () => offerSeat());
      return show(
        () => gameTitle(held.game),
        () => notice(explain(refusal), again(), hasFriends && other()),
      );
    }
    if (LOST.includes(refusal.code)) forgetSeat(id, token);
    if (refusal.code === "expired") stop(refusal);
    else offerSeat(refusal);
  }

  /** @param {unknown} error */
  function stop(error) {
    show(
      () => "",
      () => notice(explain(error)),
    );
  }

  /** @param {() => string} text */
  function showProgress(text) {
    show(
      () => "",
      () => box("page narrow", el("p", { class: "notice", role: "status" }, text())),
    );
  }

  /** @param {Parameters<typeof connect>[1]} greeting */
  function sit(greeting) {
    /** @type {ReturnType<typeof createSeated> | undefined} */
    let seated;
    let token = greeting.type === "resume" ? greeting.token : "";
    showProgress(() => (hasFriends ? tr("Connecting…", "正在连接…") : tr("Loading…", "正在加载…")));
    const connection = connect(id, greeting, {
      seated: (given) => (token = given),
      state(state) {
        const { game, seats, queue } = state.room;
        const name = state.seat === null ? queue[state.queued ?? 0] : seats[state.seat]?.name;
        if (state.fresh) holdSeat({ room: id, token, game, name: name ?? "" });
        seated ??= createSeated(createSession(connection, state));
        redraw = seated.rebuild;
        seated.receive(state);
      },
      dropped: () => (seated ? seated.dropped() : showProgress(() => explain(offline()))),
      ended: (refusal) => loseSeat(refusal, token),
    });
  }

  // With no friends to take it, a seat that this browser holds is every tab's.
  if (!hasFriends) seatsIn(id).forEach(holdSeat);
  const held = seatOfTab(id);
  if (held) sit({ type: "resume", token: held.token });
  else offerSeat();
  return () => redraw();
}

/**
 * What someone in the room sees. Each lobby and each game is built once, and then updated.
 * @param {Session} session
 */
function createSeated(session) {
  /** @type {{element: HTMLElement, draw: (news: any[]) => void, note?: (line: string) => void}} */
  let screen;
  let shown = "";
  const outage = el("div", { class: "outage", role: "alert", hidden: true });
  const companyNews = followCompany();
  let isDropped = false;

  function drawOutage() {
    outage.hidden = !isDropped && !session.live.room.stalled;
    outage.textContent = isDropped
      ? tr("The connection is lost. Reconnecting…", "连接断开了，正在重连…")
      : tr("The server cannot save, so the game is held up.", "服务器无法保存，对局暂停。");
  }

  /** @param {any[]} news */
  function build(news) {
    const { room } = session.state;
    screen =
      room.phase === "lobby" || !session.state.view
        ? createLobby(session)
        : createPlay(session, GAMES[room.game]);
    drawOutage();
    main.replaceChildren(screen.element, outage);
    main.scrollTop = 0;
    screen.draw(news);
  }

  return {
    rebuild: () => build([]),
    dropped() {
      isDropped = true;
      drawOutage();
    },
    /** @param {LiveState} state */
    receive(state) {
      session.receive(state);
      isDropped = false;
      drawOutage();
      const wanted =
        state.room.phase === "lobby" || !state.view ? "lobby" : `game ${state.room.round}`;
      const news = state.fresh ? [] : state.events;
      if (wanted === shown && !state.fresh) screen.draw(news);
      else build(news);
      shown = wanted;
      const lines = companyNews(state);
      for (const line of lines) screen.note?.(line);
      if (lines.length > 0) toast(lines.join(tr(". ", "。")));
    },
  };
}
