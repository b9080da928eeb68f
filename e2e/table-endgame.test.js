// The endgame tool: its keys, its refusals, and what it keeps.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { SMALL_SCREENS, resize } from "./support/screens.js";
import { HOSTS } from "./support/site.js";
import { ON_PHONE, REFUSED, control, handOf, reads, selectedOf, serve, shown, withPlayers } from "./support/table.js";

const movesMade = (page, count) => shown(page, `.history > :nth-child(${count}):last-child`);

/** Fills in the form, and presses Enter in it. */
async function solve(page, fields) {
  for (const [name, value] of Object.entries(fields))
    await (typeof value === "number" ? control(page, name).selectOption(`${value}`) : control(page, name).fill(value));
  await control(page, "first").press("Enter");
}

const inTool = (browser, server, use) =>
  withPlayers(browser, server, [ON_PHONE], async (page) => {
    await page.goto(server.at("tools/endgame"));
    await use(page);
  }, REFUSED);

for (const { where, open } of HOSTS) {
  describe(`the endgame tool, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));

    it("takes typed moves after Enter in the form, and says why cards cannot be played", () =>
      inTool(browser, server, async (page) => {
        await solve(page, { landlord: "3 10 2 B", first: "4 5", beat: "K" });
        await shown(page, ".prompt.mine");
        await page.keyboard.type("0b");
        await control(page, "play").tap();
        await page.locator(".felt").getByText("these cards are not a combo").waitFor();
        assert.equal((await selectedOf(page)).length, 2);
        await page.keyboard.type("b\n");
        await page.locator(".felt").getByText("does not beat the last play").waitFor();
        for (const size of SMALL_SCREENS) {
          await resize(page, size);
          const { height } = await page.locator(".felt").boundingBox();
          assert.ok(height <= size.height - 44, `${height} high at ${size.width}×${size.height}`);
        }
        await page.keyboard.type("02\n");
        await movesMade(page, 2);
        assert.equal(await control(page, "first").inputValue(), "4 5");
      }));

    it("keeps the form and the game through a reload and a change of language", () =>
      inTool(browser, server, async (page) => {
        await control(page, "key-3").tap();
        await page.reload();
        assert.equal(await control(page, "landlord").inputValue(), "3");
        await solve(page, { landlord: "3 2", first: "4" });
        await shown(page, ".prompt.mine");
        await page.keyboard.type("2\n");
        await movesMade(page, 1);
        await page.reload();
        await control(page, "language").tap();
        await movesMade(page, 2);
        assert.equal(await control(page, "landlord").inputValue(), "3 2");
        assert.deepEqual(await handOf(page), ["♠3"]);
        await control(page, "undo").tap();
        assert.equal((await handOf(page)).length, 2);
      }));

    it("says when the solver's first play was its only win, and not when it had two", () =>
      inTool(browser, server, async (page) => {
        await solve(page, { landlord: "3 2", first: "4", you: 1 });
        await reads(page, "2 was the only winning move for Landlord.");
        await solve(page, { landlord: "A 2" });
        await shown(page, ".open-hand [data-card$=A]");
        await shown(page, ".prompt.mine");
        assert.equal(await page.locator(".remark").textContent(), "");
      }));

    it("words its errors as the form does, and leaves the focus in the field", () =>
      inTool(browser, server, async (page) => {
        for (const [fields, error] of [
          [{ landlord: "333344445555666677778", first: "9" }, "The landlord's hand: it has 21 cards"],
          [{ landlord: "3", first: "T B" }, "The hand of peasant 1: it is not clear"],
          [{ first: "4", beat: "5", by: 0 }, "cannot have been played by the player who is to move"],
          [{ beat: "", turn: 2 }, "Peasant 2 has no cards"],
        ]) {
          await solve(page, fields);
          await reads(page, error);
          assert.doesNotMatch(await page.locator(".error").textContent(), /seat|notation/);
          await shown(page, "[name=first]:focus");
        }
      }));
  });
}

describe("the endgame tool, on a bad connection", () => {
  let browser, server;
  before(async () => (server = await serve()));
  before(async () => (browser = await launch()));
  after(() => Promise.all([browser?.close(), server?.kill()]));

  it("takes no second move while one is on its way, and lets the solver try again", () =>
    inTool(browser, server, async (page) => {
      await solve(page, { landlord: "3 2", first: "4" });
      await shown(page, ".prompt.mine");
      const sent = [];
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/api/tools/endgame", async (route) => {
        const number = sent.push(route.request().postDataJSON().moves[0].cards);
        await released;
        await (number === 2 ? route.abort() : route.continue());
      });
      await page.keyboard.type("2\n23\n");
      release();
      await page.locator(".felt").getByText("The server cannot be reached").waitFor();
      await control(page, "retry").tap();
      await movesMade(page, 2);
      assert.deepEqual(sent, ["2", "2", "2"]);
    }));
});
