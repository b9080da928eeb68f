// Making levels and viewer pages, and reading what a page shows.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { folder, paiju } from "./paiju.js";

let pages = 0;

export function generate(flags) {
  return paiju(["sheep", "generate", "--seed", "1", ...flags.split(" ")]);
}

/** A level from tiles given as [id, kind, x, y, layer]. */
export function levelOf(tiles) {
  const levelData = {};
  for (const [id, type, rolNum, rowNum = 0, layer = 1] of tiles) {
    (levelData[layer] ??= []).push({ id, type, rolNum, rowNum });
  }
  return { levelData };
}

/** Three open tiles of each kind, nine to a row, with a solution. Their ids are like "40b". */
export function triples(kinds) {
  const tiles = kinds.flatMap((kind) => [..."abc"].map((letter) => [`${kind}${letter}`, kind]));
  const level = levelOf(tiles.map((tile, n) => [...tile, 8 * (n % 9), 8 * Math.floor(n / 9)]));
  return { ...level, operations: tiles.map(([id]) => id) };
}

/** Runs `sheep view`, and gives its report and the page's `url`. */
export function view(level, { flags = [], status = 0, name = "level.json" } = {}) {
  writeFileSync(path.join(folder, name), JSON.stringify(level));
  const out = path.join(folder, `${++pages}.html`);
  const report = paiju(["sheep", "view", name, "--out", out, ...flags], status);
  return { ...report, url: pathToFileURL(out).href };
}

/** What is on the screen. Tiles are given by their ids. */
export function read(page) {
  return page.evaluate(() => {
    const all = (selector, root = document) =>
      [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const ids = (selector, root) => all(selector, root).map((tile) => tile.dataset.id);
    const text = (selector) => all(selector)[0]?.textContent;
    const isDim = (tile) => Number(getComputedStyle(tile.firstChild).opacity) < 0.6;
    const board = all(".sheep-board .sheep-tile");
    return {
      board: board.map((tile) => tile.dataset.id),
      dimmed: board.filter(isDim).map((tile) => tile.dataset.id),
      pictures: board.map((tile) => tile.querySelector("use").getAttribute("href")),
      marked: ids("[aria-current]"),
      tray: ids(".sheep-tray .sheep-tile"),
      stacks: all(".sheep-stack").map((stack) => ids(".sheep-tile", stack)),
      ...Object.fromEntries(
        ["title", "verdict", "headline", "detail", "banner", "counter"].map((name) => [
          name,
          text(`.${name}`),
        ]),
      ),
    };
  });
}

/** Moves the slider, and reads the screen. */
export async function readAt(page, made) {
  await page.getByRole("slider").fill(String(made));
  return read(page);
}
