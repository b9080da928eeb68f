// A short visit in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./support/browser.js";
import { HOSTS } from "./support/site.js";
import { PATIENCE_MS } from "./support/table.js";

describe("Firefox", () => {
  let browser;
  before(async () => {
    const executablePath = findBrowser("PAIJU_FIREFOX", ["firefox-esr", "firefox"]);
    browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
  });
  after(() => browser?.close());

  for (const { where, open } of HOSTS) {
    it(`bids in Dou Dizhu, reloads, and solves a level, on ${where}`, async (test) => {
      const [host, page, faults] = [await open(), await browser.newPage(), []];
      test.after(host.kill);
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => faults.push(error.message));
      const click = async (selector) => {
        // A control that has just appeared ignores taps.
        const ready = (wanted) => {
          const control = document.querySelector(wanted);
          return control && getComputedStyle(control).pointerEvents !== "none" && control;
        };
        await (await page.waitForFunction(ready, {}, selector)).click();
      };
      const hand = async () => {
        await page.waitForSelector(".play:not([data-step='0']) .own > .card");
        return page.$$eval(".own > .card", (cards) => cards.map((card) => card.dataset.card));
      };

      await page.goto(host.at(""));
      await click("[name=doudizhu]");
      await click("[name=start]");
      // A bot may have bid 3 already, and then the first move is a pass or a play.
      await page.waitForSelector(".prompt.mine");
      await click("[name=bid-3], [name=pass]:enabled");
      const dealt = await hand();
      assert.ok(dealt.length >= 17);
      await page.reload();
      assert.deepEqual(await hand(), dealt);

      await page.goto(host.at("tools/level"));
      await click(".examples button");
      const viewer = await (await page.waitForSelector("iframe")).contentFrame();
      await viewer.waitForSelector(".sheep-board .sheep-tile");
      assert.deepEqual(faults, []);
    });
  }
});
