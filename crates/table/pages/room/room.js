// The screen of a room: gets a seat, keeps the connection, and shows the lobby or the game.

/** @import { Refusal } from "../common/api.js" */
/** @import { Room, State } from "../protocol.js" */
/** @import { Game, Session } from "./session.js" */
import { explain } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { notice } from "../common/notice.js";
import { hasFriends, request } from "../common/transport.js";
import * as doudizhu from "../doudizhu/game.js";
import { gameTitle } from "../games.js";
import * as oldmaid from "../oldmaid/game.js";
import * as sanguosha from "../sanguosha/game.js";
import * as sheep from "../sheep/game.js";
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
      const join = () => sit({ type: "join", name: playerName() });
      const resume = (/** @type {string} */ token) => sit({ type: "resume", token });
      show(
        () => gameTitle(room.game),
        () => joinScreen(room, refusal, join, resume),
      );
    } catch (error) {
      show(
        () => "",
        () => notice(explain(error)),
      );
    }
  }

  /** @param {Refusal} refusal */
  function loseSeat(refusal) {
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
    if (!["room_full", "bad_name"].includes(refusal.code)) forgetSeat(id);
    offerSeat(refusal);
  }

  /** @param {Parameters<typeof connect>[1]} greeting */
  function sit(greeting) {
    /** @type {ReturnType<typeof createSeated> | undefined} */
    let seated;
    let token = "";
    show(
      () => "",
      () =>
        box(
          "page narrow",
          el(
            "p",
            { class: "notice", role: "status" },
            hasFriends ? tr("Connecting…", "正在连接…") : tr("Loading…", "正在加载…"),
          ),
        ),
    );
    const connection = connect(id, greeting, {
      seated: (given) => (token = given),
      state(state) {
        const { game, seats } = state.room;
        if (state.fresh) holdSeat({ room: id, token, game, name: seats[state.seat]?.name ?? "" });
        seated ??= createSeated(createSession(connection, state));
        redraw = seated.rebuild;
        seated.receive(state);
      },
      dropped: () => seated?.dropped(),
      ended: loseSeat,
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
 * What someone with a seat sees. Each lobby and each game is built once, and then updated.
 * @param {Session} session
 */
function createSeated(session) {
  /** @type {{element: HTMLElement, draw: (news: any[]) => void}} */
  let screen;
  let shown = "";
  const outage = el("div", { class: "outage", role: "alert", hidden: true });

  /** @param {any[]} news */
  function build(news) {
    const { room } = session.state;
    screen =
      room.phase === "lobby" || !session.state.view
        ? createLobby(session)
        : createPlay(session, GAMES[room.game]);
    outage.textContent = tr("The connection is lost. Reconnecting…", "连接断开了，正在重连…");
    main.replaceChildren(screen.element, outage);
    main.scrollTop = 0;
    screen.draw(news);
  }

  return {
    rebuild: () => build([]),
    dropped: () => (outage.hidden = false),
    /** @param {State} state */
    receive(state) {
      session.receive(state);
      outage.hidden = true;
      const wanted =
        state.room.phase === "lobby" || !state.view ? "lobby" : `game ${state.room.round}`;
      const news = state.fresh ? [] : state.events;
      if (wanted === shown && !state.fresh) screen.draw(news);
      else build(news);
      shown = wanted;
    },
  };
}
