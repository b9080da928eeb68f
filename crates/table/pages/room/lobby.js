// A room before its game: the seats, the link and the options.

/** @import { Level, Options } from "../protocol.js" */
/** @import { Session } from "./session.js" */
import { button, field, select } from "../common/controls.js";
import { box, el, icon, offerFocus, span, update } from "../common/dom.js";
import { drawBar } from "../common/frame.js";
import { tr } from "../common/language.js";
import { confirmFirst } from "../common/notice.js";
import { hasFriends } from "../common/transport.js";
import { createDealField } from "../doudizhu/deal-field.js";
import { botLevels, gameRules, gameTitle, optionsOf, presetsOf } from "../games.js";
import { createQueueNote, watchText } from "./company.js";
import { invitation } from "./invite.js";
import { avatar, nameTag, presence, seatName } from "./plate.js";
import { recordButtons, recordsTitle } from "./records.js";

/** @param {Session} session */
export function createLobby(session) {
  const { game, id } = session.live.room;
  const isSolo = game === "sheep-solo";
  const seats = el("ul", { class: "seats" });
  const rules = el("p", { class: "note" });
  const presets = el("div", { class: "presets", role: "group", "aria-label": tr("Variant", "玩法") });
  const [switches, options] = [box("fields"), box("fields")];
  const hasPresets = presetsOf(game).length > 0;
  const actions = box("actions");
  const [news, queue] = [el("p", { class: "room-news", role: "status" }), createQueueNote()];
  const company = el("section", { class: "panel" }, news, el("h2", {}, tr("Players", "玩家")), seats, queue.note);
  const deal = game === "doudizhu" ? createDealField(setOptions) : null;
  const records = recordButtons(session);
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
    hasPresets && presets,
    rules,
    optionsOf(game, session.live.room.options).some(({ isSwitch }) => isSwitch) &&
      el("details", { class: "switches" }, el("summary", {}, tr("Switches", "自定义规则")), switches, deal?.element),
    options,
    records.length > 0 && el("h3", {}, recordsTitle()),
    records.length > 0 && box("records", ...records),
  );
  const element = box(
    `page lobby${isSolo ? " narrow" : ""}`,
    !isSolo && company,
    !isSolo && invite,
    setup,
    actions,
  );
  const isHost = () => session.live.room.host === session.live.seat;
  /** Changes are sent one at a time, since each replaces all the options. */
  let sent = Promise.resolve();

  let isStarting = false;

  /** A second tap must not ask for a second game. */
  async function start() {
    if (isStarting) return;
    isStarting = true;
    change(() => ({ type: "start" }));
    await sent;
    isStarting = false;
  }

  /** @param {() => object} message */
  function change(message) {
    sent = sent.then(async () => {
      if (await session.ask(message())) return;
      // A refused choice still shows in its control.
      for (const part of [seats, switches, options]) part.replaceChildren();
      draw();
    });
  }

  /** @param {Options} changes */
  function setOptions(changes) {
    change(() => ({ type: "options", options: { ...session.live.room.options, ...changes } }));
  }

  /** @param {number} seat */
  function seatControl(seat) {
    const { room } = session.live;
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
    for (const [level, name] of botLevels(room.game)) choices.push([level, tr(`${name} bot`, `${name}机器人`)]);
    return select(choices, player?.bot ?? null, fill, {
      name: `seat-${seat}`,
      "aria-label": tr(`Seat ${seat + 1}`, `${seat + 1} 号座位`),
    });
  }

  /** @param {number} seat */
  function seatRow(seat) {
    const { room, seat: mine } = session.live;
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

  function drawOptions() {
    const { room } = session.live;
    const disabled = !isHost();
    rules.textContent = gameRules(room);
    update(
      presets,
      ...presetsOf(game).map(({ name, title, options: wanted }) =>
        button(title, () => setOptions(wanted), {
          name: `preset-${name}`,
          disabled,
          "aria-pressed": Object.keys(wanted).every((key) => room.options[key] === wanted[key]),
        }),
      ),
    );
    const fields = (/** @type {boolean} */ areSwitches) =>
      optionsOf(game, room.options)
        .filter(({ isSwitch }) => isSwitch === areSwitches)
        .map(({ name, label, choices }) => {
          const choose = (/** @type {Options[string]} */ value) =>
            setOptions({ ...(name === "variant" && { ghosts: 1 }), [name]: value });
          return field(label, select(choices, room.options[name], choose, { name, disabled }));
        });
    update(switches, ...fields(true));
    update(options, ...fields(false));
    deal?.draw(room.options, disabled);
  }

  function drawCompany() {
    const { room, seat } = session.live;
    const host = room.stopped_by;
    const stopped = host && tr(`${host} ended the game, with no score.`, `${host}结束了本局，不计分。`);
    const text = [stopped, seat === null && watchText(session.live)].filter(Boolean).join(" ");
    if (news.textContent !== text) news.textContent = text;
    news.hidden = !text;
    queue.draw(room);
    update(seats, ...room.seats.map((_, other) => seatRow(other)));
  }

  function draw() {
    const { room } = session.live;
    const hasStart = actions.querySelector("[name=start]") !== null;
    const startText = room.seats.includes(null)
      ? tr("Start with bots", "机器人补位，开始")
      : tr("Start", "开始游戏");
    drawBar(gameTitle(game));
    drawCompany();
    drawOptions();
    update(
      actions,
      button(tr("Leave", "离开房间"), session.leave, { name: "leave" }),
      isHost()
        ? button(startText, start, {
            class: "primary",
            name: "start",
          })
        : el("p", { role: "status" }, tr("Waiting for the host to start…", "等待房主开始…")),
    );
    if (!hasStart) offerFocus(actions, actions.querySelector("[name=start]"));
  }

  return { element, draw };
}
