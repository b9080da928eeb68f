// Dragging a card, and sweeping across cards, with a mouse or a finger.

/** @import { Fan } from "./fan.js" */

/** A press that moves less than this many pixels is a tap. */
const SLACK = 7;

/**
 * @typedef {object} Stroke
 * @property {(event: PointerEvent, dx: number, dy: number) => void} move
 * @property {(isFinished: boolean) => void} end false if the system took the pointer away
 */

/**
 * @param {Fan} fan
 * @param {(position: number) => Stroke | null} begin
 */
function onStroke(fan, begin) {
  fan.element.addEventListener("pointerdown", (down) => {
    const position = fan.positionOf(down.target);
    if (position < 0 || down.button !== 0 || !down.isPrimary) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @type {Stroke | null} */
    let stroke = null;

    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (Math.hypot(dx, dy) > SLACK) stroke ??= begin(position);
      stroke?.move(event, dx, dy);
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      if (!stroke) return;
      ignoreClick(fan.element);
      stroke.end(event.type === "pointerup");
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  });
}

/**
 * A stroke may end in a click, which is no tap. The next press or key shows that none is coming.
 * @param {HTMLElement} element
 */
function ignoreClick(element) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  element.addEventListener("click", (event) => event.stopImmediatePropagation(), options);
  for (const type of ["click", "pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => (type === "click" ? setTimeout(() => listening.abort()) : listening.abort()),
      options,
    );
  }
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} from
 * @param {number} to
 */
export function moved(items, from, to) {
  const result = [...items];
  result.splice(to, 0, ...result.splice(from, 1));
  return result;
}

/**
 * Lets cards be dragged along the fan, while the others make room.
 * @param {Fan} fan
 * @param {(position: number) => boolean} canDrag
 * @param {(from: number, to: number) => void} onDrop
 */
export function enableDrag(fan, canDrag, onDrop) {
  onStroke(fan, (from) => {
    const card = fan.cards()[from];
    if (!card || !canDrag(from)) return null;
    const start = fan.places()[from];
    let to = from;
    card.classList.add("dragged");
    return {
      move(_, dx, dy) {
        const [x, y] = [start.x + dx, start.y + dy];
        const distances = fan.places().map((place) => Math.hypot(place.x - x, place.y - y));
        to = distances.indexOf(Math.min(...distances));
        card.style.translate = `${x}px ${y}px`;
        if (fan.cards()[from] === card) fan.lay(moved(fan.cards(), from, to));
      },
      end(isFinished) {
        card.classList.remove("dragged");
        if (!isFinished || fan.cards()[from] !== card || !canDrag(from)) return fan.lay();
        fan.lay(moved(fan.cards(), from, to));
        onDrop(from, to);
      },
    };
  });
}

/**
 * Lets a run of cards be swept over.
 * @param {Fan} fan
 * @param {(positions: number[]) => void} onSweep
 */
export function enableSweep(fan, onSweep) {
  onStroke(fan, (from) => {
    let to = from;
    const isSwept = (/** @type {number} */ position) => (position - from) * (position - to) <= 0;
    return {
      move(event) {
        const under = fan.positionOf(document.elementFromPoint(event.clientX, event.clientY));
        if (under >= 0) to = under;
        fan.cards().forEach((card, position) => card.classList.toggle("swept", isSwept(position)));
      },
      end(isFinished) {
        for (const card of fan.cards()) card.classList.remove("swept");
        if (isFinished) onSweep([...fan.cards().keys()].filter(isSwept));
      },
    };
  });
}
