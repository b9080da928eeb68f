// Simple ways to make one move in each game, by what the page shows.

import { clickCard, control } from "./table.js";

/** Three hands that the endgame solver does not decide in millions of nodes. */
export const FULL_DEAL = ["46678999XJJJQQQKAA2S", "34567788XXXJKA222", "333445556789QKKAB"];
export const BOARD_TILES = ".sheep-table .sheep-tile:not([data-look=absent])";

export async function oldMaidMove(page) {
  if (await control(page, "offer").isVisible()) await control(page, "offer").click();
  else if (await control(page, "anywhere").isVisible()) await control(page, "anywhere").click();
  else await clickCard(page.locator(".offered > .card").first());
}

/** Bids high, calls, shows and doubles, leads the lowest card, and otherwise passes. */
export async function douDizhuMove(page) {
  const raise = page.locator("[name=bid-3], [name=call], [name=show], [name=double-2]");
  if (await raise.isVisible()) return raise.click();
  if (await control(page, "pass").isEnabled()) return control(page, "pass").click();
  await clickCard(page.locator(".own > .card").last());
  await control(page, "play").click();
}

/** Takes the open tile that is likeliest to make a triple, and revives if the tray is full. */
export async function sheepMove(page) {
  const chosen = await page.evaluate(() => {
    if (document.querySelector(".sheep-table .sheep-full")) return null;
    const tiles = (selector) =>
      [...document.querySelectorAll(`.sheep-table ${selector}`)].map((tile) => tile.dataset);
    const [open, held] = [tiles("[data-look=open]"), tiles("[data-look=taken]")];
    const alike = (tile, others) => others.filter(({ picture }) => picture === tile.picture).length;
    const worth = (tile) =>
      10 * Math.min(3, alike(tile, held) + alike(tile, open)) + alike(tile, held);
    return open.sort((a, b) => worth(b) - worth(a))[0].tile;
  });
  if (chosen === null) await control(page, "revive").click();
  else await page.locator(`[data-tile="${chosen}"][data-look=open]`).click();
}
