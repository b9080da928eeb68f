// Sanguosha at the table.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { paiju } from "./support/paiju.js";
import { assertTableFits } from "./support/screens.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  awaitTurn,
  control,
  createRoom,
  joinRoom,
  move,
  playUntil,
  reads,
  resultOf,
  saveRecord,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const UPRIGHT = { ...ON_PHONE, viewport: { width: 320, height: 568 } };
const SIDEWAYS = { ...ON_PHONE, viewport: { width: 667, height: 320 }, locale: "zh-CN" };
const MOST_TAPS = 3000;

const settled = (page) => shown(page, ".sgs[aria-busy=false]");
const handOf = (page) => page.locator(".sgs-hand .sgs-card");
const picked = (page) => page.locator(".sgs [aria-pressed=true]");

/** Taps near the left edge, which the next card of a hand does not cover. */
async function tap(page, thing) {
  await thing.click({ position: { x: 9, y: 16 } });
  await settled(page);
}

/** Makes one tap towards a move: on OK, or else on whatever is lit, or else to pass. */
async function tapOnward(page) {
  const unpicked = "[data-open]:not([aria-pressed=true])";
  const wanted = [
    "[name=confirm]:enabled",
    ".sgs-seat[data-open]",
    "[name=answer-0]",
    `:is(.sgs-card, .sgs-general)${unpicked}`,
    "[name=pass]",
    unpicked,
  ];
  await settled(page);
  // A bot's answer can take the question away at any moment, so nothing here waits for an element.
  const point = await page.evaluate((selectors) => {
    const thing = selectors.map((selector) => document.querySelector(`.sgs ${selector}`)).find(Boolean);
    thing?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return thing?.getBoundingClientRect().toJSON();
  }, wanted);
  if (point) await page.mouse.click(point.x + 12, point.y + point.height / 2);
  await settled(page);
}

/** Passes or, if that is not allowed, picks whatever it takes. */
async function decline(page) {
  await settled(page);
  if (await control(page, "pass").count()) return control(page, "pass").click();
  while (await control(page, "confirm").isDisabled()) await tapOnward(page);
  await control(page, "confirm").click();
}

/** Checks that the table fits, and that no card of the hand is covered. */
async function assertHandShows(page) {
  await assertTableFits(page);
  const covered = await handOf(page).evaluateAll((cards) => {
    if (document.querySelector(".result:not([hidden])")) return [];
    const hand = document.querySelector(".sgs-hand").getBoundingClientRect();
    const isCovered = (card) => {
      const { left, top, bottom } = card.getBoundingClientRect();
      const isScrolledAway = left < hand.left || left + 9 >= hand.right;
      const shows = (y) => card.contains(document.elementFromPoint(left + 9, y));
      return !isScrolledAway && !(shows(top + 4) && shows(bottom - 4));
    };
    return cards.filter(isCovered).map((card) => card.name);
  });
  assert.deepEqual(covered, []);
}

/** For `JSON.parse`: gives each player of a view all the equipment, two delayed tricks and a chain. */
function crowded(_, value) {
  if (!value?.equipment) return value;
  const equipment = ["青龙偃月刀:♠5", "八卦阵:♠2", "爪黄飞电:♥K", "赤兔:♥5"];
  const delayed = ["乐不思蜀:♠6", "兵粮寸断:♣4"].map((card) => ({ card, kind: card.split(":")[0] }));
  return { ...value, equipment, delayed, chained: true };
}

