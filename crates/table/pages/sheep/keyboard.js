// Makes the open tiles of the viewer's table buttons, with the arrow keys to go between them.

import { focus } from "../common/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** @param {HTMLElement} root */
export function enableKeyboard(root) {
  const openTiles = () =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".sheep-tile[data-look=open]")]);

  /**
   * The open tiles in reading order: by rows, or by columns for the vertical arrows. Stepping
   * through an order reaches every tile, which going to the nearest one does not.
   * @param {boolean} byColumns
   */
  function inOrder(byColumns) {
    const placed = openTiles().map((tile) => ({ tile, rect: tile.getBoundingClientRect() }));
    placed.sort(({ rect: a }, { rect: b }) =>
      byColumns ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x,
    );
    return placed.map(({ tile }) => tile);
  }

  /** @param {HTMLElement | undefined} chosen */
  function stopAt(chosen) {
    for (const tile of openTiles()) tile.tabIndex = tile === chosen ? 0 : -1;
    return chosen;
  }

  /** @param {DOMRect} from */
  function nearest(from) {
    const distance = (/** @type {Element} */ tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return Math.hypot(x - from.x, y - from.y);
    };
    return openTiles().sort((a, b) => distance(a) - distance(b))[0];
  }

  const focusedTile = () => openTiles().find((tile) => tile === document.activeElement);

  root.addEventListener("keydown", (event) => {
    const tile = focusedTile();
    if (!tile || event.altKey) return;
    if (event.key in STEPS) {
      const tiles = inOrder(event.key === "ArrowUp" || event.key === "ArrowDown");
      stopAt(tiles.at((tiles.indexOf(tile) + STEPS[event.key]) % tiles.length))?.focus();
    } else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) tile.click();
    event.preventDefault();
  });

  return {
    stopAt,
    /**
     * Runs `draw`, and leaves the focus on the open tile nearest to where it was.
     * @param {() => void} draw
     */
    around(draw) {
      const from = focusedTile()?.getBoundingClientRect();
      draw();
      for (const tile of root.querySelectorAll("[tabindex]:not([data-look=open])"))
        tile.removeAttribute("tabindex");
      for (const tile of openTiles()) tile.setAttribute("role", "button");
      const stop = stopAt(from ? nearest(from) : openTiles()[0]);
      if (from) focus(stop);
    },
  };
}
