// Seats and connections in `paiju serve`.

import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { folder } from "./support/paiju.js";
import { oldMaidMove } from "./support/players.js";
import { addTls } from "./support/proxy.js";
import {
  REFUSED,
  awaitTurn,
  control,
  createRoom,
  handOf,
  joinRoom,
  move,
  ownView,
  playOut,
  press,
  reads,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const namesIn = (page) => page.locator(".seats .name").allTextContents();
const wayBack = (page, game) => page.getByRole("link", { name: `Back to ${game}` });

describe("the table", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const alone = (device, use, expected) => withPlayers(browser, server, [device], use, expected);

  it("seats two tabs as two players, and gives a seat back to a new tab", () =>
    alone({}, async (ann) => {
      const link = await createRoom(ann, "oldmaid", "Ann");
      const [bo, third] = [await ann.context().newPage(), await ann.context().newPage()];
      await joinRoom(bo, link, "Bo");
      assert.deepEqual(await namesIn(bo), ["Ann", "Bo"]);
      assert.equal(await control(bo, "start").count(), 0);

      await third.goto(link);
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

  it("leads each tab back to its own seat, and a reopened tab to the one that was closed", () =>
    alone({}, async (ann) => {
      const link = await createRoom(ann, "oldmaid", "Ann", { players: 3 });
      const bo = await ann.context().newPage();
      await joinRoom(bo, link, "Bo");
      await ann.locator(".brand").click();
      await wayBack(ann, "Old Maid").click();
      await shown(ann, ".seats li:first-child:has-text('You')");

      await bo.close();
      await reads(ann, "Away");
      const reopened = await ann.context().newPage();
      await reopened.goto(link);
      await reopened.locator(".primary").click();
      await shown(reopened, ".seats li:nth-child(2):has-text('You')");
      assert.deepEqual(await namesIn(reopened), ["Ann", "Bo", "Empty seat"]);
    }));

  it("lists all of a person's rooms, and makes one of a double click", () =>
    alone({}, async (page) => {
      const links = [];
      for (const game of ["oldmaid", "doudizhu", "oldmaid"]) {
        await page.goto("./");
        await control(page, game).evaluate((button) => [button.click(), button.click()]);
        await shown(page, ".lobby");
        links.unshift(page.url());
      }
      await page.goto("./");
      await control(page, "sheep-duel").dblclick();
      await shown(page, ".lobby");
      links.unshift(page.url());
      await page.goto("./");
      await page.getByText("More rooms (1)").click();
      const listed = await page.locator(".way-back").evaluateAll((all) => all.map(({ href }) => href));
      assert.deepEqual(listed, links);
      await wayBack(page, "Old Maid").last().click();
      await shown(page, ".lobby");
    }));

  it("starts one game on a double tap", () =>
    alone({}, async (page) => {
      await createRoom(page, "doudizhu", "Ann");
      await control(page, "start").evaluate((button) => [button.click(), button.click()]);
      await awaitTurn(page);
      assert.equal(await page.getByText("Wait until the game is over").count(), 0);
    }));

  it("tells two people with no name apart, and has one word for a bot", () =>
    withPlayers(browser, server, [{ locale: "zh-CN" }, { locale: "zh-CN" }], async (ann, bo) => {
      await joinRoom(bo, await createRoom(ann, "oldmaid", "", { players: 3, "seat-2": "easy" }), "");
      assert.deepEqual(await namesIn(bo), ["玩家", "玩家 2", "机器人3"]);
      assert.doesNotMatch(await ann.locator("main").textContent(), /电脑/);
    }));

  it("follows the Back and Forward buttons, and never back into a room that was left", () =>
    alone({}, async (page) => {
      await createRoom(page, "oldmaid", "Ann");
      await start(page);
      await awaitTurn(page);
      const earlier = await ownView(page);
      await page.goBack();
      await wayBack(page, "Old Maid").waitFor();
      await page.goForward();
      assert.deepEqual(await ownView(page), earlier);
      await page.locator(".brand").click();
      await shown(page, ".home");
      await page.goBack();
      await move(page, oldMaidMove);

      await control(page, "leave").click();
      await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
      await shown(page, ".home");
      await page.goBack();
      await shown(page, ".home");
      assert.equal(await page.locator(".way-back").count(), 0);
    }));

  it("deals the cards that the host gives, and shows them to no guest", () =>
    withPlayers(browser, server, [{}, {}], async (ann, bo) => {
      const deal = "3333456789XJQKA2B,444555666777888JQ,999XXXJJQQKKKAAA2,22S";
      await joinRoom(bo, await createRoom(ann, "doudizhu", "Ann"), "Bo");
      await ann.getByText("Switches").click();
      await control(ann, "deal").fill(deal.slice(1));
      await control(ann, "use-deal").click();
      await shown(ann, ".toast");
      assert.equal(await control(ann, "deal").inputValue(), deal.slice(1));
      await control(ann, "deal").fill(deal);
      await ann.keyboard.press("Enter");
      await reads(bo, "The host has chosen the cards.");
      assert.equal(await control(bo, "deal").inputValue(), "");
      await start(ann, bo);
      const ranks = (await handOf(bo)).map((card) => card.slice(1)).join("");
      assert.equal(ranks, "QJ888777666555444");
    }));

  it("says why a join fails while the data folder cannot be written", async () => {
    const own = await serve({ flags: ["--data", "unwritable"] });
    const [data, away] = ["unwritable", "away"].map((name) => path.join(folder, name));
    const play = async (ann, bo) => {
      await bo.goto(await createRoom(ann, "sheep-race", "Ann", { players: 3, pace: "normal" }));
      renameSync(data, away);
      await control(bo, "join").click();
      await shown(bo, ".error:has-text('could not save')");
      renameSync(away, data);
      await control(bo, "join").click();
      await start(ann, bo);

      renameSync(data, away);
      await reads(bo, "The server cannot save, so the game is held up.");
      renameSync(away, data);
      await bo.locator(".outage").waitFor({ state: "hidden" });
    };
    await withPlayers(browser, own, [{}, {}], play).finally(() => own.kill());
  });

  it("says that an idle room has closed, to whoever is in it and whoever comes back", async () => {
    const own = await serve({ flags: ["--expire", "8"] });
    const play = async (ann, bo) => {
      await ann.goto("./");
      await control(ann, "oldmaid").click();
      await shown(ann, ".lobby");
      const link = ann.url();
      // Ann keeps busy for as long as Bo takes to join.
      const fidget = () => document.querySelector("[name=pace]").dispatchEvent(new Event("change"));
      const fidgeting = await ann.evaluate(`setInterval(${fidget}, 1000)`);
      await joinRoom(bo, link, "Bo");
      await bo.goto("about:blank");
      await ann.evaluate((timer) => clearInterval(timer), fidgeting);
      await reads(ann, "Nothing has happened in this room for too long, so it has closed");
      await bo.goto("./");
      await reads(bo, "This room has closed.");
      await bo.goto(link);
      await reads(bo, "the room has expired");
      for (const page of [ann, bo]) {
        await page.goto("./");
        await shown(page, ".home");
        assert.equal(await page.locator(".way-back").count(), 0);
      }
    };
    await withPlayers(browser, own, [{}, {}], play, REFUSED).finally(() => own.kill());
  });

  it("plays a whole game behind a proxy that adds TLS", async () => {
    const [proxy, trusting] = [await addTls(server), { ignoreHTTPSErrors: true }];
    const play = async (ann, bo) => {
      await createRoom(ann, "oldmaid", "Ann", { ranks: 5 });
      const link = await ann.getByLabel("Link to this room").inputValue();
      assert.ok(link.startsWith(proxy.url));
      const [socket] = await Promise.all([bo.waitForEvent("websocket"), joinRoom(bo, link, "Bo")]);
      assert.ok(socket.url().startsWith("wss:"));
      await start(ann, bo);
      await Promise.all([ann, bo].map((page) => playOut(page, oldMaidMove, 0)));
      const headlines = await Promise.all([ann, bo].map((page) => page.locator(".result h2").textContent()));
      assert.deepEqual(headlines.sort(), ["You lose", "You win!"]);
    };
    await withPlayers(browser, proxy, [trusting, trusting], play).finally(proxy.kill);
  });
});
