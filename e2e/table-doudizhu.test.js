// The variants of Dou Dizhu at the table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { PHONE, launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { douDizhuMove } from "./support/players.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  assertFits,
  awaitTurn,
  control,
  createDealt,
  createRoom,
  handOf,
  joinRoom,
  move,
  playOut,
  reads,
  resultOf,
  saveRecord,
  selectedOf,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const SMALL_PHONE = { ...ON_PHONE, viewport: PHONE };
const DEAL = ["3333456789XJQKA2B", "444555666777888JQ", "999XXXJJQQKKKAAA2", "22S"];

const selected = async (page) => (await selectedOf(page)).join(" ");

async function choosePreset(page, name) {
  await control(page, `preset-${name}`).click();
  await shown(page, `[name=preset-${name}][aria-pressed=true]`);
}

for (const { where, open } of HOSTS) {
  describe(`the presets of Dou Dizhu, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));

    for (const [preset, option, value, sign] of [
      ["online", "show", true, /showing ×5/],
      ["wild", "wild", "random", /Then doubled: You ×2/],
      ["stacked", "shuffle", "stacked", /Base 1/],
      ["two", "players", 2, /The (landlord|peasant) wins/],
    ]) {
      it(`plays ${preset} on a small phone, through a reload, and then again`, () =>
        withPlayers(browser, server, [SMALL_PHONE], async (page) => {
          await createRoom(page, "doudizhu", "Ann", { "seat-1": "easy" });
          await choosePreset(page, preset);
          await assertFits(page);
          await start(page);
          const act = async () => {
            if (!(await control(page, "play").count())) await assertFits(page);
            await douDizhuMove(page);
          };
          await playOut(page, act, 2);
          assert.match(await page.locator(".result-body > p").textContent(), sign);
          assert.equal((await resultOf(page)).rows.length, preset === "two" ? 2 : 3);
          const record = await saveRecord(page);
          assert.equal(JSON.parse(readFileSync(record, "utf8").split("\n")[0]).options[option], value);
          paiju(["replay", record]);
          await control(page, "again").click();
          await shown(page, '.play[data-round="2"]');
        }));
    }
  });
}

describe("a given deal of Dou Dizhu", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));

  const createGiven = (page, options) => createDealt(page, { deal: DEAL, ...options });

  it("asks what a wild stands for, and shows the other player what it became", () =>
    withPlayers(browser, server, [ON_PHONE, {}], async (ann, bo) => {
      await joinRoom(bo, await createGiven(ann, { landlord: 0, wild: "2" }), "Bo");
      assert.ok(await control(bo, "preset-two").isDisabled());
      await start(ann, bo);
      await awaitTurn(ann);
      assert.equal(await ann.locator(".own > [data-wild]").count(), 3);
      await ann.keyboard.type("56782\n");
      assert.equal(await ann.locator(".reading").count(), 2);
      await ann.keyboard.press("Escape");
      await control(ann, "play").click();
      await move(ann, () => ann.locator(".reading", { hasText: "2 as 4" }).click());
      await shown(bo, '.laid-play [data-wild][data-card$="4"]');
      await reads(bo, "(2 as 4)");
    }));

  it("keeps a player's last word from behind the buttons, and offers a lead's best reading first", () =>
    withPlayers(browser, server, [SMALL_PHONE], async (page) => {
      await createGiven(page, { landlord: 0, wild: "2", doubling: true, show: true });
      await start(page);
      for (const answer of ["pass", "double-2", "pass"]) {
        await awaitTurn(page);
        assert.equal(await page.locator(".own-spot .bubble").count(), 0);
        await move(page, () => control(page, answer).click());
      }
      await awaitTurn(page);
      await page.keyboard.type("4222\n");
      const readings = await page.locator(".reading > :last-child").allTextContents();
      assert.equal(readings.length, 14);
      assert.match(readings[0], /^soft bomb, 2 as 4$/i);
    }));

  it("cycles through the hints without a repeat, and groups the hand with its bombs whole", () =>
    withPlayers(browser, server, [ON_PHONE], async (page) => {
      await createGiven(page, { landlord: 0 });
      await start(page);
      await awaitTurn(page);
      const offers = [];
      do {
        await control(page, "hint").click();
        offers.push(await selected(page));
      } while (new Set(offers).size === offers.length);
      assert.ok(offers.length > 3 && offers.at(-1) === offers[0], offers.join());

      await control(page, "group").click();
      const ranks = (await handOf(page)).map((card) => (card.endsWith("joker") ? "*" : card.at(-1)));
      assert.match(ranks.join(""), /^\*\*3333/);
      await control(page, "clear").click();
      await control(page, "advice").click();
      await shown(page, "[name=play].suggested");
      assert.notEqual(await selected(page), "");
    }));

  it("leaves a preset when a switch is turned, and has two seats for two players", () =>
    withPlayers(browser, server, [{}], async (page) => {
      await createRoom(page, "doudizhu", "Ann");
      await shown(page, "[name=preset-classic][aria-pressed=true]");
      await page.getByText("Switches").click();
      await control(page, "doubling").selectOption("true");
      await reads(page, "multiply their own points");
      assert.equal(await page.locator(".presets [aria-pressed=true]").count(), 0);
      await choosePreset(page, "two");
      assert.equal(await page.locator(".seats > li").count(), 2);
      assert.equal(await control(page, "auction").count(), 0);
    }));
});
