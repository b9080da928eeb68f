// The page that `paiju sheep view` writes.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { DESKTOP, PHONE, launch, visit } from "./support/browser.js";
import { generate, levelOf, read, readAt, triples, view } from "./support/sheep.js";

/** Fills the tray, revives, moves out on top of that, and clears the stacks. */
const WITH_PROPS = {
  ...triples([1, 2, 3, 4]),
  operations: "1a 1b 2a 2b 3a 3b 4a revive move-out 3b 3a 3c 1b 4b undo hint 2b 1a 1c 2a 2c 4b 4c"
    .split(" "),
};

const press = (page, name) => page.getByRole("button", { name, exact: true }).click({ force: true });
const made = async (page) => parseInt((await read(page)).counter);

/** Checks that the page does not scroll, and that what a player needs is whole on the screen. */
async function assertFits(page) {
  // The board takes its size in the frame after the window does.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const faults = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
    const needed = "button, input, select, .sheep-tray, .sheep-stack, .caption, [aria-current]";
    for (const element of document.querySelectorAll(needed)) {
      if (!element.checkVisibility()) continue;
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const least = element.matches("button, input, select") ? 44 : 24;
      const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      const isHidden = !element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      if (isOff || isHidden) found.push(`${element.className} is out of sight`);
      if (Math.min(width, height) < least) found.push(`${element.className} is too small`);
    }
    return found;
  });
  assert.deepEqual(faults, []);
}

