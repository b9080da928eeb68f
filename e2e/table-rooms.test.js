// Seats and connections in `paiju serve`.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { oldMaidMove } from "./support/players.js";
import {
  REFUSED,
  awaitTurn,
  control,
  createRoom,
  joinRoom,
  move,
  ownView,
  press,
  reads,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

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
});
