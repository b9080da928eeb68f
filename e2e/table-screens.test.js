// Every game at its most players, on the smallest phones, upright and on their sides.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import { SMALL_SCREENS, assertFitsEverywhere, resize } from "./support/screens.js";
import {
  ON_PHONE,
  awaitTurn,
  control,
  createDealt,
  createRoom,
  joinRoom,
  move,
  playOut,
  playUntil,
  serve,
  shown,
  start,
  watch,
  withPlayers,
} from "./support/table.js";

const LONG_NAME = "Wilhelmina Featherstone";
/** The landlord in seat 1 leads a long straight, which seat 2 can beat. */
const STRAIGHTS = ["33445566778899XXJ", "3456789XJQQQKKKAA", "3456789XJJQKAA222", "2SB"];
/** Nine of the smallest tiles, and a margin. */
const TALLEST_RACE_BOARD = 9 * 24 + 10;

describe("small screens", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const onPhone = (use, device) => withPlayers(browser, server, [{ ...ON_PHONE, ...device }], use);

  it("fit Dou Dizhu with wilds and doubling, through long plays", () =>
    onPhone(async (page) => {
      await createDealt(page, { deal: STRAIGHTS, landlord: 1, wild: "2", doubling: true });
      await start(page);
      for (let turns = 0; turns < 2; turns++) {
        await awaitTurn(page);
        await assertFitsEverywhere(page);
        await move(page, douDizhuMove);
      }
    }));

  it("fit a landlord's twenty cards", () =>
    onPhone(async (page) => {
      await createDealt(page, { landlord: 0, show: true });
      await start(page);
      await playUntil(page, "[name=play]", douDizhuMove);
      await assertFitsEverywhere(page);
    }, { locale: "zh-CN" }));

  it("fit Dou Dizhu for a watcher", () =>
    withPlayers(browser, server, [{}, ON_PHONE], async (ann, bo) => {
      const link = await createDealt(ann, { landlord: 0 });
      await start(ann);
      await watch(bo, link, "Bo");
      await assertFitsEverywhere(bo);
      await playOut(ann, douDizhuMove);
      await bo.getByRole("button", { name: "Details" }).tap();
      for (const size of SMALL_SCREENS) {
        await resize(bo, size);
        const { y, height } = await bo.locator(".result").boundingBox();
        for (const cards of await bo.locator(".holding .card-row, .rival-head .card-row").all())
          assert.ok(y + height <= (await cards.boundingBox()).y, `at ${size.width}×${size.height}`);
      }
    }));

  it("keep Play again in sight under the scores of eight", () =>
    onPhone(async (page) => {
      await createRoom(page, "oldmaid", LONG_NAME, { players: 8, ranks: 5 });
      await start(page);
      await playOut(page, oldMaidMove);
      for (const size of SMALL_SCREENS) {
        await resize(page, size);
        const { y, height } = await control(page, "again").boundingBox();
        assert.ok(y + height <= size.height - 8, `at ${size.width}×${size.height}`);
      }
    }));

  it("keep the counter clear of a hint and of the stand-in's banner", () =>
    withPlayers(browser, server, [ON_PHONE, {}], async (ann, bo) => {
      const assertClear = async (banner) => {
        for (const size of SMALL_SCREENS) {
          await resize(ann, size);
          await banner.show?.();
          const [above, counter] = await Promise.all([banner.part, ".counter"].map((part) => ann.locator(part).boundingBox()));
          assert.ok(above.y + above.height <= counter.y, `${banner.part} at ${size.width}×${size.height}`);
        }
      };
      await joinRoom(bo, await createDealt(ann, { deal: STRAIGHTS, landlord: 0 }), "Bo");
      await start(ann, bo);
      await assertClear({ part: ".toast", show: () => control(ann, "advice").tap() });
      // The room shows it only after a wait.
      await ann.locator(".stand-in").evaluate((banner) => (banner.hidden = false));
      await assertClear({ part: ".stand-in" });
    }));

  for (const players of [2, 8]) {
    it(`fit Old Maid for ${players}`, () =>
      onPhone(async (page) => {
        await createRoom(page, "oldmaid", LONG_NAME, { players });
        await start(page);
        for (const part of [".offered.live", "[name=offer]"]) {
          await playUntil(page, part, oldMaidMove);
          await assertFitsEverywhere(page);
        }
      }));
  }

  for (const [game, options] of [
    ["sheep-race", { players: 8, tiles: 300, special: "energy", pace: "slow" }],
    ["sheep-race", { players: 4, pace: "slow" }],
    ["sheep-duel", { tiles: 300 }],
  ]) {
    it(`fit ${game} with ${JSON.stringify(options)}`, () =>
      onPhone(async (page) => {
        await createRoom(page, game, LONG_NAME, options);
        await start(page);
        if (game === "sheep-race") {
          await playUntil(page, "[name=move-out]:enabled", sheepMove);
          await move(page, () => control(page, "move-out").tap());
        }
        await shown(page, ".prompt.mine");
        await assertFitsEverywhere(page);
        await resize(page, SMALL_SCREENS[0]);
        const { height } = await page.locator(".sheep-frame").boundingBox();
        assert.ok(game === "sheep-duel" || height >= TALLEST_RACE_BOARD, `the board has ${height} pixels`);
      }));
  }
});
