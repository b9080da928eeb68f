// The Dou Dizhu coach, on the server and on the static site.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { douDizhuMove } from "./support/players.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  REFUSED,
  assertFits,
  clickCard,
  control,
  createRoom,
  playOut,
  press,
  reads,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const RECORD = "crates/doudizhu/tests/data/game.jsonl";

async function tapIn(page, field, ranks) {
  await control(page, field).tap();
  for (const rank of ranks) await control(page, `key-${rank}`).tap();
}

for (const { where, open } of HOSTS) {
  describe(`the coach, on ${where}`, () => {
    let browser, server;
    before(async () => {
      server = await open();
      browser = await launch();
    });
    after(() => Promise.all([browser?.close(), server?.kill()]));
    const onPhone = (use, expected) => withPlayers(browser, server, [ON_PHONE], use, expected);

    it("takes an endgame's hands by tapping, from one deck", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/endgame"));
        await tapIn(page, "landlord", "3XB4");
        await control(page, "erase").tap();
        await tapIn(page, "first", "4");
        assert.equal(await control(page, "landlord").inputValue(), "3 10 B");
        assert.equal(await control(page, "key-B").getAttribute("aria-disabled"), "true");
        await assertFits(page);
        await press(page, "Solve and play");
        await reads(page, "You can force a win");
      }));

    it("gives a hint with reasons from a position", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/hint"));
        await tapIn(page, "hand", "33K");
        await control(page, "seat").selectOption("2");
        await control(page, "left-0").selectOption("1");
        await press(page, "Get a hint");
        await reads(page, "The landlord has one card and cannot follow it.");
        await assertFits(page);
      }));

    it("follows a game from elsewhere through a wrong move and a reload, and reviews it", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/companion"));
        await tapIn(page, "hand", "3455678XJQKKA222B");
        await control(page, "seat").selectOption("1");
        await control(page, "start").tap();
        await tapIn(page, "cards", "94");
        await control(page, "play").tap();
        await shown(page, ".error");
        await control(page, "erase").tap();
        await control(page, "play").tap();
        await shown(page, ".ranking button");
        await page.reload();
        await page.locator(".ranking button").first().tap();
        await page.locator("h2", { hasText: "Before the landlord" }).waitFor();
        await assertFits(page);
        await control(page, "review").tap();
        await reads(page, "Move 1 of 1");
        await press(page, "Close");
        await control(page, "undo").tap();
        await reads(page, "Your turn");
      }, REFUSED));

    it("opens a record, steps through it, and explains a wrong file", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/review"));
        const file = page.locator("[type=file]");
        await file.setInputFiles({ name: "a.jsonl", mimeType: "text/plain", buffer: Buffer.from("{") });
        await shown(page, ".error");
        await file.setInputFiles(RECORD);
        await shown(page, ".curve");
        await page.locator(".curve g").first().tap();
        await control(page, "later").tap();
        await reads(page, /^Move 2 of/);
        await control(page, "reviewed").selectOption("2");
        await shown(page, "[name=reviewed]:enabled");
        await shown(page, ".curve");
        await assertFits(page);
      }, REFUSED));

    it("reviews a game that is written down, names a wrong line, and survives a reload", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/review"));
        const opening = "手牌：3455678XJQKKA222大王\n座位：地主下家\n地主：对9\n";
        await control(page, "notes").fill(`${opening}我：对4`);
        await control(page, "review").tap();
        await reads(page, /line 4: /i);
        await control(page, "notes").fill(`${opening}我：对2\n我：顺子3到7`);
        await control(page, "review").tap();
        await reads(page, /^Move \d of 2/);
        await page.reload();
        await reads(page, /^Move \d of 2/);
        assert.match(await control(page, "notes").inputValue(), /顺子/);
        await assertFits(page);
      }, REFUSED));

    it("reviews a game at the table, and goes on playing", () =>
      onPhone(async (page) => {
        await createRoom(page, "doudizhu", "Ann", { "seat-1": "easy", "seat-2": "expert" });
        await start(page);
        await playOut(page, douDizhuMove);
        await control(page, "review").tap();
        await reads(page, /mistakes? in \d+ move/);
        assert.match(await page.locator("[name=reviewed] :checked").textContent(), /^Ann/);
        await press(page, "Close");
        await control(page, "again").tap();
        await shown(page, ".play[data-phase=playing]");
      }));

    it("runs puzzles, each with a link, and counts a first try once", () =>
      onPhone(async (page) => {
        await page.goto(server.at("tools/puzzle"));
        await reads(page, "You can force a win");
        const link = page.url();
        const hands = new URL(link).hash.split("/").slice(1);
        assert.equal(paiju(["ddz", "solve", ...hands, "--all"]).winning.length, 1);
        await page.reload();
        await reads(page, "You can force a win");
        assert.equal(page.url(), link);
        await assertFits(page);

        // Only the address's end changes, so the page is not loaded again.
        await page.goto(`${server.at("tools/puzzle")}#easy/32/4`);
        await page.waitForFunction(() => document.querySelectorAll(".own > [data-card]").length === 2);
        for (const again of [false, true]) {
          if (again) await control(page, "restart").tap();
          await clickCard(page.locator('.own > [data-card$="2"]'));
          await control(page, "play").tap();
          await shown(page, ".history > :nth-child(2)");
          await clickCard(page.locator('.own > [data-card$="3"]'));
          await control(page, "play").tap();
          await reads(page, "You win!");
          await reads(page, "Solved at the first try: 1. In a row: 1.");
        }
        await control(page, "next").tap();
        await reads(page, "You can force a win");
        assert.notEqual(page.url(), link);
        await page.locator("summary").tap();
        await reads(page, "In a row: 0.");
      }));
  });
}
