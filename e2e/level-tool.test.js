// The level tool with the game's own files, and special tiles in the viewer and at the table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/browser.js";
import { generate, levelOf } from "./support/sheep.js";
import { HOSTS } from "./support/site.js";
import {
  ON_PHONE,
  REFUSED,
  assertFits,
  control,
  createRoom,
  move,
  playOut,
  press,
  reads,
  serve,
  shown,
  start,
  withPlayers,
} from "./support/table.js";

const sample = (name) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: readFileSync(new URL(`../crates/sheep-solver/tests/data/${name}`, import.meta.url)),
});
const fileOf = (level) => ({ ...sample("level.json"), buffer: Buffer.from(JSON.stringify(level)) });
const [MAP, REPLY] = ["layout.map", "reply.json"].map(sample);
const DEALT = "Dealt by the map seed 11,22,33,44.";
/** One pile, whose seventh tile fills the tray. */
const PILE = levelOf([..."431241234123"].map((kind, n) => [`t${n}`, Number(kind), 0, 0, n + 1]));

const choose = (page, ...files) => page.locator("[type=file]").setInputFiles(files);
const viewer = (page) => page.frameLocator("iframe");
const next = (page, name = "Next step") => viewer(page).getByRole("button", { name }).click();
const isAt = (page, made) => viewer(page).locator(".counter", { hasText: `${made} /` }).waitFor();

/** Drops files on the page, or pastes a text. */
function hand(page, { files = [], text }) {
  const listed = files.map(({ name, buffer }) => [name, [...buffer]]);
  return page.evaluate(
    ([dropped, pasted]) => {
      const data = new DataTransfer();
      for (const [name, bytes] of dropped) data.items.add(new File([new Uint8Array(bytes)], name));
      if (pasted) data.setData("text", pasted);
      dispatchEvent(
        pasted
          ? new ClipboardEvent("paste", { clipboardData: data })
          : new DragEvent("drop", { dataTransfer: data }),
      );
    },
    [listed, text],
  );
}