for (const { where, open } of HOSTS) {
  describe(`Sanguosha, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));

    for (const [device, mode, seats] of [
      [UPRIGHT, "roles", 8],
      [SIDEWAYS, "roles", 8],
      [SIDEWAYS, "landlord", 3],
      [UPRIGHT, "2v2", 4],
    ]) {
      it(`plays ${mode} at ${device.viewport.width} pixels, through a reload`, () =>
        withPlayers(browser, server, [device], async (page) => {
          await createRoom(page, "sanguosha", "Ann", { players: 8, packs: "standard,wind,fire,forest,mountain" });
          await control(page, `preset-${mode}`).click();
          await start(page);
          for (let taps = 0; await awaitTurn(page); taps++) {
            assert.ok(taps < MOST_TAPS, "the taps lead nowhere");
            if (taps === 4) await page.reload();
            await tapOnward(page);
            await assertHandShows(page);
          }
          assert.equal((await resultOf(page)).rows.length, seats);
          assert.equal(await page.locator(".sgs-role.guess").count(), 0);
          assert.equal(paiju(["replay", await saveRecord(page)]).finished, true);
        }));
    }
  });
}

describe("given generals of Sanguosha", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));

  /** Makes a room as a program would, since the lobby has no field for a lineup. */
  async function createGiven(page, general, players, options = {}) {
    const lineup = { fixed: Array(players).fill(general) };
    await page.route("**/api/rooms", (route) => {
      const body = { ...route.request().postDataJSON(), options: { players, lineup, ...options } };
      return route.continue({ postData: body });
    });
    return createRoom(page, "sanguosha", "Ann");
  }

  /** Answers everything until the page's own play phase. */
  async function reachPlayPhase(page) {
    while ((await awaitTurn(page)) && !(await page.getByText("Play phase: use").count())) await tapOnward(page);
  }

  it("picks several cards for a skill, puts one back, cancels, and then plays them at once", () =>
    withPlayers(browser, server, [{ ...UPRIGHT, guarded: true }], async (page) => {
      await createGiven(page, "孙权", 2);
      await start(page);
      await reachPlayPhase(page);
      const step = await page.locator(".play").getAttribute("data-step");
      const pick = async (...places) => {
        await tap(page, control(page, "制衡"));
        for (const place of places) await tap(page, handOf(page).nth(place));
      };
      await pick();
      await reads(page, "discard any of your cards");
      assert.ok(await control(page, "confirm").isDisabled());
      await tap(page, handOf(page).first());
      await tap(page, control(page, "cancel"));
      assert.equal(await picked(page).count(), 0);
      assert.equal(await page.locator(".play").getAttribute("data-step"), step);

      await pick(0, 1, 2, 0);
      const cards = await page.locator(".sgs-hand [aria-pressed=true]").evaluateAll((all) => all.map((card) => card.name));
      assert.equal(cards.length, 2);
      await move(page, () => control(page, "confirm").dblclick());
      for (const card of cards) assert.equal(await control(page, card).count(), 0);
      assert.equal(await page.locator(".play").getAttribute("data-step"), String(Number(step) + 1));
    }));

  it("explains a card, and keeps a marked role and a habit through a reload", () =>
    withPlayers(browser, server, [UPRIGHT], async (page) => {
      await createGiven(page, "周瑜", 5);
      await start(page);
      await playUntil(page, ".sgs-hand .sgs-card", tapOnward);
      await settled(page);
      const card = handOf(page).first();
      await tap(page, card);
      const [face, title] = await card.locator(".sgs-face, .sgs-title").allTextContents();
      assert.equal(await page.locator(".sgs-help strong").textContent(), `${title} ${face}`);
      await page.reload();

      await page.locator(".sgs-seat:has(.guess)").first().click();
      await reads(page, "Sow Distrust");
      await control(page, "suspect-rebel").click();
      await page.locator(".sgs-own-seat button").click();
      await page.getByLabel("Heroic Bearing fires by itself").uncheck();
      await page.reload();
      await shown(page, '.guess[data-role="rebel"]');
      await page.locator(".sgs-own-seat button").click();
      assert.equal(await page.getByLabel("Heroic Bearing fires by itself").isChecked(), false);
    }));

  it("keeps a claim from turning into a real play, and names each card once", () =>
    withPlayers(browser, server, [UPRIGHT], async (page) => {
      await createGiven(page, "于吉", 3);
      await start(page);
      await playUntil(page, ':text("Play phase: use")', decline);
      await tap(page, control(page, "蛊惑"));
      const ways = await page.locator(".sgs-ways button").allTextContents();
      assert.ok(ways.includes("Duel") && !ways.some((way) => way.includes("Claim")), `${ways}`);
      await tap(page, page.locator('.sgs-ways [name="决斗"]'));
      for (const card of await handOf(page).all()) await tap(page, card);
      await reads(page, "Claim Duel: tap a target");
      assert.equal(await page.locator(".sgs-hand [aria-pressed=true]").count(), 0);

      await tap(page, page.locator(".sgs-seat[data-open]").first());
      await tap(page, handOf(page).first());
      await move(page, () => control(page, "confirm").click());
      await page.locator("li", { hasText: "claims Duel on" }).first().waitFor({ state: "attached" });
    }));

  it("gives partners one colour, and names the players in the log", () =>
    withPlayers(browser, server, [{}], async (page) => {
      await createGiven(page, "关羽", 4, { mode: "2v2" });
      await start(page);
      const colour = (seat) =>
        page.locator(`[name="player-${seat}"] .sgs-role`).evaluate((badge) => getComputedStyle(badge).backgroundColor);
      const [first, second, third, fourth] = await Promise.all([0, 1, 2, 3].map(colour));
      assert.deepEqual([fourth, third], [first, second]);
      assert.notEqual(first, second);
      await reads(page, /^Ann is dealt the role of Team [AB]$/);
      await reads(page, "Ann plays Guan Yu");
      assert.equal(await page.getByText(/^Seat \d/).count(), 0);
    }));

  it("passes on the rest of a trick at one tap", () =>
    withPlayers(browser, server, [UPRIGHT], async (page) => {
      let socket;
      page.on("websocket", (opened) => (socket = opened));
      // Any black card of his is a 无懈可击.
      await createGiven(page, "卧龙诸葛亮", 8);
      await start(page);
      const asked = ["Invasion", "Barrage", "Harvest"].map((trick) => `:has-text("${trick} is about")`);
      await playUntil(page, `.sgs:has([name=skip]) .prompt:is(${asked})`, decline);
      let passes = 0;
      const twice = socket.waitForEvent("framesent", ({ payload }) => payload.includes('["pass"]') && ++passes === 2);
      await Promise.all([twice, control(page, "skip").click()]);
    }));

  for (const device of [UPRIGHT, { ...UPRIGHT, locale: "zh-CN" }, SIDEWAYS, { ...SIDEWAYS, locale: "en-GB" }]) {
    it(`keeps the hand in sight at the fullest table, at ${device.viewport.width} pixels in ${device.locale ?? "en-GB"}`, () =>
      withPlayers(browser, server, [device], async (page) => {
        await page.routeWebSocket(/./, (route) =>
          route.connectToServer().onMessage((message) => route.send(JSON.stringify(JSON.parse(message, crowded)))),
        );
        await createGiven(page, "左慈", 8, { packs: "all" });
        await start(page);
        await awaitTurn(page);
        while (!(await handOf(page).count())) await tapOnward(page);
        await awaitTurn(page);
        await assertHandShows(page);
        for (const part of await page.locator(".sgs-seat, .sgs-powers > *").all()) await part.click({ trial: true });
        const marks = await page.locator(".sgs-chip.mark > span").evaluateAll((all) => all.map((mark) => mark.scrollWidth - mark.clientWidth));
        assert.ok(marks.length >= 8 && marks.every((cut) => cut <= 0), `${marks}`);
      }));
  }

  it("shows two friends the same clock while a trick waits, whoever could nullify it", () =>
    withPlayers(browser, server, [UPRIGHT, {}], async (ann, bo) => {
      await joinRoom(bo, await createGiven(ann, "甘宁", 2, { wait_seconds: 30 }), "Bo");
      await start(ann, bo);
      await Promise.all([ann, bo].map(settled));
      const [lord, rebel] = (await ann.locator(".prompt.mine").count()) ? [ann, bo] : [bo, ann];
      await tap(lord, lord.locator(".sgs-hand .sgs-card:not(:has(.red))").first());
      const asDismantle = lord.locator('.sgs-ways [name^="过河拆桥"][aria-pressed=false]');
      if (await asDismantle.count()) await tap(lord, asDismantle);
      await move(lord, () => control(lord, "confirm").click());
      await reads(lord, "will anyone nullify?");
      if (await control(rebel, "pass").count()) await control(rebel, "pass").click();
      await reads(rebel, "will anyone nullify?");
      for (const page of [lord, rebel]) {
        await shown(page, ".clock");
        assert.equal(await page.locator(".sgs-seat[data-asked]").count(), 0);
      }
    }));
});
