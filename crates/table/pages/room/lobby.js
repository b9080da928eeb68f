// A room before its game: the seats, the link and the options.

/** @import { Level } from "../protocol.js" */
/** @import { Session } from "./session.js" */
import { button, field, select } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { drawBar } from "../common/frame.js";
import { tr } from "../common/language.js";
import { confirmFirst } from "../common/notice.js";
import { hasFriends } from "../common/transport.js";
import { gameRules, gameTitle, levels, optionsOf } from "../games.js";
import { invitation } from "./invite.js";
import { avatar, nameTag, presence, seatName } from "./plate.js";

/** @param {Session} session */
export function createLobby(session) {
  const { game, id } = session.state.room;
  const isSolo = game === "sheep-solo";
  const seats = el("ul", { class: "seats" });
  const options = box("fields");
  const actions = box("actions");
  const company = el("section", { class: "panel" }, el("h2", {}, tr("Players", "玩家")), seats);
  const invite = el(
    "section",
    { class: "panel" },
    el("h2", {}, tr("Invite friends", "邀请朋友")),
    invitation(id),
  );
  const setup = el(
    "section",
    { class: "panel" },
    el("h2", {}, tr("The game", "玩法")),
    el("p", { class: "note" }, gameRules(game)),
    options,
  );
  const element = box(
    `page lobby${isSolo ? " narrow" : ""}`,
    !isSolo && company,
    !isSolo && invite,
    setup,
    actions,
  );
  const isHost = () => session.state.room.host === session.state.seat;
  /** Changes are sent one at a time, since each replaces all the options. */
  let sent = Promise.resolve();

  /** @param {() => object} message */
  function change(message) {
    sent = sent.then(async () => {
      if (await session.ask(message())) return;
      // A refused choice still shows in its control.
      seats.replaceChildren();
      options.replaceChildren();
      draw();
    });
  }

  /** @type {(name: string, value: string | number | boolean) => void} */
  function setOption(name, value) {
    const oneGhost = name === "variant" ? { ghosts: 1 } : {};
    change(() => ({
      type: "options",
      options: { ...session.state.room.options, ...oneGhost, [name]: value },
    }));
  }

  /** @param {number} seat */
  function seatControl(seat) {
    const { room } = session.state;
    const player = room.seats[seat];
    const fill = (/** @type {Level | null} */ bot) => change(() => ({ type: "seat", seat, bot }));
    if (player && !player.bot) {
      const title = tr(`Remove ${seatName(room, seat)}`, `请${seatName(room, seat)}离开`);
      const onclick = () =>
        confirmFirst(tr("Remove", "请离"), `${title}${tr("?", "？")}`, () => fill(null));
      return el("button", { class: "plain", "aria-label": title, onclick }, icon("close"));
    }
    /** @type {[Level | null, string][]} */
    const choices = [[null, hasFriends ? tr("Open", "等人加入") : tr("Empty", "空位")]];
    for (const [level, name] of levels()) choices.push([level, tr(`${name} bot`, `${name}电脑`)]);
    return select(choices, player?.bot ?? null, fill, {
      name: `seat-${seat}`,
      "aria-label": tr(`Seat ${seat + 1}`, `${seat + 1} 号座位`),
    });
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { room, seat: mine } = session.state;
    const score = room.seats[seat]?.score;
    const notes = [
      seat === mine && tr("You", "你"),
      seat === room.host && tr("Host", "房主"),
      presence(room, seat),
      score && tr(`Score ${score}`, `${score} 分`),
    ];
    const words = box(
      "plate-words",
      nameTag(room, seat),
      span("note", notes.filter(Boolean).join(" · ")),
    );
    return el("li", {}, avatar(room, seat), words, isHost() && seat !== mine && seatControl(seat));
  }

  function draw() {
    const { room } = session.state;
    const hasStart = actions.querySelector("[name=start]") !== null;
    const startText = room.seats.includes(null)
      ? tr("Start with bots", "电脑补位，开始")
      : tr("Start", "开始游戏");
    drawBar(gameTitle(game));
    update(seats, ...room.seats.map((_, seat) => seatRow(seat)));
    update(
      options,
      ...optionsOf(game, room.options).map(({ name, label, choices }) =>
        field(
          label,
          select(choices, room.options[name], (value) => setOption(name, value), {
            name,
            disabled: !isHost(),
          }),
        ),
      ),
    );
    update(
      actions,
      button(tr("Leave", "离开房间"), session.leave, { name: "leave" }),
      isHost()
        ? button(startText, () => change(() => ({ type: "start" })), {
            class: "primary",
            name: "start",
          })
        : el("p", { role: "status" }, tr("Waiting for the host to start…", "等待房主开始…")),
    );
    if (!hasStart) offerFocus(actions, actions.querySelector("[name=start]"));
  }

  return { element, draw };
}
