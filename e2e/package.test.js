// The npm package, installed from its tarball outside the checkout, and compared with native paiju.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readFolder, readText } from "../crates/web/build/files.js";
import { launch } from "./support/browser.js";
import { folder, paiju } from "./support/paiju.js";
import { FULL_DEAL } from "./support/players.js";
import { built, serveFiles } from "./support/site.js";
import { serve, withPlayers } from "./support/table.js";

const write = (name, text) => writeFileSync(path.join(folder, name), text);
const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });

const tarball = built(`npm/${readdirSync(built("npm")).findLast((name) => name.endsWith(".tgz"))}`);
write("package.json", '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: folder });
write("user.js", 'export * from "paiju";');
const { PaijuError, Session, call, report } = await import(pathToFileURL(path.join(folder, "user.js")));

const generate = (request) => JSON.stringify(call("sheep.generate", request));
const layout = generate({ tiles: 264, kinds: 16, undealt: true, seed: 1 });
/** A level that a million nodes do not decide. */
const hard = JSON.stringify(call("sheep.deal", { layout, seed: 2 }));

function playOut(session, bot = "easy") {
  for (let [seat] = session.turn(); seat !== undefined; [seat] = session.turn())
    session.play(seat, session.botMove(seat, bot).move);
  return session;
}

describe("the npm package", () => {
  it("answers calls, with listings as arrays, and words and a status on request", () => {
    assert.equal(call("ddz.split", { hand: "333456789X" }).length, 44);
    const { answer, status, text } = report("ddz.solve", { hands: ["3 2", "4"] });
    assert.deepEqual([answer.verdict, answer.winning, status], ["win", ["2"], "complete"]);
    assert.match(text.zh, /必胜/);
    assert.equal(report("ddz.solve", { hands: FULL_DEAL, nodes: 100 }).status, "incomplete");
  });

  it("runs the examples of both READMEs", () => {
    for (const [page, printed] of [
      ["README.md", "[ '2' ]\n"],
      ["crates/web/package/README.md", ""],
    ]) {
      write("readme.js", readText(page).match(/```js\n(.*?)```/s)[1]);
      const { status, stdout, stderr } = node("readme.js");
      assert.deepEqual([status, stdout], [0, printed], stderr);
    }
  });

  it("throws errors with a code, a field and both texts, and changes nothing", () => {
    const game = new Session("doudizhu", {}, 7);
    const [[seat], record] = [game.turn(), game.record().text];
    for (const [act, code, field] of [
      [() => call("ddz.split", { hand: "33333" }), "bad_input", "hand"],
      [() => call("ddz.splat", {}), "not_found", null],
      [() => call(undefined), "bad_request", "name"],
      [() => call("deck.deal", { seed: NaN }), "bad_request", "seed"],
      [() => call("deck.deal", { seed: 2n ** 60n }), "bad_request", "seed"],
      [() => new Session("chess"), "not_found", "game"],
      [() => Session.fromRecord("{"), "bad_input", null],
      [() => game.view(3), "bad_request", "seat"],
      [() => game.view(-1), "bad_request", "seat"],
      [() => game.hint(), "bad_request", "seat"],
      [() => call("sheep.solve", { level: Buffer.from("{}") }), "bad_request", "level"],
      [() => game.hint(seat, { time: -1 }), "bad_request", "time"],
      [() => game.play((seat + 1) % 3, "pass"), "not_your_turn", null],
      [() => game.play(seat, { bid: 9 }), "illegal", null],
    ]) {
      assert.throws(act, (error) => {
        assert.ok(error instanceof PaijuError, error);
        assert.deepEqual([error.code, error.field], [code, field], String(act));
        return error.message.includes(error.text.en) && /\p{Script=Han}/u.test(error.text.zh);
      });
    }
    assert.equal(game.record().text, record);
  });

  it("reports progress, stops when asked, and passes on a listener's exception", () => {
    const match = { a: "random", b: "random", games: 1_000_000, seed: 1 };
    let done = 0;
    const watch = { onProgress: (progress) => (done = progress.done), shouldStop: () => done > 0 };
    assert.equal(report("oldmaid.match", match, watch).status, "incomplete");
    assert.ok(done > 0);
    const onProgress = () => assert.fail("mine");
    assert.throws(() => call("oldmaid.match", match, { onProgress }), /mine/);
    assert.equal(call("ddz.solve", { hands: FULL_DEAL }, { shouldStop: () => true }).verdict, "unknown");
  });

  it("answers unknown when memory runs out", () => {
    const script = `import { call } from "paiju";
      const level = ${JSON.stringify(hard)};
      console.log(call("sheep.solve", { level, strategy: "beam", nodes: 1e9 }).verdict);
      console.log(call("ddz.solve", { hands: ${JSON.stringify(FULL_DEAL)}, nodes: 500_000 }).verdict);`;
    write("short.js", script);
    // 16 MiB in all, of which the stack takes half.
    const result = node("--wasm-max-mem-pages=256", "short.js");
    assert.equal(result.stdout, "unknown\nunknown\n", result.stderr);
  });

  it("has types that take the example and refuse mistakes", () => {
    write("example.js", readFileSync(path.join(folder, "node_modules/paiju/example/game.js")));
    write(
      "typed.ts",
      `import { PaijuError, Session, call } from "paiju";
      const verdict: "win" | "lose" | "unknown" = call("ddz.solve", { hands: ["3", "4"], seed: 1 }).verdict;
      const counts: number[] = new Session("oldmaid", { players: 3 }).view(0).counts;
      const words = (error: PaijuError): string => error.code + error.text.zh;
      // @ts-expect-error
      call("ddz.solve", { hands: ["3", "4"], nodez: 1 });
      // @ts-expect-error
      call("sheep.solve", {});
      // @ts-expect-error
      new Session("doudizhu").play(0, { tile: 1 });`,
    );
    const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
    const flags = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022".split(" ");
    const { stdout, status } = node(tsc, ...flags, "typed.ts", "example.js");
    assert.equal(status, 0, stdout);
  });

  it("plays its example in a browser, by the hint button", async (test) => {
    const host = await serveFiles(readFolder(path.join(folder, "node_modules/paiju")));
    const browser = await launch();
    test.after(() => Promise.all([host.kill(), browser.close()]));
    await withPlayers(browser, host, [{}], async (page) => {
      await page.goto("example/index.html");
      await page.locator("#hand:not(:empty)").waitFor();
      while (await page.locator("#hint").isEnabled()) {
        await page.locator("#hint").click();
        await page.locator("#play").click();
      }
      assert.match(await page.locator("#advice").textContent(), /^You (win|lose)/);
    });
  });
});

describe("WebAssembly and native paiju", () => {
  let server;
  before(async () => (server = await serve({ flags: ["--time", "600"] })));
  after(() => server?.kill());

  async function natively(name, request) {
    const options = { method: "POST", body: JSON.stringify(request) };
    const response = await fetch(server.at(`api/call/${name}`), options);
    const text = await response.text();
    assert.ok(response.ok, text);
    const isListing = response.headers.get("content-type") === "application/x-ndjson";
    return JSON.parse(isListing ? `[${text.trim().replaceAll("\n", ",")}]` : text);
  }

  const level = generate({ tiles: 264, seed: 1 });
  for (const [name, request] of [
    ["deck.deal", { players: 4 }],
    ["ddz.split", { hand: "33344455667789JJQ" }],
    ["ddz.solve", { hands: ["3445566789XJQKA2", "33477899XJJQKA2S"], nodes: 100_000, all: true, memory: 64 }],
    ["ddz.solve", { hands: FULL_DEAL, nodes: 100_000, memory: 1 }],
    ["ddz.match", { a: "search", b: "heuristic", games: 4, samples: 100 }],
    ["sheep.generate", { tiles: 120 }],
    ["sheep.solve", { level, nodes: 300_000, memory: 64 }],
    ["sheep.solve", { level: hard, strategy: "dfs", nodes: 1_000_000, memory: 16 }],
    ["sheep.solve", { level: hard, props: "move-out,revive", nodes: 300_000, memory: 64 }],
    ["sheep.rate", { level: generate({ tiles: 45, seed: 2 }), games: 20 }],
    ["oldmaid.match", { a: "hard", b: "textbook", games: 100 }],
    ["sgs.match", { a: "heuristic", b: "heuristic", players: 5, games: 10 }],
    ["sgs.match", { a: "search", b: "heuristic", games: 2, samples: 30 }],
  ]) {
    it(`give one answer to ${name} with ${Object.keys(request).join(", ")}`, async () => {
      const seeded = { ...request, seed: 7 };
      assert.deepEqual(call(name, seeded), await natively(name, seeded));
    });
  }

  it("read each other's records", async () => {
    const games = { doudizhu: {}, oldmaid: { players: 3 }, sanguosha: {}, "sheep-duel": { tiles: 18 } };
    for (const [game, options] of Object.entries(games)) {
      write("record.jsonl", playOut(new Session(game, options, 7)).record().text);
      paiju(["replay", "record.jsonl"]);
    }
    const solo = playOut(new Session("sheep", { tiles: 18, difficulty: "easy" }, 7), "hard");
    write("solo.json", solo.record().text);
    paiju(["sheep", "verify", "solo.json"], solo.outcome().winners.length ? 0 : 1);

    for (const game of ["ddz", "oldmaid", "sgs"]) {
      const match = { a: "random", b: "random", games: 1, seed: 7, record: true };
      const { records } = await natively(`${game}.match`, match);
      assert.deepEqual(call(`${game}.match`, match).records, records);
      const [text] = Object.values(records);
      const session = Session.fromRecord(text);
      assert.notEqual(session.outcome(), null);
      assert.equal(session.record().text, text);
    }
  });
});
