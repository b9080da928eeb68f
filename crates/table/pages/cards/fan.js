// A hand of cards, fanned to fit its width. Each card is a button, and the arrow keys go between them.

import { el, focus } from "../common/dom.js";
import { drawCard } from "./card.js";

/** In widths of a card: how far apart cards lie, and the least that a finger can pick from. */
const STEP = { most: 0.56, least: 0.32 };
const CARD_HEIGHT = 1.4;
const ROW_HEIGHT = 0.82;
/** How far the ends of a row hang below its middle, and the room at each side for their tilt. */
const DROOP = 0.16;
const MARGIN = 0.14;

/**
 * Where each of `count` cards goes. Too many for one row make more rows, in reading order.
 * @param {number} count
 * @param {number} room the width of the fan, in widths of a card
 */
function spread(count, room) {
  const reach = Math.max(room - 1 - 2 * MARGIN, STEP.least);
  const rows = Math.ceil(count / (Math.floor(reach / STEP.least) + 1)) || 1;
  const perRow = Math.ceil(count / rows);
  const step = Math.min(STEP.most, reach / Math.max(perRow - 1, 1));
  const half = (step * (perRow - 1)) / 2;
  const bend = Math.min(perRow / 8, 1) / rows;
  const slots = Array.from({ length: count }, (_, position) => {
    const across = (position % perRow) * step - half;
    const lean = half && across / half;
    const y = Math.floor(position / perRow) * ROW_HEIGHT + DROOP * bend * lean ** 2;
    return { x: (room - 1) / 2 + across, y, degrees: 8 * bend * lean };
  });
  return { slots, height: CARD_HEIGHT + (rows - 1) * ROW_HEIGHT + DROOP };
}

/** @typedef {ReturnType<typeof createFan>} Fan */

/**
 * @param {string} className
 * @param {(position: number) => void} onPress hears of a click, a tap, Space or Enter
 */
export function createFan(className, onPress) {
  const element = el("div", { class: `fan ${className}`, role: "toolbar", onkeydown, onclick });
  /** @type {Map<string, HTMLElement>} */
  let byKey = new Map();
  /** @type {HTMLElement[]} */
  let cards = [];
  /** @type {{x: number, y: number}[]} in pixels */
  let places = [];
  /** The position that Tab stops at. */
  let stop = 0;
  // In the next frame, since laying out changes the size that is being observed.
  new ResizeObserver(() => requestAnimationFrame(() => lay())).observe(element);

  /** @param {EventTarget | null} target */
  const positionOf = (target) =>
    cards.findIndex((card) => target instanceof Node && card.contains(target));

  /** @param {MouseEvent} event */
  function onclick(event) {
    const position = positionOf(event.target);
    if (position < 0) return;
    stopAt(position);
    onPress(position);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const last = cards.length - 1;
    const next = {
      ArrowLeft: stop ? stop - 1 : last,
      ArrowRight: stop < last ? stop + 1 : 0,
      Home: 0,
      End: last,
    };
    const position = next[/** @type {keyof next} */ (event.key)];
    if (position === undefined || event.altKey) return;
    event.preventDefault();
    focus(stopAt(position));
  }

  /** @param {number} position */
  function stopAt(position) {
    stop = Math.max(0, Math.min(position, cards.length - 1));
    cards.forEach((card, index) => (card.tabIndex = index === stop ? 0 : -1));
    return cards[stop];
  }

  /** @param {HTMLElement[]} order the cards as they are to lie, which a drag previews */
  function lay(order = cards) {
    const width = cards[0]?.offsetWidth;
    if (!width) return;
    const { slots, height } = spread(order.length, element.clientWidth / width);
    places = slots.map(({ x, y }) => ({ x: x * width, y: y * width }));
    element.style.height = `${height * width}px`;
    order.forEach((card, position) => {
      card.style.zIndex = String(position);
      if (card.classList.contains("dragged")) return;
      card.style.translate = `${places[position].x}px ${places[position].y}px`;
      card.style.rotate = `${slots[position].degrees}deg`;
    });
    // Reading a size makes the places count before the transitions do.
    if (element.offsetHeight) for (const card of order) card.classList.add("laid");
  }

  return {
    element,
    cards: () => cards,
    places: () => places,
    positionOf,
    stopAt,
    lay,

    /**
     * Cards that were here already keep their elements, and so glide to their new places.
     * @param {(string | null)[]} faces
     * @param {string} name for screen readers
     */
    draw(faces, name) {
      const focused = cards[positionOf(document.activeElement)];
      const old = byKey;
      byKey = new Map();
      cards = faces.map((face) => {
        let key = String(face);
        while (byKey.has(key)) key += "+";
        const card = old.get(key) ?? drawCard(face, "button");
        byKey.set(key, card);
        return card;
      });
      for (const [key, card] of old) if (!byKey.has(key)) card.remove();
      cards.forEach((card, position) => {
        if (element.children[position] !== card)
          element.insertBefore(card, element.children[position] ?? null);
      });
      element.setAttribute("aria-label", name);
      lay();
      const current = stopAt(cards.includes(focused) ? cards.indexOf(focused) : stop);
      if (focused) focus(current);
    },
  };
}
