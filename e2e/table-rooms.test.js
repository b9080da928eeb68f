// Seats and connections in `paiju serve`, its two languages, and its tools.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { oldMaidMove } from "./support/players.js";
import { generate } from "./support/sheep.js";
import {
  ON_PHONE,
  assertFits,
  awaitTurn,
  clickCard,
  control,
  createRoom,
  joinRoom,
  move,
  ownView,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

/** What Chromium itself writes to the console when a request is refused or a server is gone. */
const REFUSED = /^Failed to load resource|^WebSocket connection to/;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const reads = (page, text) => page.getByText(text).first().waitFor();

describe("the table", () => {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const alone = (device, use, expected) => withPlayers(browser, server, [device], use, expected);

  it("seats two tabs as two players, and gives a seat back to a new tab", () =>
    alone({}, async (ann) => {
      const link = await createRoom(ann, "oldmaid", "Ann");
      const [bo, third] = [await ann.context().newPage(), await ann.context().newPage()];
      await joinRoom(bo, link, "Bo");
      assert.deepEqual(await bo.locator(".seats .name").allTextContents(), ["Ann", "Bo"]);
      assert.equal(await control(bo, "start").count(), 0);

      await third.goto(link);
      await press(third, "Take a seat");
      await shown(third, ".error");
      await press(third, "Continue as Bo");
      await shown(third, ".lobby");
      await press(bo, "Play here");
      await shown(bo, ".lobby");

      await press(ann, "Remove Bo");
      await press(ann, "Remove");
      await shown(bo, ".error");
      await reads(ann, "Empty seat");
    }));

  it("returns to its seat by itself when a killed server comes back", async () => {
    const flags = ["--data", "rooms"];
    let own = await serve({ flags });
    const play = async (page) => {
      await createRoom(page, "oldmaid", "Ann", { players: 3 });
      await start(page);
      await awaitTurn(page);
      const earlier = await ownView(page);
      await own.kill();
      await shown(page, ".outage");
      own = await serve({ port: own.port, flags });
      await page.locator(".outage").waitFor({ state: "hidden" });
      assert.deepEqual(await ownView(page), earlier);
      await move(page, oldMaidMove);
    };
    await withPlayers(browser, own, [{}], play, REFUSED).finally(() => own.kill());
  });

  it("fits eight players on a phone, opens in Chinese, and switches language in mid-game", () =>
    alone({ ...ON_PHONE, locale: "zh-CN" }, async (page) => {
      await createRoom(page, "oldmaid", "名".repeat(24), { players: 8, "seat-1": "easy" });
      await assertFits(page);
      await start(page);
      await awaitTurn(page);
      await assertFits(page);
      assert.equal(await page.locator(".opponents .name").first().textContent(), "电脑2");
      const earlier = await ownView(page);
      await control(page, "language").tap();
      assert.equal(await page.locator(".opponents .name").first().textContent(), "Bot 2");
      assert.deepEqual(await ownView(page), earlier);
      await assertFits(page);
      await page.goto("/");
      await reads(page, "Pull up a chair");
    }));

  it("says so when a room or a page does not exist", () =>
    alone(
      {},
      async (page) => {
        await page.goto("/r/aaaaaaaaaaaa");
        assert.match(await page.locator(".notice [role=alert]").textContent(), /room/);
        await page.goto("/nowhere");
        await reads(page, "There is no such page.");
      },
      REFUSED,
    ));

  it("lists, pages and filters the splits of a hand, and explains a wrong one", () =>
    alone(
      ON_PHONE,
      async (page) => {
        await page.goto("/tools/split");
        await control(page, "hand").fill("3 3 3 4 5 6 7 8 9 10");
        await press(page, "Split");
        await reads(page, "44 splits; the shortest takes 2 plays");
        await assertFits(page);
        await press(page, "Next");
        await reads(page, "21–40");
        await press(page, "Previous");
        await reads(page, "1–20");
        await page.getByRole("button", { name: "straight 4 5 6 7 8 9 10" }).first().click();
        // What is left is 333: as a trio, a pair and a single, or three singles.
        await reads(page, "3 splits");
        assert.equal(await page.locator(".splits > li").count(), 3);

        await control(page, "hand").fill("33333");
        await press(page, "Split");
        await shown(page, ".error");
        assert.equal(await page.locator(".splits").isVisible(), false);
      },
      REFUSED,
    ));

  it("plays an endgame against the solver, and takes a mistake back", () =>
    alone({}, async (page) => {
      await page.goto("/tools/endgame");
      await control(page, "landlord").fill("3 2");
      await control(page, "first").fill("4");
      await press(page, "Solve and play");
      const play = async (card) => {
        await reads(page, "You can force a win");
        await clickCard(page.locator(`.own > [data-card$="${card}"]`));
        await control(page, "play").click();
      };
      await play("3");
      await reads(page, "The solver wins");
      await control(page, "undo").click();
      await play("2");
      await shown(page, ".history > :nth-child(2)");
      await play("3");
      await reads(page, "You win!");
    }));

  it("solves a level file and steps through it, and explains a wrong file", () =>
    alone(
      {},
      async (page) => {
        const choose = (text) =>
          page
            .locator("[type=file]")
            .setInputFiles({
              name: "<b>.json",
              mimeType: "application/json",
              buffer: Buffer.from(text),
            });
        await page.goto("/tools/level");
        await choose(JSON.stringify(generate("--tiles 18 --kinds 3")));
        await reads(page, "Solved: 18 tiles in 18 steps.");
        const viewer = page.frameLocator("iframe");
        await viewer.getByRole("button", { name: "Next step" }).click();
        assert.equal(await viewer.locator(".sheep-tray .sheep-tile").count(), 1);
        await viewer.getByRole("button", { name: "Last step" }).click();
        await viewer.getByText("Cleared!").first().waitFor();

        await choose("{");
        await shown(page, ".error");
        await press(page, "A sample level");
        await reads(page, /^Solved: \d+ tiles/);
      },
      REFUSED,
    ));
});
