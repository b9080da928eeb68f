// The tools, on the server and on the static site.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { FULL_DEAL } from "./support/players.js";
import { generate } from "./support/sheep.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  REFUSED,
  assertFits,
  clickCard,
  control,
  press,
  reads,
  shown,
  withPlayers,
} from "./support/table.js";

for (const { where, open } of HOSTS) {
  describe(`the tools, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));
    const alone = (device, use, expected) => withPlayers(browser, server, [device], use, expected);

    it("lists, pages and filters the splits of a hand, and explains a wrong one", () =>
      alone(
        ON_PHONE,
        async (page) => {
          await page.goto(server.at("tools/split"));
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

    it("splits a hand with a wild rank, and shows what each wild became", () =>
      alone(ON_PHONE, async (page) => {
        await page.goto(server.at("tools/split"));
        await control(page, "hand").fill("3 4 6 7 K");
        await control(page, "wild").selectOption("K");
        await reads(page, "6 splits; the shortest takes 1 play");
        await page.getByRole("button", { name: "straight 3 4 wild as 5 6 7" }).click();
        await reads(page, "1 split;");
        await assertFits(page);
      }));

    it("asks which reading of a wild is meant in an endgame", () =>
      alone(ON_PHONE, async (page) => {
        await page.goto(server.at("tools/endgame"));
        await control(page, "landlord").fill("3 9 9 9 7");
        await control(page, "first").fill("4 K K K");
        await control(page, "wild").selectOption("7");
        await press(page, "Solve and play");
        await reads(page, "You can force a win");
        await page.locator(".own > .card").first().focus();
        await page.keyboard.type("9997");
        assert.equal(await control(page, "play").isDisabled(), true);
        assert.equal(await page.locator(".readings > button").count(), 2);
        await assertFits(page);
        await page.locator(".readings").getByRole("button", { name: /wild as 9/ }).click();
        await shown(page, ".history > :nth-child(2) .pass");
      }));

    it("plays an endgame against the solver, and takes a mistake back", () =>
      alone({}, async (page) => {
        await page.goto(server.at("tools/endgame"));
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
          await page.goto(server.at("tools/level"));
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

    it("shows a long search going on, stays responsive, stops it, and takes the next question", () =>
      alone(ON_PHONE, async (page) => {
        await page.goto(server.at("tools/endgame"));
        const solve = async (hands) => {
          for (const [seat, name] of ["landlord", "first", "second"].entries())
            await control(page, name).fill(hands[seat]);
          await page.keyboard.press("Enter");
        };
        await solve(FULL_DEAL);
        const first = await page.locator(".gauge").textContent();
        await page.locator(".gauge", { hasNotText: first }).waitFor();
        await assertFits(page);
        await control(page, "stop").tap();
        await reads(page, "The search was stopped.");
        await solve(["3 2", "4", ""]);
        await reads(page, "You can force a win");
      }));
  });
}
