// Every page and game under axe. The pages have one colour scheme, whatever the system's is.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import axe from "axe-core";
import { DESKTOP, launch, visit } from "./support/browser.js";
import { douDizhuMove, oldMaidMove, sheepMove } from "./support/players.js";
import { generate, view } from "./support/sheep.js";
import {
  ON_PHONE,
  REFUSED,
  awaitTurn,
  control,
  createRoom,
  move,
  playOut,
  playUntil,
  press,
  serve,
  shown,
  start,
  watch,
  withPlayers,
} from "./support/table.js";

/** Every violation of axe's rules on the page as it stands. The viewer is checked outside its frame. */
async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any, all, none }) => `${id}: ${target}: ${[...any, ...all, ...none][0]?.message}`),
  );
}

describe("accessibility", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));

  /** Gives `use` a page and a function that checks it, and fails at the end with all that was found. */
  async function audit(device, use) {
    const found = new Set();
    const check = async (page) => (await violations(page)).forEach((fault) => found.add(fault));
    await withPlayers(browser, server, [device], (page) => use(page, () => check(page)), REFUSED);
    assert.deepEqual([...found], []);
  }

  it("finds a fault that is planted", () =>
    withPlayers(browser, server, [{}], async (page) => {
      await page.goto(server.at("nowhere"));
      await page.locator(".notice").evaluate((notice) => (notice.style.color = "#bbb"));
      assert.match((await violations(page)).join(), /color-contrast/);
    }));

  it("passes the first screen, a missing room, and an invitation", () =>
    audit({}, async (page, check) => {
      const link = await createRoom(page, "oldmaid", "Ann");
      await page.evaluate(() => sessionStorage.clear());
      for (const [address, part] of [[link, "form"], ["./", "[name=oldmaid]"], ["r/aaaaaaaaaaaa", ".notice"]]) {
        await page.goto(address);
        await shown(page, part);
        await check();
      }
    }));

  for (const [game, options, device, act, dialog] of [
    ["oldmaid", { players: 3, ranks: 7 }, ON_PHONE, oldMaidMove, "beliefs"],
    ["doudizhu", { "seat-1": "easy", "seat-2": "easy" }, {}, douDizhuMove],
    ["sheep-solo", { tiles: 18, special: "energy" }, { ...ON_PHONE, locale: "zh-CN" }, sheepMove],
    ["sheep-race", { tiles: 18, pace: "slow" }, {}],
    ["sheep-duel", { tiles: 18, kinds: 3 }, {}, sheepMove],
  ]) {
    it(`passes ${game}, from its lobby on`, () =>
      audit(device, async (page, check) => {
        await createRoom(page, game, "Ann", options);
        await check();
        await start(page);
        await awaitTurn(page);
        await check();
        if (!act) return;
        if (game === "doudizhu") await playUntil(page, ".felt:has([data-left='0']) .laid-play", act);
        else await move(page, act);
        await check();
        await playOut(page, act);
        await check();
        if (!dialog) return;
        await control(page, dialog).click();
        await shown(page, "dialog");
        await check();
      }));
  }

  it("passes Sanguosha, from its lobby to a player's details", () =>
    audit({}, async (page, check) => {
      await createRoom(page, "sanguosha", "Ann");
      await check();
      await start(page);
      await awaitTurn(page);
      await check();
      await page.locator(".sgs-general").first().click();
      await move(page, () => control(page, "confirm").click());
      await awaitTurn(page);
      await check();
      await page.locator(".sgs-own-seat button").click();
      await shown(page, "dialog");
      await check();
    }));

  it("passes what a watcher sees", () =>
    withPlayers(browser, server, [{}, ON_PHONE], async (ann, bo) => {
      const link = await createRoom(ann, "doudizhu", "Ann");
      await start(ann);
      await watch(bo, link, "Bo");
      assert.deepEqual([...(await violations(ann)), ...(await violations(bo))], []);
    }));

  const example = (page) => page.locator(".examples button").first().click();
  const RECORD = "crates/doudizhu/tests/data/game.jsonl";
  for (const [tool, act, answer] of [
    ["split", example, ".splits"],
    ["endgame", example, ".prompt.mine"],
    ["level", example, "iframe"],
    ["hint", example, ".ranking"],
    ["review", (page) => page.locator("[type=file]").setInputFiles(RECORD), ".curve"],
    ["puzzle", (page) => page.locator(".endgame summary").click(), ".choices .win"],
    [
      "companion",
      async (page) => {
        await control(page, "hand").fill("3455678XJQKKA222B345");
        await press(page, "Start");
      },
      ".ranking",
    ],
  ]) {
    it(`passes the ${tool} tool, before and after its answer`, () =>
      audit(ON_PHONE, async (page, check) => {
        await page.goto(server.at(`tools/${tool}`));
        await shown(page, ".panel");
        await check();
        await act(page);
        await shown(page, answer);
        await check();
      }));
  }

  it("passes the level viewer", () =>
    visit(browser, view(generate("--tiles 18 --kinds 3")).url, { viewport: DESKTOP }, async (page) => {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await violations(page), []);
    }));
});
