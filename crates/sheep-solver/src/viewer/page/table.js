// Draws a game: the board, the holding stacks and the tray. It takes plain data and knows no rule,
// no step and no control. It needs table.css and the symbols of pictures.svg in the document.

/** @import { Lang, Layout, Scene } from "./data.js" */
import { createBoard } from "./board.js";
import { animate, box, label, picture } from "./dom.js";
import { WORDS } from "./words.js";

const LOOK_NAMES = ["absent", "covered", "open"];

/**
 * @typedef {object} Drawing
 * @property {Lang} lang
 * @property {number} [marked] the tile to point at, on the board or on a stack
 * @property {number} [moved] the tile that was just clicked, which glides to the tray
 */

/**
 * Fills `root` with a table. `onPick` hears of clicks on open tiles and on the tops of stacks.
 * @param {HTMLElement} root
 * @param {Layout} layout
 * @param {(tile: number) => void} onPick
 */
export function createTable(root, layout, onPick) {
  const tiles = layout.tiles.map((_, tile) => blank(tile));
  const board = createBoard(layout, tiles);
  const stacks = box("sheep-stacks");
  const shelf = box("sheep-shelf", stacks);
  const tray = box("sheep-tray");
  const meter = box("sheep-meter");
  const changing = new Set(layout.colourChanging);
  for (const tile of changing) tiles[tile].classList.add("sheep-changing");
  root.classList.add("sheep-table");
  root.style.setProperty("--slots", String(layout.traySize));
  root.replaceChildren(board.frame, shelf, meter, tray);
  root.addEventListener("click", ({ target }) => {
    const tile = target instanceof Element && target.closest(".sheep-tile[data-look=open]");
    if (tile instanceof HTMLElement) onPick(Number(tile.dataset.tile));
  });

  /** @param {number} tile */
  function blank(tile) {
    const element = box("sheep-tile");
    Object.assign(element.dataset, { tile, id: layout.tiles[tile].id });
    return element;
  }

  /**
   * Gives a tile its face. Most tiles stay as they are from step to step, and are left alone.
   * @param {HTMLElement} element
   * @param {number} kind
   * @param {string} look
   * @param {Lang} lang
   * @param {string} [special] what is special about it, in words
   */
  function paint(element, kind, look, lang, special) {
    const face = layout.kinds[kind];
    const symbol = String(face?.picture ?? "back");
    const words = WORDS[lang];
    const name = (face?.name[lang] ?? words.faceDown) + (special ? words.comma + special : "");
    if (element.dataset.picture !== symbol) {
      element.dataset.picture = symbol;
      element.replaceChildren(picture(symbol));
    }
    if (element.dataset.look !== look) {
      element.dataset.look = look;
      element.setAttribute("aria-hidden", String(look === "covered"));
    }
    if (element.getAttribute("aria-label") !== name) label(element, "img", name);
    return element;
  }

  /** @type {(scene: Scene, lang: Lang) => void} */
  function drawBoard(scene, lang) {
    const [charges, words] = [new Map(scene.charges), WORDS[lang]];
    tiles.forEach((element, tile) => {
      const charge = charges.get(tile);
      if (charge) element.dataset.charge = String(charge);
      else delete element.dataset.charge;
      const special = charge ? words.charge(charge) : changing.has(tile) ? words.changesColour : "";
      paint(element, scene.kinds[tile], LOOK_NAMES[scene.looks[tile]], lang, special);
    });
  }

  /** @type {(filled: number | undefined, lang: Lang) => void} */
  function drawMeter(filled, lang) {
    const target = layout.meterTarget ?? 0;
    meter.hidden = filled === undefined;
    if (filled === undefined) return;
    const bar = box("sheep-meter-bar");
    bar.style.setProperty("--filled", `${(100 * filled) / target}%`);
    meter.replaceChildren(picture("saucer"), bar, `${filled}/${target}`);
    label(meter, "img", WORDS[lang].meter(filled, target));
  }

  /**
   * @param {Scene} scene
   * @param {Lang} lang
   */
  function drawStacks(scene, lang) {
    const drawStack = (/** @type {number[]} */ held, /** @type {number} */ index) => {
      const stack = box("sheep-stack");
      label(stack, "group", WORDS[lang].stack(index + 1));
      // The top tile, and the edge of the one beneath it.
      for (const tile of held.slice(-2)) {
        const look = tile === held.at(-1) ? "open" : "covered";
        stack.append(paint(blank(tile), scene.kinds[tile], look, lang));
      }
      if (held.length > 1) stack.append(box("sheep-count", String(held.length)));
      return stack;
    };
    stacks.replaceChildren(...scene.stacks.map(drawStack));
  }

  /**
   * Shows a clicked tile on its way to the tray, or the tray lighting up if the tile has vanished.
   * @param {number} tile
   * @param {DOMRect} from
   */
  function glide(tile, from) {
    const element = tray.querySelector(`[data-tile="${tile}"]`);
    if (!element) return animate(tray, [{ backgroundColor: "#ffe36e" }, {}], 450);
    const to = element.getBoundingClientRect();
    animate(element, [{ translate: `${from.x - to.x}px ${from.y - to.y}px` }, {}], 200);
  }

  /** @param {number | undefined} tile */
  function openTile(tile) {
    return root.querySelector(`[data-tile="${tile}"][data-look=open]`);
  }

  return {
    /** The row of the holding stacks. Its owner may add to it, or hide it. */
    shelf,

    /**
     * @param {Scene} scene
     * @param {Drawing} drawing
     */
    draw(scene, { lang, marked, moved }) {
      const from = openTile(moved)?.getBoundingClientRect();
      drawBoard(scene, lang);
      drawMeter(scene.meter, lang);
      drawStacks(scene, lang);
      tray.replaceChildren(
        ...scene.tray.map((tile) => paint(blank(tile), scene.kinds[tile], "taken", lang)),
      );
      tray.classList.toggle("sheep-full", scene.tray.length === layout.traySize);
      label(board.frame, "group", WORDS[lang].board);
      label(tray, "group", WORDS[lang].tray);

      root.querySelector("[aria-current]")?.removeAttribute("aria-current");
      openTile(marked)?.setAttribute("aria-current", "step");
      board.follow(marked !== undefined && scene.looks[marked] ? tiles[marked] : undefined);
      if (moved !== undefined && from) glide(moved, from);
    },
  };
}
