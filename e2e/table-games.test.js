// Every game of `paiju serve`, played to its end by two people.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { BOARD_TILES, douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import {
  ON_PHONE,
  assertFits,
  control,
  createRoom,
  joinRoom,
  move,
  playOut,
  resultOf,
  saveRecord,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const MARKUP = "<img src=x onerror=f()>";

describe("the table's games, with friends", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));

  /** Starts a game between Ann at a desk and a guest on a phone. */
  const together = (game, options, use) =>
    withPlayers(browser, server, [{}, ON_PHONE], async (ann, guest) => {
      await joinRoom(guest, await createRoom(ann, game, "Ann", options), MARKUP);
      await start(ann, guest);
      await Promise.all([ann, guest].map(assertFits));
      await use(ann, guest);
    });

  /** Checks that both players see one result, with the guest's name as text, and gives its rows. */
  async function agreedResult(ann, guest) {
    const [first, second] = [await resultOf(ann), await resultOf(guest)];
    assert.deepEqual(first.rows, second.rows);
    assert.deepEqual(
      first.rows.slice(0, 2).map(([name]) => name),
      ["Ann", MARKUP],
    );
    [first, second].forEach(({ headline, rows }, seat) =>
      assert.equal(headline === "You win!", rows[seat][1] > 0),
    );
    for (const page of [ann, guest]) assert.equal(await page.locator("main img").count(), 0);
    return first.rows;
  }

  it("plays Old Maid, shows the bot's beliefs, and keeps the score for the next game", () =>
    together("oldmaid", { players: 3, ranks: 7 }, async (ann, guest) => {
      await Promise.all([playOut(ann, oldMaidMove, 0), playOut(guest, oldMaidMove, 1)]);
      const rows = await agreedResult(ann, guest);
      assert.deepEqual(rows.map(([, points]) => points).sort(), [0, 1, 1]);
      assert.equal(await ann.locator(".stage [data-card='♥Q']").count(), 1);
      paiju(["replay", await saveRecord(guest)]);

      const draws = (await ann.locator(".log li").allTextContents()).filter((line) =>
        line.startsWith("Bot 3 drew"),
      );
      await control(ann, "beliefs").click();
      await shown(ann, "dialog");
      assert.equal(await ann.locator("dialog .taken").count(), draws.length);
      await ann.keyboard.press("Escape");

      await control(ann, "again").click();
      await ann.getByText("Waiting for <img src=x").waitFor();
      await control(guest, "again").click();
      await shown(ann, ".play[data-round='2']");
      const scores = await ann.locator(".side td:last-child").allTextContents();
      assert.deepEqual(
        scores.map(Number),
        rows.map(([, , score]) => score),
      );
    }));

  it("plays Dou Dizhu", () =>
    together("doudizhu", { "seat-2": "easy" }, async (ann, guest) => {
      await Promise.all([playOut(ann, douDizhuMove, 1), playOut(guest, douDizhuMove, 0)]);
      const points = (await agreedResult(ann, guest)).map((row) => row[1]);
      assert.equal(points[0] + points[1] + points[2], 0);
      assert.ok(points.every((value) => value !== 0));
      paiju(["replay", await saveRecord(ann)]);
    }));

  it("plays a sheep race, with the other's progress live", () =>
    together("sheep-race", { tiles: 18, difficulty: "easy" }, async (ann, guest) => {
      await move(guest, sheepMove);
      await ann.locator(".lane:not(.mine)").getByText("tray 1/7").waitFor();
      await guest.reload();
      await guest.locator(".lane.mine").getByText("tray 1/7").waitFor();
      // One after the other, or the game could end between a look at the board and the tap.
      while (await ann.locator(".prompt.mine").isVisible()) await move(ann, sheepMove);
      if (!(await ann.locator(".result").isVisible())) await playOut(guest, sheepMove);
      await Promise.all([ann, guest].map((page) => shown(page, ".result")));
      const rows = await agreedResult(ann, guest);
      if ((await ann.locator(BOARD_TILES).count()) === 0)
        assert.deepEqual(
          rows.map(([, points]) => points),
          [1, 0],
        );
    }));

  it("plays a sheep duel on one board", () =>
    together("sheep-duel", { tiles: 18, kinds: 3 }, async (ann, guest) => {
      const moves = await Promise.all([playOut(ann, sheepMove, 1), playOut(guest, sheepMove, 2)]);
      // Two of each of three kinds cannot fill a tray, so the board is cleared.
      assert.deepEqual(moves, [9, 9]);
      await agreedResult(ann, guest);
      const pictures = (page, selector) =>
        page
          .locator(`${selector} .sheep-tray use`)
          .evaluateAll((all) => all.map((use) => use.href.baseVal));
      assert.deepEqual(await pictures(ann, ".duel-rival"), await pictures(guest, ".sheep-table"));
      paiju(["replay", await saveRecord(ann)]);
    }));
});
