// The table of Sanguosha. It knows no skill: it lights up whatever the room's choices name.

/** @import { Session } from "../room/session.js" */
/** @import { Choice, Glossary, SanguoshaEvent, SanguoshaState } from "./protocol.js" */
import { button, isGameKey } from "../common/controls.js";
import { box, el, span, update } from "../common/dom.js";
import { list, say, tr } from "../common/language.js";
import { createHints } from "../room/hints.js";
import { createPrompt } from "../room/prompt.js";
import { drawCard, kindOf } from "./card.js";
import { createComposer } from "./composer.js";
import { showDetails } from "./details.js";
import { middleCards, middleWords } from "./middle.js";
import { createNotes } from "./notes.js";
import { chip, drawSeat, nameOf } from "./seats.js";

/** @param {Session<SanguoshaState>} session */
export function createTable(session) {
  /** @type {Glossary} */
  const glossary = session.history[0];
  const composer = createComposer(session, redraw);
  const notes = createNotes(session, glossary);
  const prompt = createPrompt(session);
  const hints = createHints(session, showHint);
  const [others, cards, words, status] = ["others", "cards", "words", "status"].map((part) => box(`sgs-${part}`));
  const [ways, ownSeat, powers, hand] = ["ways", "own-seat", "powers", "hand"].map((part) => box(`sgs-${part}`));
  const actions = box("actions");
  const middle = box("sgs-middle", status, cards, words, ways);
  const element = box("felt sgs", others, middle, prompt.element, actions, box("sgs-own", ownSeat, powers), hand);
  /** The card, skill or general that is being explained. */
  let topic = "";
  /** Whether the selection is the table's own offer, which a pass overrides. */
  let isPreselected = false;
  /** @type {unknown} the first step of a hint */
  let suggested = null;
  /** @type {number | null} the trick that the player wants to be asked no more about */
  let skipped = null;

  const name = (/** @type {number} */ seat) => nameOf(glossary, session.state, seat);

  /** @param {string} subject */
  function explain(subject) {
    topic = topic === subject ? "" : subject;
    redraw();
  }

  /**
   * The attributes of a thing that is chosen, and explained, by a tap.
   * @param {string} source
   */
  function tappable(source) {
    const onclick = () => {
      isPreselected = false;
      composer.tapSource(source);
      explain(source);
    };
    const isOpen = composer.isOpen(source);
    return { name: source, onclick, "aria-pressed": composer.isPicked(source), "data-open": isOpen };
  }

  /** @param {number} seat */
  function seatButton(seat) {
    const onclick = () => composer.tapTarget(seat) || showDetails(glossary, session.state, seat, notes, redraw);
    return drawSeat(glossary, session.state, seat, notes.suspected(seat), {
      onclick,
      "aria-pressed": composer.chosen().some(({ target }) => target === seat),
      "data-open": composer.targets().includes(seat),
    });
  }

  /** The player's skills and equipment, and any other ability that can be called on now. */
  function powerButtons() {
    const { view } = session.state;
    const { skills, equipment } = view.players[view.seat];
    const sources = [...composer.sources()];
    const abilities = new Set([...skills, ...sources.filter((it) => it in glossary.skills || it in glossary.cards)]);
    const title = (/** @type {string} */ ability) => say((glossary.skills[ability] ?? glossary.cards[ability]).name);
    // Equipment that can be invoked is shown once, unless it can be spent too.
    const worn = equipment.filter((card) => !abilities.has(kindOf(card)) || sources.includes(card));
    return [
      ...[...abilities].map((ability) => el("button", { class: "sgs-skill", ...tappable(ability) }, title(ability))),
      ...worn.map((card) => el("button", { class: "sgs-worn", ...tappable(card) }, chip(glossary, kindOf(card)))),
    ];
  }

  function promptText() {
    const { view, result } = session.state;
    const [legal, unaimed, chosen] = [composer.legal(), composer.unaimed(), composer.chosen()];
    if (unaimed) return tr(`${titled(unaimed)}: tap a target`, `${titled(unaimed)}：请选择目标`);
    if (legal && !isPreselected && composer.isWhole()) return list(chosen.map(worded));
    if (legal) return say(legal.question);
    if (result) return "";
    const { nullify, rescue } = view.question ?? {};
    if (rescue) return tr(`${name(rescue.dying)} is dying…`, `${name(rescue.dying)}濒死，等待救援…`);
    if (nullify) {
      const [trick, whom] = [say(glossary.cards[nullify.trick.kind].name), name(nullify.target)];
      return tr(`${trick} on ${whom}: will anyone nullify?`, `${trick} → ${whom}，等待无懈可击…`);
    }
    const waiting = list(view.waiting.map(name));
    return tr(`Waiting for ${waiting}…`, `等待${waiting}…`);
  }

  /** @param {Choice} choice */
  function titled({ label, step }) {
    return step.claim ? tr(`Claim ${say(label)}`, `蛊惑${say(label)}`) : say(label);
  }

  /** @param {Choice} choice */
  function worded(choice) {
    const { target, step } = choice;
    return target === null || step.target !== undefined ? titled(choice) : `${titled(choice)} → ${name(target)}`;
  }

  /** Where the log has the use of the instant trick that the player is asked to nullify. */
  function trickAsked() {
    const trick = composer.legal() && session.state.view.question?.nullify?.trick;
    if (!trick || glossary.cards[trick.kind].category !== "trick") return null;
    return session.history.findLastIndex(({ event, card }) => event === "used" && card.kind === trick.kind);
  }

  function skipTrick() {
    skipped = trickAsked();
    composer.decline();
  }

  /** @param {unknown[]} steps */
  async function showHint(steps) {
    [suggested, isPreselected] = [JSON.stringify(steps[0]), false];
    await composer.select(steps);
    const choices = composer.isBegun() ? composer.chosen() : [composer.pass() ?? []].flat();
    return list(choices.map(worded)) + tr(".", "。");
  }

  function cancel() {
    [topic, isPreselected] = ["", false];
    composer.select([]);
  }

  /** @type {(choice: Choice) => string} */
  const marked = ({ step }) => (JSON.stringify(step) === suggested ? "suggested" : "");

  /** @type {(choice: Choice, index: number) => HTMLElement} */
  const wordButton = (choice, index) =>
    button(say(choice.label), () => composer.tapWord(choice), {
      name: `answer-${index}`,
      class: `primary ${marked(choice)}`,
      "data-step": JSON.stringify(choice.step),
      key: choice.step === "accept" ? "Y" : undefined,
    });

  function drawActions() {
    const [pass, answers] = [composer.pass(), composer.words()];
    const mayCancel = composer.isBegun() && !isPreselected;
    const isSimple = answers.length === 1 && composer.sources().size === 0;
    const hasSteps = composer.sources().size + composer.targets().length > 0 || composer.isBegun();
    update(
      ways,
      ...composer.ways().map(({ label, isOn }) =>
        button(say(label), () => composer.tapWay(label.zh), { name: label.zh, "aria-pressed": isOn }),
      ),
      ...(isSimple ? [] : answers.map(wordButton)),
      trickAsked() !== null &&
        session.state.view.targets.length > 0 &&
        button(tr("Pass on the whole trick", "这张锦囊不再询问"), skipTrick, { name: "skip", key: "S" }),
    );
    if (!composer.legal()) return update(actions);
    update(
      actions,
      button(tr("Hint", "提示"), hints.ask, { name: "hint", key: "H" }),
      mayCancel
        ? button(tr("Cancel", "取消"), cancel, { name: "cancel", key: "C" })
        : pass && button(say(pass.label), composer.decline, { name: "pass", key: "P", class: marked(pass) }),
      isSimple
        ? wordButton(answers[0], 0)
        : hasSteps &&
            button(tr("OK", "确定"), composer.confirm, {
              name: "confirm",
              class: "primary",
              key: "Y",
              disabled: !composer.isReady(),
            }),
    );
  }

  function redraw() {
    const { view } = session.state;
    const count = view.players.length;
    const shown = (/** @type {string} */ card) => drawCard(glossary, card, tappable(card));
    element.ariaBusy = String(composer.isBusy());
    element.classList.toggle("choosing", Boolean(composer.legal()));
    update(others, ...view.players.slice(1).map((_, n) => seatButton((view.seat + 1 + n) % count)));
    update(ownSeat, seatButton(view.seat));
    update(powers, ...powerButtons());
    update(hand, ...view.players[view.seat].hand.map((card) => box("sgs-slot", shown(card))));
    update(cards, ...middleCards(glossary, session, composer, tappable, explain));
    update(words, middleWords(glossary, session, topic));
    status.textContent = tr(
      `Round ${view.round} · ${name(view.turn)}'s ${say(view.phase)} · pile ${view.pile_size}`,
      `第 ${view.round} 轮 · ${name(view.turn)}的${say(view.phase)} · 牌堆 ${view.pile_size}`,
    );
    if (view.question === "choose-general") {
      const offer = list(view.partner_offer.map((general) => say(glossary.generals[general].name)));
      status.textContent = say(view.goal) + (offer && tr(` Your partner has ${offer}.`, `队友的武将：${offer}。`));
    }
    status.classList.toggle("goal", view.question === "choose-general");
    drawActions();
    prompt.say(promptText());
    prompt.element.classList.toggle("mine", Boolean(composer.legal()));
  }

  /** Readies the answer to a new question, if that is just a card, and explains a skill that asks. */
  function meetQuestion() {
    const [first] = composer.legal()?.choices ?? [];
    const { question } = session.state.view;
    const ability = composer.legal() && (question?.invoke?.ability ?? question?.target?.reason ?? question?.pick?.reason);
    [topic, suggested] = [ability?.skill ?? ability?.card ?? "", null];
    isPreselected = question !== "play" && Boolean(first?.step.use) && first.step.use.kind === kindOf(first.source ?? "");
    if (skipped !== null && skipped === trickAsked()) composer.decline();
    else if (isPreselected) composer.select([first.step]);
  }

  /** @param {SanguoshaEvent} event */
  function flash({ event, damage, seat }) {
    const change = { damaged: `−${damage?.amount}`, "lost-hp": "−1", recovered: "+1" }[event];
    const tile = change && element.querySelector(`[name="player-${damage?.victim ?? seat}"]`);
    if (!tile || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [place, felt] = [tile.getBoundingClientRect(), element.getBoundingClientRect()];
    const number = span(`sgs-change ${event}`, change);
    number.style.left = `${place.x - felt.x + place.width / 2}px`;
    number.style.top = `${place.y - felt.y + place.height / 2}px`;
    number.addEventListener("animationend", () => number.remove());
    element.append(number);
  }

  element.addEventListener("keydown", (event) => isGameKey(event) && event.key === "Escape" && cancel());

  return {
    element,
    /** @param {SanguoshaEvent[]} news */
    draw(news) {
      if (composer.sync()) meetQuestion();
      redraw();
      news.forEach(flash);
    },
  };
}
