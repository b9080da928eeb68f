// Every game of `paiju serve`, played to its end.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import {
  ON_PHONE,
  assertFits,
  clickCard,
  control,
  createRoom,
  handOf,
  joinRoom,
  move,
  playOut,
  playUntil,
  resultOf,
  saveRecord,
  serve,
  shown,
  start,
  swipe,
  withPlayers,
} from "./support/table.js";

const MARKUP = "<img src=x onerror=f()>";
const BOARD_TILES = ".sheep-table .sheep-tile:not([data-look=absent])";

describe("the table's games", () => {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const alone = (device, use) => withPlayers(browser, server, [device], use);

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

  it("rearranges an Old Maid hand by a finger and by keys", () =>
    alone(ON_PHONE, async (page) => {
      await createRoom(page, "oldmaid", "Ann");
      await start(page);
      await playUntil(page, ".felt:has([name=offer]) .own > :nth-child(3)", oldMaidMove);
      const [a, b, c, ...rest] = await handOf(page);
      const cards = page.locator(".own > .card");
      await move(page, () => swipe(page, cards.nth(0), cards.nth(2)));
      assert.deepEqual(await handOf(page), [b, c, a, ...rest]);

      await cards.first().focus();
      await move(page, async () => {
        for (const key of ["Home", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
      });
      assert.deepEqual(await handOf(page), [c, b, a, ...rest]);

      await playUntil(page, "[name=anywhere]", oldMaidMove);
      const held = await handOf(page);
      await move(page, () => clickCard(cards.first()));
      assert.deepEqual(await handOf(page), [held.at(-1), ...held.slice(0, -1)]);
    }));

  it("plays Dou Dizhu", () =>
    together("doudizhu", { "seat-2": "easy" }, async (ann, guest) => {
      await Promise.all([playOut(ann, douDizhuMove, 1), playOut(guest, douDizhuMove, 0)]);
      const points = (await agreedResult(ann, guest)).map((row) => row[1]);
      assert.equal(points[0] + points[1] + points[2], 0);
      assert.ok(points.every((value) => value !== 0));
      paiju(["replay", await saveRecord(ann)]);
    }));

  it("selects Dou Dizhu cards by a sweep, by typing and by a hint, and counts the rest", () =>
    alone(ON_PHONE, async (page) => {
      await createRoom(page, "doudizhu", "Ann", { "seat-1": "easy", "seat-2": "easy" });
      await start(page);
      await playUntil(page, ".felt:has([name=play]) .own > :nth-child(20)", douDizhuMove);
      await assertFits(page);
      const hand = await handOf(page);
      const cards = page.locator(".own > .card");
      const selected = () =>
        page
          .locator(".own > [aria-pressed=true]")
          .evaluateAll((all) => all.map((card) => card.dataset.card));
      const unseen = await page.locator(".counter td").allTextContents();
      assert.equal(
        unseen.reduce((sum, count) => sum + Number(count), 0),
        34,
      );

      await swipe(page, cards.nth(2), cards.nth(6));
      await shown(page, ".own > [aria-pressed=true]");
      assert.deepEqual(await selected(), hand.slice(2, 7));
      await control(page, "clear").click();
      assert.deepEqual(await selected(), []);
      assert.ok(await control(page, "play").isDisabled());

      const rank = hand.at(-1).slice(1);
      await page.keyboard.press(rank.at(-1));
      assert.deepEqual(await selected(), [hand.find((card) => card.slice(1) === rank)]);

      await page.keyboard.press("h");
      await shown(page, "[name=play].suggested");
      const hinted = await selected();
      await move(page, () => page.keyboard.press("Enter"));
      assert.deepEqual(
        await handOf(page),
        hand.filter((card) => !hinted.includes(card)),
      );
    }));

  it("plays Sheep a Sheep alone, with a hint and a prop, by keys and by taps", () =>
    alone(ON_PHONE, async (page) => {
      await createRoom(page, "sheep-solo", "Ann", { tiles: 18, difficulty: "easy" });
      await start(page);
      await assertFits(page);
      const tray = page.locator(".sheep-tray .sheep-tile");
      await page.keyboard.press("h");
      const hinted = await page.locator("[aria-current]:focus").getAttribute("data-id");
      await move(page, () => page.keyboard.press("Enter"));
      assert.equal(await tray.getAttribute("data-id"), hinted);
      await move(page, () => control(page, "undo").tap());
      assert.equal(await tray.count(), 0);
      assert.equal(await control(page, "undo").getAttribute("aria-label"), "Undo: 0 left");

      await playOut(page, sheepMove, 3);
      const isCleared = (await page.locator(BOARD_TILES).count()) === 0;
      assert.equal((await resultOf(page)).headline, isCleared ? "You win!" : "You lose");
      paiju(["sheep", "verify", await saveRecord(page)], isCleared ? 0 : 1);
    }));

  it("gives a game up, and ends the next one for the lobby", () =>
    alone({}, async (page) => {
      const confirm = (name) => page.getByRole("dialog").getByRole("button", { name }).click();
      await createRoom(page, "sheep-solo", "Ann", { tiles: 18, props: false });
      await start(page);
      assert.equal(await control(page, "hint").count(), 0);
      await control(page, "give-up").click();
      await confirm("Give up");
      await shown(page, ".result");
      assert.deepEqual(await resultOf(page), { headline: "You lose", rows: [["Ann", 0, 0]] });
      await page.keyboard.press("n");
      await page.getByRole("button", { name: "End game" }).click();
      await confirm("End game");
      await shown(page, ".lobby");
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
