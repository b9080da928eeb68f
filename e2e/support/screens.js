// The smallest screens, and whether a game can be played on them without scrolling.

import assert from "node:assert/strict";

export const SMALL_SCREENS = [
  [320, 568],
  [568, 320],
  [667, 320],
  [720, 340],
  [667, 375],
].map(([width, height]) => ({ width, height }));

/** Resizes the page, and waits until hands and boards have followed. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  for (let frames = 0; frames < 3; frames++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** What keeps the player from seeing the whole table: parts that scroll, are cut off, or lie on others. */
function faultsOfTable(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const name = (part) => `${part.className} ${part.getAttribute("name") ?? ""}`.trim();
    const scrolled = all("html, main, .stage, .sheep-frame").filter(
      (area) => area.scrollWidth > area.clientWidth + 1 || area.scrollHeight > area.clientHeight + 1,
    );
    const parts = all(`.stage :is(.fan, .plate, .prompt, .actions > button, .own-seat > button, .prop, .lane,
      .counter, .laid-play, .holding, .pile, .sheep-board, .sheep-tray, .sgs-others, .sgs-own, .sgs-hand):not(.result *)`);
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const isCut = ({ left, right, bottom }) => left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    return [
      ...scrolled.map((area) => `${name(area) || area.tagName} scrolls`),
      ...parts.filter((_, n) => isCut(boxes[n])).map((part) => `${name(part)} is cut off`),
      ...parts.flatMap((part, n) =>
        parts.slice(0, n).flatMap((other, m) => (meet(boxes[n], boxes[m]) ? `${name(part)} is on ${name(other)}` : [])),
      ),
    ];
  });
}

export async function assertTableFits(page) {
  const { width, height } = page.viewportSize();
  assert.deepEqual(await faultsOfTable(page), [], `at ${width}×${height}`);
}

export async function assertFitsEverywhere(page) {
  for (const size of SMALL_SCREENS) {
    await resize(page, size);
    await assertTableFits(page);
  }
}
