// Every game against bots, on the server and on the static site.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { BOARD_TILES, douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  REFUSED,
  assertFits,
  awaitTurn,
  clickCard,
  control,
  createRoom,
  handOf,
  move,
  ownView,
  playOut,
  playUntil,
  reads,
  resultOf,
  saveRecord,
  selectedOf,
  shown,
  start,
  swipe,
  withPlayers,
} from "./support/table.js";

for (const { where, open } of HOSTS) {
  describe(`one player, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));
    const alone = (device, use, expected) => withPlayers(browser, server, [device], use, expected);

    for (const [game, options, act] of [
      ["oldmaid", { players: 3, ranks: 7, "seat-1": "hard" }, oldMaidMove],
      ["doudizhu", { "seat-1": "hard" }, douDizhuMove],
      ["sheep-duel", { tiles: 18, kinds: 3 }, sheepMove],
    ]) {
      it(`plays ${game} to its end, through a reload, and saves a record that replays`, () =>
        alone(ON_PHONE, async (page) => {
          await createRoom(page, game, "Ann", options);
          await start(page);
          await playOut(page, act, 1);
          assert.equal((await resultOf(page)).rows[0][0], "Ann");
          paiju(["replay", await saveRecord(page)]);
        }));
    }

    it("races a bot, which plays on while the person does nothing", () =>
      alone({}, async (page) => {
        await createRoom(page, "sheep-race", "Ann", { tiles: 18, difficulty: "easy" });
        await start(page);
        await page.locator(".log li", { hasText: "Bot 2" }).first().waitFor({ state: "attached" });
        await playOut(page, sheepMove);
        assert.deepEqual((await resultOf(page)).rows.map(([name]) => name), ["Ann", "Bot 2"]);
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

    it("selects Dou Dizhu cards by a sweep, by typing and by a hint, and counts the rest", () =>
      alone(ON_PHONE, async (page) => {
        await createRoom(page, "doudizhu", "Ann", { "seat-1": "easy", "seat-2": "easy" });
        await start(page);
        await playUntil(page, ".felt:has([name=play]) .own > :nth-child(20)", douDizhuMove);
        await assertFits(page);
        const hand = await handOf(page);
        const cards = page.locator(".own > .card");
        const selected = () => selectedOf(page);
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

    it("fits eight players on a phone, opens in Chinese, and switches language in mid-game", () =>
      alone({ ...ON_PHONE, locale: "zh-CN" }, async (page) => {
        await createRoom(page, "oldmaid", "名".repeat(24), { players: 8, "seat-1": "easy" });
        await assertFits(page);
        await start(page);
        await awaitTurn(page);
        await assertFits(page);
        assert.equal(await page.locator(".opponents .name").first().textContent(), "机器人2");
        const earlier = await ownView(page);
        await control(page, "language").tap();
        assert.equal(await page.locator(".opponents .name").first().textContent(), "Bot 2");
        assert.deepEqual(await ownView(page), earlier);
        await assertFits(page);
        await page.goto(server.at(""));
        await reads(page, "Pull up a chair");
      }));

    it("says so when a room or a page does not exist", () =>
      alone(
        {},
        async (page) => {
          await page.goto(server.at("r/aaaaaaaaaaaa"));
          assert.match(await page.locator(".notice [role=alert]").textContent(), /no such room|not saved/);
          await page.goto(server.at("nowhere"));
          await reads(page, "There is no such page.");
        },
        REFUSED,
      ));
  });
}
