// Cards in flight. It is all for show: the table beneath is already as it will be.

import { animate } from "/viewer/dom.js";
import { drawCard } from "./card.js";

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {DOMRect} rect */
const centre = (rect) => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });

/**
 * Flies a card from one place to another. One that is face up waits first, to be read.
 * @param {string | null} face
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 */
export function fly(face, from, to) {
  if (!from?.width || !to?.width || isStill()) return;
  const card = drawCard(face);
  card.classList.add("flying");
  card.ariaHidden = "true";
  document.body.append(card);
  const at = (/** @type {DOMRect} */ rect) =>
    `calc(${centre(rect).x}px - 50%) calc(${centre(rect).y}px - 50%)`;
  const shown = face
    ? [
        { translate: at(from), scale: 1.2, offset: 0.15 },
        { translate: at(from), scale: 1.2, offset: 0.5 },
      ]
    : [];
  const keyframes = [
    { translate: at(from), scale: face ? "0 1" : 1 },
    ...shown,
    { translate: at(to), scale: 0.8, opacity: 1, offset: 0.92 },
    { translate: at(to), scale: 0.7, opacity: 0 },
  ];
  const flight = card.animate(keyframes, { duration: face ? 950 : 500, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * Slides an element to where it is, from somewhere else.
 * @param {Element | null | undefined} element
 * @param {DOMRect} from
 */
export function slideIn(element, from) {
  if (!element) return;
  const [start, end] = [centre(from), centre(element.getBoundingClientRect())];
  animate(
    element,
    [{ translate: `${start.x - end.x}px ${start.y - end.y}px`, scale: 0.6, opacity: 0.3 }, {}],
    280,
  );
}

/**
 * Deals cards into their places, one after another.
 * @param {HTMLElement[]} cards
 */
export function dealIn(cards) {
  if (isStill()) return;
  cards.forEach((card, position) => {
    const keyframes = [{ transform: "translateY(-130px) scale(0.6)", opacity: 0 }, {}];
    card.animate(keyframes, {
      duration: 260,
      delay: 30 * position,
      easing: "ease-out",
      fill: "backwards",
    });
  });
}
