// People who come late, watch, leave and wait, and whose a result is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import {
  ON_PHONE,
  assertFits,
  control,
  createRoom,
  joinRoom,
  move,
  playOut,
  reads,
  resultOf,
  saveRecord,
  serve,
  shown,
  start,
  watch,
  withPlayers,
} from "./support/table.js";

/** Presses a button, and the one of the same name in the dialog that follows. */
async function confirm(page, name) {
  await page.getByRole("button", { name }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

const playAll = (...pages) => Promise.all(pages.map((page) => playOut(page, oldMaidMove)));

describe("the company at a table", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const among = (devices, use) => withPlayers(browser, server, devices, use);

  it("queues a latecomer, seats them at the end, and gives them nobody's result", () =>
    among([{}, ON_PHONE], async (ann, bo) => {
      const link = await createRoom(ann, "oldmaid", "Ann", { ranks: 13 });
      await start(ann);
      await watch(bo, link, "Bo");
      await reads(ann, "Waiting for a seat: Bo");
      await bo.reload();
      await reads(bo, "You are watching, and get a seat when this game ends.");

      await playOut(ann, oldMaidMove);
      await reads(bo, "You have a seat, and play in the next game.");
      const { headline, rows } = await resultOf(bo);
      assert.deepEqual([headline, rows.map(([name]) => name)], ["Game over", ["Ann", "Bot 2"]]);
      assert.doesNotMatch(await bo.locator(".log").textContent(), /You (drew|paired|discarded)|from you/);
      assert.equal(await control(bo, "record").count(), 0);

      await control(ann, "again").click();
      await reads(bo, "Ann is waiting for you.");
      await reads(ann, "Waiting for Bo…");
      await control(bo, "again").dblclick();
      await shown(bo, ".play[data-round='2']:not(.watching) .own > .card");
      assert.equal(await bo.getByText("when a game is over").count(), 0);
    }));

  const TABLES = [
    ["oldmaid", { players: 8 }, ".opponents .plate", 8],
    ["doudizhu", {}, ".plate", 3],
    ["sanguosha", { players: 8 }, ".sgs-seat", 8],
    ["sheep-race", { players: 8, pace: "slow" }, ".lane", 8],
    ["sheep-duel", {}, ".plate", 2],
  ];
  for (const [game, options, seat, seats] of TABLES)
    it(`shows a watcher of ${game} every player, and no hand`, () =>
      among([{}, ON_PHONE], async (ann, bo) => {
        const link = await createRoom(ann, game, "Ann", options);
        await start(ann);
        if (game === "sanguosha") {
          await control(ann, "hint").click();
          await control(ann, "confirm").click();
          await shown(ann, ".sgs-hand .sgs-card");
        }
        await watch(bo, link, "Bo");
        assert.equal(await bo.locator(`.stage ${seat}:visible`).count(), seats);
        assert.equal(await bo.locator(".own > .card, .sgs-hand .sgs-card, .prompt.mine").count(), 0);
        assert.equal(await bo.locator(".sheep-race .sheep-tile:visible").count(), 0);
        assert.doesNotMatch(await bo.locator(".stage").innerText(), /\bYour?\b/);
        await assertFits(bo);
        await control(bo, "menu").click();
        await control(bo, "leave").click();
        await ann.locator(".side .queue").waitFor({ state: "hidden" });
      }));

  const ENDINGS = [
    ["doudizhu", (page) => playOut(page, douDizhuMove)],
    ["sheep-duel", (page) => playOut(page, sheepMove)],
    ["sheep-solo", (page) => confirm(page, "Give up")],
  ];
  for (const [game, finish] of ENDINGS)
    it(`tells a watcher how ${game} ended, and not as their own result`, () =>
      among([{}, {}], async (ann, bo) => {
        const link = await createRoom(ann, game, "Ann");
        await start(ann);
        await watch(bo, link, "Bo");
        await finish(ann);
        await reads(bo, "Game over");
        assert.deepEqual((await resultOf(bo)).rows, (await resultOf(ann)).rows);
        assert.doesNotMatch(await bo.locator(".result-body > p").first().textContent(), /\bYour?\b/);
      }));

  it("says that a room is full, that a player left, and that the host ended the game", () =>
    among([{}, {}, {}], async (ann, bo, cy) => {
      const link = await createRoom(ann, "oldmaid", "Ann");
      await joinRoom(bo, link, "Bo");
      await start(ann, bo);
      await cy.goto(link);
      await reads(cy, "The room is full. You can watch");
      await watch(cy, link, "Cy");
      await reads(cy, "The room is full. You are watching, as number 1 in the queue.");

      await confirm(bo, "Leave");
      await shown(ann, ".log :text('Bo left, and a bot plays on')");
      await reads(cy, "get a seat when this game ends");
      await confirm(ann, "End game");
      await shown(cy, ".seats li:nth-child(2):has-text('You')");
      await cy.reload();
      await reads(cy, "Ann ended the game, with no score.");
    }));

  it("names in the result a player who left the game to a bot", () =>
    among([{}, {}], async (ann, bo) => {
      await joinRoom(bo, await createRoom(ann, "doudizhu", "Ann"), "Bo");
      await start(ann, bo);
      await confirm(bo, "Leave");
      await playOut(ann, douDizhuMove);
      await shown(ann, ".result :text('Bo left, and Bot 2 played on.')");
    }));

  it("keeps a result for a player who leaves, and a record past the next game and the lobby", () =>
    among([{}, {}], async (ann, bo) => {
      await joinRoom(bo, await createRoom(ann, "oldmaid", "Ann", { ranks: 4 }), "Bo");
      await start(ann, bo);
      await playAll(ann, bo);
      const record = readFileSync(await saveRecord(bo), "utf8");
      await control(ann, "options").click();
      await reads(bo, "Ann is changing the options");
      assert.equal(readFileSync(await saveRecord(bo, "record-1"), "utf8"), record);
      await start(ann, bo);
      await bo.getByText("Save an earlier game").click();
      assert.equal(readFileSync(await saveRecord(bo, "record-1"), "utf8"), record);

      await playAll(ann, bo);
      const summary = () => ann.locator(".result-body > p").first().textContent();
      const earlier = [await resultOf(ann), await summary()];
      await confirm(bo, "Leave");
      await shown(ann, ".log :text('Bo left')");
      await ann.reload();
      await shown(ann, ".result");
      assert.deepEqual([await resultOf(ann), await summary()], earlier);
    }));

  it("calls it a draw when each player is left with a joker", () =>
    among([{}], async (ann) => {
      await createRoom(ann, "oldmaid", "Ann", { variant: "joker", ghosts: 2, ranks: 2 });
      await start(ann);
      for (let round = 2; ; round++) {
        await playOut(ann, oldMaidMove);
        const { headline, rows } = await resultOf(ann);
        if (rows.every(([, points]) => points === 0)) {
          await reads(ann, "The ghosts ended with you and Bot 2.");
          return assert.equal(headline, "A draw");
        }
        await control(ann, "again").click();
        await shown(ann, `.play[data-round="${round}"]`);
      }
    }));

  it("names nobody who gave up as the winner of a race", () =>
    among([{}, {}], async (ann, bo) => {
      await joinRoom(bo, await createRoom(ann, "sheep-race", "Ann", { tiles: 18, difficulty: "easy" }), "Bo");
      await start(ann, bo);
      while ((await ann.locator(".lane.mine .lane-count").textContent()) === "0/18")
        await move(ann, sheepMove);
      for (const page of [ann, bo]) await confirm(page, "Give up");
      await shown(ann, ".result");
      assert.deepEqual(await resultOf(ann), {
        headline: "Nobody wins",
        rows: [
          ["Ann", 0, 0],
          ["Bo", 0, 0],
        ],
      });
    }));
});
