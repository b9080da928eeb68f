// What is particular to the static site: its size, working offline, new versions, tabs and storage.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { readText } from "../crates/web/build/files.js";
import { buildSite, gzippedMib, readEngines } from "../crates/web/build/site.js";
import { launch } from "./support/browser.js";
import { douDizhuMove, sheepMove } from "./support/players.js";
import { built, serveFiles } from "./support/site.js";
import {
  ON_PHONE,
  REFUSED,
  awaitTurn,
  control,
  createRoom,
  move,
  ownView,
  press,
  reads,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const DOU_DIZHU = "engine/doudizhu/paiju_bg.wasm";
const OTHER_GAMES = "engine/other-games/paiju_bg.wasm";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const folderOf = (files) => Object.keys(files).find((name) => name.startsWith("v-")).split("/")[0];
const folderInUse = (page) =>
  page.evaluate(() => document.querySelector("script").getAttribute("src").split("/")[0]);

/** Checks that `engine` is the only module that was fetched, and that all came to 2 MiB at most. */
function assertFirstGame(host, engine) {
  const asked = [...new Set(host.asked)];
  assert.deepEqual(asked.filter((name) => name.endsWith(".wasm")), [`${folderOf(host.files)}/${engine}`]);
  assert.ok(gzippedMib(asked.map((name) => host.files[name])) <= 2);
}

async function startSolo(page) {
  const link = await createRoom(page, "sheep-solo", "Ann", { tiles: 18, difficulty: "easy" });
  await start(page);
  await move(page, sheepMove);
  return link;
}

describe("the static site", () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());

  async function alone(device, use, expected) {
    const host = await serveFiles();
    const play = (page) => use(page, host);
    await withPlayers(browser, host, [{ ...ON_PHONE, ...device }], play, expected).finally(host.kill);
  }

  it("is small, loads no WebAssembly for its home page, and says what friends need", () =>
    alone({ serviceWorkers: "block" }, async (page, host) => {
      assert.ok(gzippedMib(Object.values(host.files)) <= 6);
      await page.goto("./", { waitUntil: "networkidle" });
      await shown(page, ".home");
      assert.deepEqual(host.asked.filter((name) => /wasm|worker/.test(name)), []);

      host.asked.length = 0;
      await createRoom(page, "doudizhu", "Ann");
      await reads(page, "one of you runs “paiju serve”");
      await start(page);
      if (await awaitTurn(page)) await move(page, douDizhuMove);
      assertFirstGame(host, DOU_DIZHU);
    }, /^Service Worker registration blocked/));

  it("fetches no Dou Dizhu engine for another game", () =>
    alone({ serviceWorkers: "block" }, async (page, host) => {
      await startSolo(page);
      assertFirstGame(host, OTHER_GAMES);
    }, /^Service Worker registration blocked/));

  it("fetches the weights for the hard Dou Dizhu bot but not the normal one, and keeps them", () =>
    alone({}, async (page, host) => {
      const fetches = () => host.asked.filter((name) => name.endsWith("expert.bin")).length;
      const play = async (bot) => {
        await createRoom(page, "doudizhu", "Ann", { "seat-1": bot, "seat-2": bot });
        await start(page);
        for (let turn = 0; turn < 3 && (await awaitTurn(page)); turn++) await move(page, douDizhuMove);
      };
      await page.goto("./");
      await isKept(page);
      await play("normal");
      assert.equal(fetches(), 0);
      await play("hard");
      await play("hard");
      assert.equal(fetches(), 1);
    }));

  it("fetches the weights for the coach", () =>
    alone({}, async (page, host) => {
      await page.goto("./");
      await isKept(page);
      await page.goto("./?page=tools/hint");
      await control(page, "hand").fill("33K");
      await press(page, "Get a hint");
      await reads(page, "%");
      assert.equal(host.asked.filter((name) => name.endsWith("expert.bin")).length, 1);
    }));

  it("can be installed, and after one visit to its home page works with its host gone", () =>
    alone({}, async (page, host) => {
      await page.goto("./");
      await isKept(page);
      const devTools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
      const errors = installabilityErrors.map(({ errorId }) => errorId);
      assert.deepEqual(errors.filter((error) => error !== "in-incognito"), []);

      host.kill();
      await startSolo(page);
      const earlier = await ownView(page);
      await page.goto("index.html");
      await page.getByRole("link", { name: "Back to Sheep a Sheep" }).click();
      assert.deepEqual(await ownView(page), earlier);
      await page.goto(host.at("tools/level"));
      await press(page, "A sample level");
      await page.frameLocator("iframe").getByRole("button", { name: "Next step" }).click();
      await createRoom(page, "doudizhu", "Ann");
      await start(page);
      if (await awaitTurn(page)) await move(page, douDizhuMove);
    }));

  it("takes a new version whole or not at all, and an open tab keeps the old one", () =>
    alone({}, async (page, host) => {
      await page.goto("./");
      await isKept(page);
      const older = folderOf(host.files);
      const site = buildSite({ ...readEngines(built("wasm/engine")), "new.txt": Buffer.from("new") });
      const newer = folderOf(site);
      assert.notEqual(newer, older);
      const update = () =>
        page.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing && !["activated", "redundant"].includes(installing.state))
            await new Promise((resolve) => (installing.onstatechange = resolve));
        });

      host.files = { ...site };
      delete host.files[`${newer}/${DOU_DIZHU}`];
      await update();
      await page.reload();
      assert.equal(await folderInUse(page), older);

      host.files = site;
      await update();
      await control(page, "sheep-solo").click();
      await start(page);
      await move(page, sheepMove);
      assert.equal(await folderInUse(page), older);
      const earlier = await ownView(page);
      host.kill();
      await page.reload();
      assert.equal(await folderInUse(page), newer);
      assert.deepEqual(await ownView(page), earlier);
    }, REFUSED));

  it("starts once on a double click, and leads back to a game after another was opened", () =>
    alone({}, async (page) => {
      await createRoom(page, "doudizhu", "Ann");
      await control(page, "start").dblclick();
      await awaitTurn(page);
      assert.equal(await page.getByText("Wait until the game is over").count(), 0);
      await createRoom(page, "oldmaid", "Ann");
      await page.goto("./");
      await page.getByRole("link", { name: "Back to Dou Dizhu" }).click();
      assert.ok(await awaitTurn(page));
    }));

  it("lets one tab at a time have a game", () =>
    alone({}, async (page) => {
      const [link, other] = [await startSolo(page), await page.context().newPage()];
      await other.goto(link);
      await move(other, sheepMove);
      const latest = await ownView(other);
      await press(page, "Play here");
      assert.deepEqual(await ownView(page), latest);
      await reads(other, "This game was opened in another tab.");
    }));

  it("makes one room of a double tap, goes back, and forgets a room that is left", () =>
    alone({}, async (page) => {
      const rooms = () => page.evaluate(() => JSON.parse(localStorage["paiju.rooms"]).length);
      await page.goto("./");
      await control(page, "oldmaid").evaluate((button) => [button.click(), button.click()]);
      await shown(page, ".lobby");
      assert.equal(await rooms(), 1);
      await page.goBack();
      await page.getByRole("link", { name: "Back to Old Maid" }).click();
      await control(page, "leave").click();
      await shown(page, ".home");
      assert.equal(await rooms(), 0);
    }));

  it("opens a game as format 1 stores it in a browser", () =>
    alone({}, async (page) => {
      const stored = {
        "paiju.rooms": JSON.stringify([["oldmaid", readText("crates/table/tests/data/oldmaid.room.jsonl")]]),
        "paiju.seats": '[{"room":"oldmaid","token":"sample","name":"Ann","game":"oldmaid"}]',
      };
      await page.goto("./");
      await page.evaluate((items) => void Object.assign(localStorage, items), stored);
      await page.reload();
      await page.getByRole("link", { name: "Back to Old Maid" }).click();
      await shown(page, '[data-card="♠2"]');
    }));

  it("explains a damaged game, and keeps it", () =>
    alone({}, async (page) => {
      await startSolo(page);
      const saved = () => page.evaluate(() => localStorage["paiju.rooms"]);
      const damaged = (await saved()).replace("tile\\", "tilt\\");
      await page.evaluate((text) => (localStorage["paiju.rooms"] = text), damaged);
      await page.reload();
      await reads(page, "The saved game is damaged: line 2");
      assert.equal(await saved(), damaged);
    }));

  it("plays with its storage full, and says what a reload would cost", () =>
    alone({}, async (page) => {
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await page.goto("./");
      await control(page, "sheep-solo").click();
      await reads(page, "a reload will lose this game");
      await start(page);
      await move(page, sheepMove);
    }));

  it("says when the engine cannot be loaded, and tries again", () =>
    alone({ serviceWorkers: "block" }, async (page, host) => {
      await page.goto("./");
      const { files } = host;
      host.files = { ...files };
      delete host.files[`${folderOf(files)}/${OTHER_GAMES}`];
      await control(page, "oldmaid").click();
      await reads(page, "could not be loaded");
      host.files = files;
      await control(page, "oldmaid").click();
      await shown(page, ".lobby");
    }, /^Service Worker registration blocked|^Failed to load resource|^paiju has stopped/));
});