describe("sheep view", () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  const open = ({ url }, use, options = {}) => visit(browser, url, options, use);

  it("clears a level by taps on the mark, dimming exactly the covered tiles", async () => {
    const level = generate("--tiles 45 --kinds 5");
    const report = view(level);
    let left = Object.values(level.levelData).flat();
    const near = (a, b) => Math.abs(a.rolNum - b.rolNum) < 8 && Math.abs(a.rowNum - b.rowNum) < 8;
    const isCovered = (tile) => left.some((top) => top.layerNum > tile.layerNum && near(top, tile));
    const ids = (tiles) => tiles.map((tile) => tile.id);
    await open(report, async (page) => {
      let tray = [];
      for (const id of report.steps) {
        const screen = await read(page);
        assert.deepEqual(screen.board, ids(left));
        assert.deepEqual(screen.dimmed, ids(left.filter(isCovered)));
        assert.deepEqual(screen.pictures, left.map((tile) => `#sheep-${tile.type}`));
        assert.deepEqual(screen.tray.sort(), ids(tray).sort());
        assert.deepEqual(screen.marked, [id]);
        await page.locator("[aria-current]").click({ force: true });

        const taken = left.find((tile) => tile.id === id);
        const others = tray.filter((tile) => tile.type !== taken.type);
        assert.equal(screen.headline.includes("triple"), tray.length - others.length === 2);
        tray = tray.length - others.length === 2 ? others : [...tray, taken];
        left = left.filter((tile) => tile !== taken);
      }
      const end = await read(page);
      assert.deepEqual([end.board, end.tray, end.banner], [[], [], "Cleared!"]);
    });
  });

  it("steps by button, key and slider, and stops at both ends", () =>
    open(view(triples([1, 2, 3, 4, 5])), async (page) => {
      const start = await read(page);
      const buttons = ["Previous step", "Next step", "Last step", "Next step", "Previous step"];
      for (const [index, name] of buttons.entries()) {
        await press(page, name);
        assert.equal(await made(page), [0, 1, 15, 15, 14][index], name);
      }
      const keys = { Home: 0, PageDown: 10, ArrowRight: 11, PageUp: 1, End: 15, ArrowLeft: 14 };
      for (const [key, expected] of Object.entries(keys)) {
        await page.keyboard.press(key);
        assert.equal(await made(page), expected, key);
      }
      assert.deepEqual((await readAt(page, 5)).tray, ["2a", "2b"]);
      await page.getByRole("slider").press("ArrowRight");
      await page.locator("[data-id='5c']").click();
      assert.equal(await made(page), 6, "a key on the slider is one step, and another tile is none");
      await press(page, "First step");
      assert.deepEqual(await read(page), start);
    }));

  it("plays at the chosen speed, pauses, and keeps its step over a reload", () => {
    const play = async (page) => {
      const madeAfter = (time) => page.clock.runFor(time).then(() => made(page));
      await page.keyboard.press("Space");
      assert.equal(await madeAfter(2500), 2);
      await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
      assert.equal(await madeAfter(1250), 6);
      await press(page, "Pause");
      assert.equal(await madeAfter(5000), 6);
      await press(page, "Play");
      await press(page, "Next step");
      assert.equal(await madeAfter(5000), 7, "a step by hand stops autoplay");
      await page.reload();
      assert.equal(await made(page), 7);
      await press(page, "Play");
      assert.equal(await madeAfter(60000), 15);
      await press(page, "Play");
      assert.equal(await made(page), 0, "at the end it starts again");
    };
    return open(view(triples([1, 2, 3, 4, 5])), play, { frozen: true });
  });

  it("announces props, and marks tiles on the holding stacks", () =>
    open(view(WITH_PROPS), async (page) => {
      const full = await readAt(page, 7);
      assert.deepEqual([full.banner, full.marked, full.dimmed], ["Use revive", [], []]);
      assert.equal(full.tray.length, 7);
      assert.equal(await page.getByRole("img", { name: "revive: 1 left" }).count(), 1);
      const revived = await readAt(page, 8);
      assert.deepEqual([revived.banner, revived.stacks], ["Use move-out", [["1a"], ["1b"], ["2a"]]]);
      assert.equal(await page.getByRole("img", { name: "revive: 0 left" }).count(), 1);
      const held = await readAt(page, 9);
      assert.deepEqual(held.stacks, [["1a", "2b"], ["1b", "3a"], ["2a", "3b"]]);
      assert.deepEqual([held.marked, held.detail, held.banner], [["3b"], "Holding stack 3", undefined]);
      await assertFits(page);
      await page.locator(".sheep-stack [aria-current]").click();
      assert.deepEqual((await read(page)).tray, ["4a", "3b"]);
      assert.equal((await readAt(page, 14)).board.includes("4b"), false);
      assert.equal((await readAt(page, 15)).board.includes("4b"), true, "undo puts it back");
    }));

  it("changes the pictures on a shuffle, and back", () => {
    // Two kinds never fill the tray, so any order wins.
    const ids = [..."abcdefghijkl"];
    const layout = levelOf(ids.map((id, n) => [id, 0, 8 * n]));
    const level = { ...layout, blockTypeData: { 1: 2, 2: 2 }, operations: ["shuffle", ...ids] };
    return open(view(level, { flags: ["--map-seed", "11,22,33,44"] }), async (page) => {
      const [dealt, shuffled] = [await read(page), await readAt(page, 1)];
      assert.equal(dealt.banner, "Use shuffle");
      assert.notDeepEqual(shuffled.pictures, dealt.pictures);
      assert.deepEqual((await readAt(page, 0)).pictures, dealt.pictures);
      assert.deepEqual(shuffled.pictures.sort(), dealt.pictures.sort());
    });
  });

  it("draws 32 kinds differently, whatever their numbers", () => {
    const kinds = Array.from({ length: 32 }, (_, n) => (n % 2 ? 40 * n : n + 1));
    return open(view(triples(kinds)), async (page) => {
      const symbols = new Set((await read(page)).pictures);
      const shapes = await page.evaluate((selectors) => {
        const outline = (shape) => shape.getAttribute("d") ?? shape.getAttribute("r");
        const draw = (selector) => [...document.querySelectorAll(`${selector} *`)].map(outline);
        return selectors.map((selector) => draw(selector).join(""));
      }, [...symbols]);
      assert.equal(new Set(shapes.filter(Boolean)).size, 32);
      assert.equal(await page.getByRole("img", { name: "kind 40", exact: true }).count(), 3);
    });
  });

  it("speaks both languages", () =>
    open(view(triples([2, 3]), { flags: ["--lang", "zh"] }), async (page) => {
      await press(page, "下一步");
      const chinese = await read(page);
      assert.deepEqual([chinese.headline, chinese.detail], ["点击胡萝卜", "第 1 行，第 2 列，第 1 层"]);
      assert.equal(await page.getByRole("group", { name: "槽位" }).getByRole("img").count(), 1);
      await press(page, "Switch to English");
      const english = await read(page);
      assert.deepEqual([english.headline, english.detail], ["Tap carrot", "Row 1, column 2, layer 1"]);
      assert.equal(await page.locator("html").getAttribute("lang"), "en");
    }));

  it("is honest about a level that is unsolvable or undecided", async () => {
    const pile = levelOf(Array.from({ length: 21 }, (_, n) => [`t${n}`, 1 + (n % 7), n, 0, n + 1]));
    await open(view(pile), async (page) => {
      const screen = await read(page);
      assert.deepEqual([screen.verdict, screen.headline], ["Unsolvable without props", "No solution"]);
      assert.deepEqual([screen.board.length, screen.marked, screen.counter], [21, [], undefined]);
    });
    const hard = generate("--tiles 600 --kinds 14 --undealt");
    const report = view(hard, { flags: ["--seed", "2", "--nodes", "1000"], status: 3 });
    await open(report, async (page) => {
      await page.keyboard.press("End");
      const screen = await read(page);
      assert.match(screen.verdict, /^Undecided/);
      assert.deepEqual([screen.headline, screen.banner], ["The line ends here", undefined]);
      assert.equal(screen.board.length, 600 - report.steps.length);
      await assertFits(page);
    });
  });

  it("keeps users' text as text", () => {
    const ids = ["</script><script>console.log(1)</script>", "<!--<script>", '"><b>{{data}}\u2028&lt;'];
    const level = { ...levelOf(ids.map((id, n) => [id, 1, 8 * n])), levelKey: "</title><b>key" };
    return open(view(level, { name: "&amp; {{lang}}.json" }), async (page) => {
      const screen = await read(page);
      assert.deepEqual(screen.board, ids);
      assert.equal(screen.title, "&amp; {{lang}}.json · Level </title><b>key");
      assert.equal(await page.title(), screen.title);
      assert.deepEqual([await page.locator("b").count(), await page.locator("script").count()], [0, 3]);
    });
  });

  it("fits a real-size level on one screen, in both languages", () => {
    const level = generate("--tiles 264 --kinds 6");
    const { steps } = view(level);
    return open(view({ ...level, operations: ["hint", ...steps] }), async (page) => {
      await readAt(page, 3);
      for (const size of [PHONE, { width: 390, height: 750 }, { width: 844, height: 390 }, DESKTOP]) {
        await page.setViewportSize(size);
        await assertFits(page);
        await page.locator(".language").click();
        await assertFits(page);
        const overflow = (frame) =>
          frame.scrollWidth - frame.clientWidth + frame.scrollHeight - frame.clientHeight;
        assert.equal(await page.locator(".sheep-frame").evaluate(overflow), 0, `${size.width} px`);
      }
    });
  });

  it("keeps the mark in sight on odd layouts", async () => {
    const wide = Array.from({ length: 1023 }, (_, n) => [`t${n}`, 1, 8 * n, 8 * (n % 40)]);
    const far = [["a", 1, 0, 65535], ["b", 1, 65535, 0], ["c", 1, 65535, 65535, 65535]];
    for (const tiles of [wide, far]) {
      await open(view({ ...levelOf(tiles), operations: tiles.map(([id]) => id) }), async (page) => {
        for (const step of [0, tiles.length - 1, tiles.length >> 1]) {
          assert.deepEqual((await readAt(page, step)).marked, [tiles[step][0]]);
          await assertFits(page);
        }
      });
    }
  });

  it("moves only for those who have not asked for less motion", async () => {
    const report = view(triples([1, 2]));
    const countAnimations = () => {
      document.querySelector(".forward").click();
      return document.getAnimations().length;
    };
    for (const [reducedMotion, expected] of [["reduce", 0], ["no-preference", 2]]) {
      const check = async (page) => assert.equal(await page.evaluate(countAnimations), expected);
      await open(report, check, { reducedMotion });
    }
  });
});
