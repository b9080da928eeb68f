// Taps, keys and hints at the table.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { douDizhuMove, oldMaidMove } from "./support/players.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  awaitTurn,
  control,
  createDealt,
  createRoom,
  handOf,
  move,
  playOut,
  playUntil,
  reads,
  selectedOf,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const GUARDED = { ...ON_PHONE, guarded: true };

const toastOf = (page) => page.locator(".toast").textContent();
const stepOf = (page) => page.locator(".play").getAttribute("data-step");
const focusOf = (page) => page.evaluate(() => document.activeElement.dataset.card);

/**
 * Notes, in the frame in which the control called `name` appears, whether a tap on it would reach
 * it. Asking later would be a race against the guard's clock.
 */
const watchFor = (page, name) =>
  page.evaluateHandle((wanted) => ({
    isReached: new Promise((resolve) => {
      new MutationObserver(() => {
        const target = document.querySelector(`[name=${wanted}]`);
        if (!target?.checkVisibility()) return;
        const { x, y, width, height } = target.getBoundingClientRect();
        resolve(target.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }),
  }), name);
const wasReached = (watch) => watch.evaluate(({ isReached }) => isReached);

/** Holds the guard on each control that appears from now on, for as long as a test may take. */
const prolongGuard = (page) =>
  page.evaluate(() => document.documentElement.style.setProperty("--entrance", "600000ms"));

for (const { where, open } of HOSTS) {
  describe(`taps and hints, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));
    const alone = (device, use) => withPlayers(browser, server, [device], use);

    it("does not offer an Old Maid hand on the second half of a double tap, or of a double Enter", () =>
      alone(GUARDED, async (page) => {
        await createRoom(page, "oldmaid", "Ann");
        await start(page);
        await playUntil(page, ".felt:has([name=anywhere]) .own > :nth-child(3)", oldMaidMove);
        await control(page, "anywhere").tap({ trial: true });
        await prolongGuard(page);
        await move(page, () => control(page, "anywhere").tap());
        const [step, offer] = [await stepOf(page), await control(page, "offer").boundingBox()];
        await page.keyboard.press("Enter");
        await page.touchscreen.tap(offer.x + offer.width / 2, offer.y + offer.height / 2);
        // A key names its control, so it needs no guard. Its answer comes after any to the taps.
        await move(page, () => page.keyboard.press("m"));
        assert.equal(Number(await stepOf(page)), Number(step) + 1);
        assert.ok(await control(page, "offer").isVisible());
      }));

    it("takes no tap on the result while it is invisible, and then does", () =>
      alone({ ...GUARDED, reducedMotion: "no-preference" }, async (page) => {
        await createRoom(page, "sheep-solo", "Ann", { tiles: 18 });
        await start(page);
        const watch = await watchFor(page, "again");
        await control(page, "give-up").tap();
        await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
        assert.equal(await wasReached(watch), false);
        await control(page, "again").tap();
        await shown(page, ".play[data-round='2']");
      }));

    it("takes no tile on the second half of a double click on Start", () =>
      alone(GUARDED, async (page) => {
        await createRoom(page, "sheep-solo", "Ann", { tiles: 18 });
        await control(page, "start").click({ trial: true });
        await prolongGuard(page);
        await start(page);
        await page.locator("[data-look=open]").first().click({ force: true });
        await page.keyboard.press("h");
        await shown(page, "[aria-current]");
        assert.equal(await page.locator(".sheep-tray .sheep-tile").count(), 0);
      }));

    it("takes quick taps on a key that is only redrawn", () =>
      alone(GUARDED, async (page) => {
        await page.goto(server.at("tools/endgame"));
        await control(page, "key-3").tap({ trial: true });
        await prolongGuard(page);
        const key = await control(page, "key-3").boundingBox();
        for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(key.x + 9, key.y + 9);
        assert.equal(await control(page, "landlord").inputValue(), "3 3 3");
      }));

    it("takes Offer straight after Mix, and a Sanguosha card straight after a move", () =>
      alone(GUARDED, async (page) => {
        await createRoom(page, "oldmaid", "Ann");
        await start(page);
        await playUntil(page, "[name=mix]:enabled", oldMaidMove);
        await control(page, "offer").tap({ trial: true });
        await prolongGuard(page);
        for (const name of ["mix", "mix", "offer"]) await move(page, () => control(page, name).tap());

        await createRoom(page, "sanguosha", "Ann", { players: 2 });
        await start(page);
        await page.locator(".sgs-general").first().tap();
        await control(page, "confirm").tap({ trial: true });
        await prolongGuard(page);
        await control(page, "confirm").tap();
        await page.locator(".sgs-hand .sgs-card").last().tap({ trial: true });
        await page.locator(".sgs-others .sgs-seat").tap({ trial: true });
      }));

    it("gives a hint that a reload overtook, and charges for it once", () =>
      alone({}, async (page) => {
        await createRoom(page, "sheep-solo", "Ann", { tiles: 18 });
        await start(page);
        await control(page, "hint").click();
        const hint = await toastOf(page);
        // As if the answer had never come.
        await page.evaluate(() => [sessionStorage, localStorage].forEach((store) => store.removeItem("paiju.hint")));
        await page.reload();
        assert.equal(await toastOf(page), hint);
        assert.equal(await control(page, "hint").getAttribute("aria-label"), "Hint: 2 left");
      }));

    for (const [game, options, ready, english, chinese] of [
      ["oldmaid", {}, ".offered.live", /^Draw card \d+\.$/, /^抽第 \d+ 张。$/],
      ["doudizhu", {}, "[name=play]", /^(Play the .+: .+|Pass)\.$/, /^(出.+：.+|不出)。$/],
      ["sheep-solo", { tiles: 18 }, ".pasture", /^Tap the /, /^点这张/],
      ["sheep-duel", { tiles: 18, kinds: 3 }, ".pasture", /^Tap the /, /^点这张/],
      ["sanguosha", { players: 2 }, ".sgs", /^\S.+\. Wins \d/, /^\S.+。胜率/],
    ]) {
      it(`names the move of a hint in ${game}, and keeps it through a reload and a change of language`, () =>
        alone({}, async (page) => {
          const marks = ".suggested, .sheep-tile[aria-current], .felt [aria-pressed=true]";
          const hint = async () => {
            const text = await toastOf(page);
            const marked = await page.locator(marks).evaluateAll((all) =>
              all.map((mark) => mark.dataset.tile ?? mark.dataset.card ?? (mark.name || [...mark.parentNode.children].indexOf(mark))),
            );
            return { text, marked, step: await stepOf(page) };
          };
          await createRoom(page, game, "Ann", options);
          await start(page);
          await playUntil(page, ready, game === "oldmaid" ? oldMaidMove : douDizhuMove);
          await control(page, "hint").click();
          const first = await hint();
          assert.match(first.text, english);
          assert.ok(first.marked.length > 0);
          await page.reload();
          assert.deepEqual(await hint(), first);
          await control(page, "language").click();
          await page.locator(".toast", { hasText: chinese }).waitFor();
          assert.deepEqual({ ...(await hint()), text: first.text }, first);
          if (game !== "sheep-solo") return;
          await control(page, "hint").click();
          await move(page, () => page.locator("[aria-current]").click());
          assert.equal(await control(page, "hint").getAttribute("aria-label"), "提示：还剩 2 次");
          assert.equal(await page.locator("[aria-current]").count(), 0);
        }));
    }

    it("marks a ghost as soon as it is drawn", () =>
      alone({}, async (page) => {
        await createRoom(page, "oldmaid", "Ann", { ranks: 2, "seat-1": "easy" });
        await start(page);
        await playUntil(page, ".felt:has([name=anywhere]) .own > [data-card='♥Q']:last-child", oldMaidMove);
        assert.match(await page.locator(".own > .ghost:last-child").getAttribute("aria-label"), /the ghost/);
      }));
  });
}

describe("choosing Dou Dizhu cards", () => {
  const DEAL = ["3456789XJQK2222SB", "33445577889JJQQKA", "3456667899XXXJQKK", "AAA"];
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));
  const dealt = (options, use) =>
    withPlayers(browser, server, [ON_PHONE], async (page) => {
      await createDealt(page, { deal: DEAL, ...options });
      await start(page);
      await awaitTurn(page);
      await use(page);
    });

  it("says why cards cannot be played, and leaves them selected", () =>
    dealt({ landlord: 1 }, async (page) => {
      await page.keyboard.type("23");
      await control(page, "play").tap();
      await reads(page, "These cards are not a combo");
      assert.equal((await selectedOf(page)).length, 2);
      await control(page, "language").tap();
      await page.keyboard.type("3");
      await control(page, "play").tap();
      await reads(page, "压不过上一手牌");
      assert.equal((await handOf(page)).length, 17);
    }));

  it("leaves the focus in the hand after a hint, and brings it back there by an arrow", () =>
    dealt({ landlord: 0 }, async (page) => {
      await page.keyboard.press("h");
      await shown(page, "[name=play].suggested");
      const [hand, hinted] = [await handOf(page), await selectedOf(page)];
      assert.equal(await focusOf(page), hinted[0]);
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Space");
      const neighbour = hand.at(hand.indexOf(hinted[0]) - 1);
      assert.deepEqual(new Set(await selectedOf(page)), new Set([neighbour, ...hinted]));
      assert.equal(await stepOf(page), "0");
      await control(page, "counter").focus();
      await page.keyboard.press("ArrowRight");
      assert.equal(await focusOf(page), neighbour);
    }));

  it("cycles through the plays by the same Hint button that advised a bid", () =>
    dealt({ first: 0 }, async (page) => {
      await move(page, () => control(page, "bid-3").tap());
      await control(page, "hint").tap();
      const first = await selectedOf(page);
      await control(page, "hint").tap();
      assert.notDeepEqual(await selectedOf(page), first);
      assert.match(await toastOf(page), /^Play the [^.]+\.$/);
    }));

  it("names a hint's bid, and gives the landlord's crown to no winner", () =>
    dealt({ first: 0 }, async (page) => {
      await page.keyboard.press("h");
      assert.match(await toastOf(page), /^(Bid \d|No bid)\. /);
      assert.ok(await focusOf(page));
      await playOut(page, douDizhuMove);
      assert.equal(await page.locator("use[href='#icon-crown']").count(), 1);
      assert.ok((await page.locator(".result use[href='#icon-trophy']").count()) > 0);
    }));
});
