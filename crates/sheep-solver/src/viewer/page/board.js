// Where the tiles of a layout go on the screen, whatever its size and shape.

/** @import { Layout } from "./data.js" */
import { box } from "./dom.js";

/** The side of a tile in pixels. Below the least, the board scrolls rather than shrinks. */
const TILE_PIXELS = { least: 24, most: 76 };
/** The longest stretch from one row or column to the next, in tiles. */
const LONGEST_GAP = 3;

/**
 * Measures coordinates in tiles from the first, and shortens long empty stretches. That changes
 * neither their order nor what overlaps.
 * @param {number[]} coordinates
 * @param {number} tileSize
 */
function squeeze(coordinates, tileSize) {
  const sorted = [...new Set(coordinates)].sort((a, b) => a - b);
  const offsets = new Map();
  let offset = 0;
  sorted.forEach((coordinate, index) => {
    if (index > 0) offset += Math.min((coordinate - sorted[index - 1]) / tileSize, LONGEST_GAP);
    offsets.set(coordinate, offset);
  });
  return { offsets: coordinates.map((coordinate) => offsets.get(coordinate)), extent: offset + 1 };
}

/**
 * Lays `tiles` out in a frame, and keeps them as large as fits it.
 * @param {Layout} layout
 * @param {HTMLElement[]} tiles one for each tile of the layout
 */
export function createBoard(layout, tiles) {
  const across = squeeze(layout.tiles.map((tile) => tile.x), layout.tileSize);
  const down = squeeze(layout.tiles.map((tile) => tile.y), layout.tileSize);
  tiles.forEach((tile, index) => {
    tile.style.left = `${across.offsets[index]}em`;
    tile.style.top = `${down.offsets[index]}em`;
  });
  const board = box("sheep-board", ...tiles);
  board.style.width = `${across.extent}em`;
  board.style.height = `${down.extent}em`;
  const frame = box("sheep-frame", board);

  /** @type {HTMLElement | undefined} */
  let followed;

  /** Scrolls the frame, and never the page, until the followed tile is in sight. */
  function reveal() {
    if (!followed) return;
    const tile = followed.getBoundingClientRect();
    const view = frame.getBoundingClientRect();
    if (tile.left < view.left || tile.right > view.left + frame.clientWidth) {
      frame.scrollLeft += tile.left - view.left - (frame.clientWidth - tile.width) / 2;
    }
    if (tile.top < view.top || tile.bottom > view.top + frame.clientHeight) {
      frame.scrollTop += tile.top - view.top - (frame.clientHeight - tile.height) / 2;
    }
  }

  function fit() {
    // The outer size, since scroll bars come and go with the result.
    const margins = 2 * parseFloat(getComputedStyle(board).borderLeftWidth) + 1;
    const fitting = Math.min(
      (frame.offsetWidth - margins) / across.extent,
      (frame.offsetHeight - margins) / down.extent,
    );
    const pixels = Math.max(TILE_PIXELS.least, Math.min(Math.floor(fitting), TILE_PIXELS.most));
    board.style.fontSize = `${pixels}px`;
    reveal();
  }
  new ResizeObserver(fit).observe(frame, { box: "border-box" });

  return {
    frame,
    /**
     * Keeps this tile in sight from now on.
     * @param {HTMLElement | undefined} tile
     */
    follow(tile) {
      followed = tile;
      reveal();
    },
  };
}
