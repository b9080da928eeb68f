// A game of Sheep a Sheep, around the viewer's table.

/** @import { Prop, SheepEvent, SheepState } from "../protocol.js" */
/** @import { Session } from "../room/session.js" */
import { animate } from "/viewer/dom.js";
import { createTable as createBoard } from "/viewer/table.js";
import { slideIn } from "../cards/motion.js";
import { button } from "../common/controls.js";
import { box, el, offerFocus, update } from "../common/dom.js";
import { lang, say, tr } from "../common/language.js";
import { confirmFirst } from "../common/notice.js";
import { createHints } from "../room/hints.js";
import { createPrompt } from "../room/prompt.js";
import { enableKeyboard } from "./keyboard.js";
import { propButton, propsOf } from "./props.js";
import { duellist, lanes, otherTray } from "./rivals.js";

/** @param {Session<SheepState>} session */
function instruction({ state: { view, legal, turn, seat, watching }, who }) {
  if (turn.length === 0) return "";
  if (view.trays)
    return legal
      ? tr("Your turn: take a tile", "轮到你了：拿一张牌")
      : tr(`${who(turn[0])} is thinking…`, `${who(turn[0])}正在思考…`);
  if (watching) return view.progress?.length === 1 ? "" : tr("The race is on", "比赛进行中");
  if (!legal) return tr("You are out. The others play on…", "你已出局，其他人还在继续…");
  if (view.status === "full")
    return tr("The tray is full: revive, or give up", "槽位满了：复活，或者放弃");
  const left = view.layout.tiles.length - (view.progress?.[seat].cleared ?? 0);
  return tr(`${left} tiles to go`, `还剩 ${left} 张`);
}

/**
 * The rule of the level's special tiles, if it has any.
 * @param {SheepState["view"]["layout"]} layout
 */
function specialRule({ colourChanging, meterTarget }) {
  if (colourChanging)
    return tr(
      "Tiles with a rainbow dot trade pictures after every triple.",
      "带彩点的是变色牌：每次消除后，它们会互换图案。",
    );
  if (!meterTarget) return "";
  return tr(
    `An open tile with a number loses 1 at each tap. Take ${meterTarget} before they run out, and a saucer clears the tray.`,
    `带数字的是闪电牌，露出后每点一次少 1 格电。趁有电时拿够 ${meterTarget} 张，飞碟就会清空槽位。`,
  );
}

/** @param {Session<SheepState>} session */
export function createTable(session) {
  const { room, seat: mine, view } = session.state;
  const isDuel = room.game === "sheep-duel";
  const root = box("");
  const board = createBoard(root, view.layout, (tile) =>
    queue({ tile }, (legal) => legal.tiles.includes(tile)),
  );
  const keyboard = enableKeyboard(root);
  const race = el("ul", { class: "lanes", hidden: room.game !== "sheep-race" });
  const rival = box("duel-rival");
  const prompt = createPrompt(session);
  const props = box("props");
  const rule = specialRule(view.layout);
  const ruleNote = el("p", { class: "special-rule" }, rule);
  const element = box(
    `pasture ${room.game}`,
    race,
    isDuel && rival,
    !isDuel && prompt.element,
    rule && ruleNote,
    root,
    isDuel && prompt.element,
    props,
  );
  const hints = createHints(session, showHint);
  let sent = Promise.resolve();
  /** What the board shows. In a race, most news leaves it as it is. */
  let drawn = "";

  // A hint that was paid for, and that a reload or a lost connection overtook, is asked for again.
  const last = session.history.findLast(({ seat }) => seat === mine);
  if (last?.prop === "hint" && !hints.current()) askHint();

  /**
   * Quick taps wait for each other, and each is dropped if it is no longer legal by its time.
   * @param {object} move
   * @param {(legal: NonNullable<SheepState["legal"]>) => boolean} isLegal
   */
  function queue(move, isLegal) {
    if (!session.state.legal) return;
    sent = sent.then(async () => {
      if (session.state.legal && isLegal(session.state.legal)) await session.move(move);
    });
  }

  function askHint() {
    sent = sent.then(hints.ask);
  }

  /** @param {{tile?: number}} move */
  function showHint({ tile }) {
    draw([]);
    const marked = root.querySelector("[aria-current]");
    if (marked instanceof HTMLElement) offerFocus(element, keyboard.stopAt(marked));
    // Outside a duel, the room's own words name the move.
    if (!isDuel || tile === undefined) return "";
    const kind = say(view.layout.kinds[session.state.view.scene.kinds[tile]].name);
    return tr(`Tap the ${kind}.`, `点这张${kind}。`);
  }

  /** @param {Prop | undefined} suggested */
  function drawProps(suggested) {
    const {
      legal,
      view: { props: uses, status },
    } = session.state;
    if (isDuel)
      return update(
        props,
        duellist(session.state, mine),
        propButton("hint", undefined, legal !== null, askHint),
      );
    const buttons = propsOf(room.options).map((prop) => {
      const use = () =>
        prop === "hint" ? askHint() : queue({ prop }, (now) => now.props.includes(prop));
      const isUsable = legal?.props.includes(prop) || (prop === "hint" && hints.current() !== null);
      const control = propButton(prop, uses?.[prop], isUsable, use);
      control.classList.toggle(
        "suggested",
        prop === suggested || (prop === "revive" && status === "full"),
      );
      return control;
    });
    const title = tr("Give up", "放弃");
    const consequence = () =>
      session.state.view.status === "full" && !race.hidden
        ? tr("You do not revive. The tiles that you have cleared still count.", "不复活，就此出局。已消除的牌仍计入名次。")
        : tr("This game counts as lost.", "这一局将算作失败。");
    const giveUp = () => confirmFirst(title, consequence(), () => session.move("give-up"));
    update(
      props,
      ...buttons,
      button(title, giveUp, { class: "prop", name: "give-up", disabled: !legal }),
    );
  }

  /** @param {SheepEvent[]} news */
  function draw(news) {
    const { state } = session;
    const { scene } = state.view;
    const click = news.filter((event) => event.event === "click").at(-1);
    const from =
      click && root.querySelector(`[data-tile="${click.tile}"]`)?.getBoundingClientRect();
    /** @type {{tile?: number, prop?: Prop}} */
    const advice = hints.current()?.move ?? {};
    element.classList.toggle("waiting", !state.legal);
    board.shelf.hidden = scene.stacks.every((stack) => stack.length === 0);
    const drawing = {
      lang,
      marked: advice.tile,
      moved: click?.seat === mine ? click.tile : undefined,
    };
    const wanted = JSON.stringify([scene, advice.tile]);
    if (wanted !== drawn) keyboard.around(() => board.draw(scene, drawing));
    prompt.say(instruction(session));
    drawProps(advice.prop);
    if (!race.hidden) update(race, ...lanes(state));
    if (isDuel) update(rival, duellist(state, 1 - mine), otherTray(state, 1 - mine));

    if (click && click.seat !== mine && from) {
      if (click.triple) animate(rival.children[1], [{ backgroundColor: "#ffe36e" }, {}], 450);
      else slideIn(rival.querySelector(`[data-held="${click.tile}"]`), from);
    }
    if (!drawn) offerFocus(element, root.querySelector("[tabindex='0']"));
    drawn = wanted;
  }

  return { element, draw };
}