for (const { where, open } of HOSTS) {
  describe(`today's Sheep a Sheep, on ${where}`, () => {
    let browser, server;
    before(async () => (server = await open()));
    before(async () => (browser = await launch()));
    after(() => Promise.all([browser?.close(), server?.kill()]));
    const alone = (device, use) => withPlayers(browser, server, [device], use, REFUSED);
    const inTool = (device, use) =>
      alone(device, async (page) => {
        await page.goto(server.at("tools/level"));
        await shown(page, ".drop");
        await use(page);
      });

    it("takes the map and the reply together, one by one or pasted, but never an old one", () =>
      inTool(ON_PHONE, async (page) => {
        await hand(page, { files: [REPLY, MAP] });
        await reads(page, DEALT);
        await choose(page, REPLY);
        await reads(page, /also needs the map b{32}\.map/);
        await page.reload();
        await reads(page, "also needs the map");
        await hand(page, { text: MAP.buffer.toString("base64") });
        await reads(page, DEALT);
        await choose(page, MAP);
        await reads(page, "add the game's start reply");
        await control(page, "pasted").fill(REPLY.buffer.toString());
        await press(page, "Solve");
        await reads(page, DEALT);
        await assertFits(page);
        await choose(page, MAP, sample("level.json"));
        await reads(page, "Give one map and one start reply");
      }));

    it("asks for a layout's seed, and deals at random only when told to", () =>
      inTool({}, async (page) => {
        await choose(page, MAP);
        await reads(page, "type its map seed");
        assert.equal(await page.locator("iframe").count(), 0);
        await control(page, "random").click();
        const said = () => page.getByText("This is a random deal").textContent();
        const first = await said();
        await page.reload();
        assert.equal(await said(), first);
        await control(page, "seed").fill("11, 22, 33, 44");
        await press(page, "Solve");
        await reads(page, DEALT);
      }));

    it("tells no solution from bad luck, and offers the props that help", () =>
      inTool({}, async (page) => {
        await choose(page, fileOf(PILE));
        await reads(page, "Unsolvable without props.");
        await page.getByLabel("Shuffle").check();
        await press(page, "Solve");
        await reads(page, "its result is luck");
        await viewer(page).getByText("it needs a lucky shuffle").waitFor();
        await control(page, "rescue").click();
        await reads(page, /^Solved: .* It uses: (Move out|Revive)/);
        assert.equal(await page.getByLabel("Revive").isChecked(), true);
      }));

    it("keeps the level and the step through a reload and a change of language", () =>
      inTool(ON_PHONE, async (page) => {
        await choose(page, fileOf(generate("--tiles 210")));
        await viewer(page).getByRole("slider").fill("157");
        await shown(page, "a[href$='#157']");
        await page.reload();
        await isAt(page, 157);
        await control(page, "language").click();
        await reads(page, "有解：210 张牌");
        await next(page, "下一步");
        await isAt(page, 158);
      }));

    it("shows the whole viewer on a small phone, upright and on its side", async () => {
      for (const [width, height] of [[320, 568], [667, 320], [568, 320]]) {
        await inTool({ ...ON_PHONE, viewport: { width, height } }, async (page) => {
          await choose(page, fileOf(generate("--tiles 210")));
          await isAt(page, 0);
          for (const part of [".sheep-board", ".sheep-tray", ".forward", ".caption", "[aria-current]"]) {
            const box = await viewer(page).locator(part).boundingBox();
            const isInSight = box.y >= 44 && box.y + box.height <= height && box.x + box.width <= width;
            assert.ok(isInSight, `${part} at ${width}×${height}: ${JSON.stringify(box)}`);
          }
        });
      }
    });

    it("shows charges, the meter, the saucer and colour-changing tiles in the viewer", () =>
      inTool({}, async (page) => {
        await choose(page, sample("colours.json"));
        await isAt(page, 0);
        assert.equal(await viewer(page).getByLabel("changes colour").count(), 4);

        const level = levelOf([..."112233123"].map((k, n) => [`t${n}`, Number(k), 0, 0, 9 - n]));
        const gold = { collectCount: 2, blockList: [{ val: 1 }] };
        await choose(page, fileOf({ ...level, goldBlockData: gold, map_seed: [1, 2, 3, 4] }));
        await viewer(page).getByLabel("Meter: 0 of 2").waitFor();
        assert.equal(await viewer(page).getByLabel("grass, charge 4").count(), 3);
        await next(page);
        await viewer(page).getByLabel("Meter: 1 of 2").waitFor();
        await viewer(page).locator(".headline", { hasText: "Tap grass · saucer!" }).waitFor();
        await next(page);
        await isAt(page, 2);
        const left = viewer(page).locator(".sheep-tile:visible");
        assert.equal(await left.count(), 6);
        assert.equal(await viewer(page).locator(".sheep-meter").isVisible(), false);
      }));

    it("plays with special tiles, explains the props, and says why a game was lost", () =>
      alone(ON_PHONE, async (page) => {
        await createRoom(page, "sheep-solo", "Ann", { special: "energy", props: false });
        await start(page);
        await reads(page, "a saucer clears the tray");
        await shown(page, ".sheep-meter");
        await assertFits(page);
        // The tile that the tray has fewest of.
        const worstTap = async () => {
          const tile = await page.evaluate(() => {
            const held = ({ dataset }) =>
              document.querySelectorAll(`.sheep-tray [data-picture="${dataset.picture}"]`).length;
            const tiles = [...document.querySelectorAll("[data-look=open]")];
            const cost = (free) => held(free) + Number(free.dataset.charge ?? 0);
            return tiles.sort((a, b) => cost(a) - cost(b))[0].dataset.tile;
          });
          await page.locator(`.sheep-board [data-tile="${tile}"]`).click();
        };
        await playOut(page, worstTap);
        await reads(page, "Your tray filled with seven tiles");

        await createRoom(page, "sheep-solo", "Ann", { special: "colour-changing" });
        await reads(page, "Move out sets the tray's first three tiles aside");
        await start(page);
        assert.equal(await page.locator(".sheep-changing").count(), 9);
        assert.equal(await control(page, "shuffle").count(), 0);
        await control(page, "hint").click();
        await reads(page, /Tap the .* does not foresee what the colour-changing tiles will do/);
        await move(page, worstTap);
        await control(page, "give-up").click();
        await page.locator("dialog").getByRole("button", { name: "Give up" }).click();
        await reads(page, "You gave up.");
      }));
  });
}

it("brings a viewer's link back to its step after the server restarts", async () => {
  const browser = await launch();
  let server = await serve();
  try {
    const use = async (page) => {
      await page.goto(server.at("tools/level"));
      await choose(page, MAP, REPLY);
      await next(page);
      const link = await page.locator("a[href$='#1']").getAttribute("href");
      await server.kill();
      server = await serve({ port: server.port });
      await page.goto(link.replace("#1", "#4"));
      await reads(page, "That link has expired");
      await isAt(page, 4);
    };
    await withPlayers(browser, server, [{}], use, REFUSED);
  } finally {
    await Promise.all([browser.close(), server.kill()]);
  }
});
