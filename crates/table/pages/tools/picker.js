// Fields of cards that are filled by tapping ranks, or by typing. One keypad serves a whole form,
// and sits under the field that was last touched.

import { button, field, textInput } from "../common/controls.js";
import { box, el, span, update } from "../common/dom.js";
import { tr } from "../common/language.js";
import { RANKS, rankName, rankSign } from "../doudizhu/words.js";

/** @type {Record<string, string>} */
const SPELLINGS = { 10: "X", 0: "X", T: "X", 小王: "S", 大王: "B" };
const CARD = /10|小王|大王|[02-9XTJQKASB]/g;

/** @param {string} rank */
const spell = (rank) => ({ X: "10", S: tr("S", "小王"), B: tr("B", "大王") })[rank] ?? rank;

/** @param {string[]} ranks */
export const writeRanks = (ranks) => ranks.map(spell).join(" ");

/**
 * The ranks in a text, if it is written plainly. The engine reads more ways of writing than this.
 * @param {string} text
 */
function ranksIn(text) {
  const upper = text.normalize("NFKC").toUpperCase().replace(/王炸|大小王/g, "S B");
  if (/[^\s,、♠♥♣♦]/.test(upper.replace(CARD, "")) || /\b[SB]J\b/.test(upper)) return null;
  return (upper.match(CARD) ?? []).map((card) => SPELLINGS[card] ?? card);
}

/**
 * @template {string} Name
 * @param {Record<NoInfer<Name>, string>} values holds each field's text
 * @param {Name[]} names the fields, whose first starts with the keypad
 * @param {(name: Name, rank: string) => number} [supply] how many cards of a rank a field may have.
 *   By default the fields share one deck.
 */
export function createPicker(values, names, supply) {
  const keypad = el("div", { class: "keypad", role: "group" });
  /** @type {Map<Name, {input: HTMLInputElement, tally: HTMLElement, element: HTMLElement}>} */
  const fields = new Map();
  let active = names[0];

  /** @type {(name: Name, rank: string) => number} */
  const count = (name, rank) => (ranksIn(values[name]) ?? []).filter((it) => it === rank).length;

  /** @param {string} rank */
  function spare(rank) {
    if (supply) return supply(active, rank) - count(active, rank);
    return names.reduce((left, name) => left - count(name, rank), copiesOf(rank));
  }

  /** @param {string} text */
  function write(text) {
    values[active] = text;
    const input = fields.get(active)?.input;
    if (input) input.value = text;
    draw();
  }

  /** @param {string} rank */
  function add(rank) {
    const ranks = ranksIn(values[active]);
    write(ranks ? writeRanks([...ranks, rank]) : `${values[active]} ${spell(rank)}`);
  }

  function removeLast() {
    const ranks = ranksIn(values[active]);
    write(ranks ? writeRanks(ranks.slice(0, -1)) : values[active].trimEnd().slice(0, -1));
  }

  /** @param {string} rank */
  function key(rank) {
    const taken = count(active, rank);
    const attributes = {
      type: "button",
      class: "chip",
      name: `key-${rank}`,
      "data-rank": rank,
      "data-taken": taken || null,
      "aria-label": rankName(rank),
      // A disabled button would lose the focus.
      "aria-disabled": spare(rank) <= 0,
      onclick: () => spare(rank) > 0 && add(rank),
    };
    return el("button", attributes, rankSign(rank));
  }

  function draw() {
    for (const [name, { tally }] of fields) {
      const cards = ranksIn(values[name])?.length;
      tally.textContent = cards ? tr(`${cards}`, `${cards} 张`) : "";
    }
    keypad.ariaLabel = tr("Tap cards to add them", "点牌加入");
    update(
      keypad,
      ...[...RANKS].map(key),
      button("⌫", removeLast, { name: "erase", "aria-label": tr("Remove the last card", "删掉最后一张") }),
      button(tr("Clear", "清空"), () => write(""), { name: "clear", class: "wide" }),
    );
    const home = fields.get(active)?.element;
    if (keypad.parentElement !== home) home?.append(keypad);
  }

  /** @param {Name} name */
  function moveTo(name) {
    active = name;
    draw();
  }

  return {
    /** @type {(label: string, name: Name, attributes?: import("../common/dom.js").Attributes) => HTMLElement} */
    field(label, name, attributes = {}) {
      // A phone's own keyboard would cover the keypad.
      const input = textInput(values, name, { inputmode: "none", ...attributes });
      input.addEventListener("input", () => moveTo(name));
      // Moving the keypad shifts the page, so it waits until a press has ended.
      input.addEventListener("click", () => moveTo(name));
      input.addEventListener("keyup", () => moveTo(name));
      const tally = span("note tally");
      const element = box("picker", field(label, input), tally);
      fields.set(name, { input, tally, element });
      draw();
      return element;
    },
  };
}

/** @param {string} rank */
export const copiesOf = (rank) => ("SB".includes(rank) ? 1 : 4);

/**
 * How many cards a field holds, if they are written plainly.
 * @param {string} text
 */
export const sizeOf = (text) => ranksIn(text)?.length ?? 0;
