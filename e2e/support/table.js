// Running `paiju serve`, and playing at its table as a person would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { DESKTOP } from "./browser.js";
import { folder } from "./paiju.js";

/** How long any one condition may take. Only a failing test waits so long. */
export const PATIENCE_MS = Number(process.env.PAIJU_PATIENCE_MS ?? 120_000);

/** What Chromium itself writes to the console when a request is refused or a server is gone. */
export const REFUSED = /^Failed to load resource|^WebSocket connection to/;

export const ON_PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** Starts a server on a free port of loopback, or on `port`. It deals the same games in every run. */
export async function serve({ port = 0, flags = [] } = {}) {
  assert.ok(process.env.PAIJU_BIN, "PAIJU_BIN is not set; run the tests with `cargo xtask e2e`");
  const args = ["serve", "--port", String(port), "--seed", "1", ...flags];
  const child = spawn(path.resolve(process.env.PAIJU_BIN), args, { cwd: folder });
  const exited = once(child, "exit");
  process.on("exit", () => child.kill());
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      const address = /http:\/\/[\w.]+:\d+(?=\D)/.exec((output += chunk));
      if (address) resolve(address[0]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => reject(new Error(`paiju serve ended: ${output}`)), reject);
  });
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  return { url, port: new URL(url).port, at: (page) => `${url}/${page}`, kill };
}

/** Lets controls take taps as soon as they appear. A test never taps by mistake, and need not wait. */
function dropGuard() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    return options?.id === "settling" ? null : animate.call(this, frames, options);
  };
}

/**
 * Gives `use` a page for each of `devices`, each in a browser profile of its own. The test fails
 * if one throws, asks another origin for anything, or writes to the console what is not `expected`.
 * Only on a device that is `guarded` do new controls ignore taps for a moment.
 */
export async function withPlayers(browser, server, devices, use, expected = /^$/) {
  const faults = [];
  const contexts = [];
  const noteFaults = (page) => {
    page.on("pageerror", (error) => faults.push(`exception: ${error.stack}`));
    page.on(
      "console",
      (message) =>
        expected.test(message.text()) ||
        faults.push(`console: ${message.text()} at ${message.location().url}`),
    );
    page.on(
      "request",
      (request) =>
        new URL(request.url()).origin === server.url || faults.push(`request: ${request.url()}`),
    );
  };
  try {
    const pages = [];
    for (const { guarded, ...device } of devices) {
      const defaults = {
        viewport: DESKTOP,
        reducedMotion: "reduce",
        locale: "en-GB",
        baseURL: server.at(""),
      };
      const context = await browser.newContext({ ...defaults, ...device });
      contexts.push(context.on("page", noteFaults));
      context.setDefaultTimeout(PATIENCE_MS);
      if (!guarded) await context.addInitScript(dropGuard);
      pages.push(await context.newPage());
    }
    await use(...pages);
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    // A fault of the page explains a timeout better than the timeout does.
    assert.deepEqual(faults, []);
  }
}

export const control = (page, name) => page.locator(`[name="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const reads = (page, text) => page.getByText(text).first().waitFor();
export const shown = (page, selector) => page.locator(selector).first().waitFor();

/** Creates a room from the first screen, and sets `options`, named as the lobby's controls are. */
export async function createRoom(page, game, name, options = {}) {
  await page.goto("./");
  await control(page, "name").fill(name);
  await control(page, game).click();
  await shown(page, ".lobby");
  const untimed = {};
  for (const [option, value] of Object.entries({ pace: "instant", turn_seconds: 0 }))
    if (await control(page, option).count()) untimed[option] = value;
  for (const [option, value] of Object.entries({ ...untimed, ...options })) {
    await control(page, option).selectOption(String(value));
    // The attribute comes from the server's answer.
    await control(page, option)
      .locator(`[value="${value}"][selected]`)
      .waitFor({ state: "attached" });
  }
  return page.url();
}

/** Makes a room of Dou Dizhu as a program would, with options that the lobby lacks. Needs a server. */
export async function createDealt(page, options) {
  await page.route("**/api/rooms", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), options } }),
  );
  return createRoom(page, "doudizhu", "Ann", { "seat-2": "easy" });
}

export async function joinRoom(page, link, name) {
  await page.goto(link);
  await control(page, "name").fill(name);
  await page.keyboard.press("Enter");
  await shown(page, ".lobby");
}

export async function watch(page, link, name) {
  await page.goto(link);
  await control(page, "name").fill(name);
  await page.getByRole("button", { name: "Watch and wait" }).click();
  await shown(page, ".watch-note, .lobby");
}

export async function start(host, ...guests) {
  await control(host, "start").click();
  await Promise.all([host, ...guests].map((page) => shown(page, ".play")));
}

/** Waits until the page may move, and says false if the game ends instead. */
export async function awaitTurn(page) {
  await shown(page, ".prompt.mine, .play[data-phase=over]");
  return !(await page.locator(".play[data-phase=over]").isVisible());
}

/** Runs `act`, and waits until the server has taken its move. */
export async function move(page, act) {
  const step = await page.locator(".play").getAttribute("data-step");
  await act(page);
  await shown(page, `.play:not([data-step="${step}"]), .play[data-phase=over]`);
}

/** Plays by `act` to the end of the game, and reloads before the move with the number `reloadAt`. */
export async function playOut(page, act, reloadAt = -1) {
  let moves = 0;
  for (; await awaitTurn(page); moves++) {
    if (moves === reloadAt) await assertSurvivesReload(page);
    if (await awaitTurn(page)) await move(page, act);
  }
  await shown(page, ".result");
  return moves;
}

/** Plays by `act`, game after game, until it is the page's turn and `selector` shows. */
export async function playUntil(page, selector, act) {
  for (;;) {
    if (!(await awaitTurn(page))) {
      const round = await page.locator(".play").getAttribute("data-round");
      await control(page, "again").click();
      await shown(page, `.play:not([data-round="${round}"])`);
    } else if (await page.locator(selector).first().isVisible()) return;
    else await move(page, act);
  }
}

export const handOf = (page) =>
  page.locator(".own > .card").evaluateAll((cards) => cards.map((card) => card.dataset.card));

export const selectedOf = (page) =>
  page.locator(".own > [aria-pressed=true]").evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** What only this seat's own moves can change. */
export async function ownView(page) {
  await shown(page, ".play");
  return page.evaluate(() => ({
    step: document.querySelector(".play").dataset.step,
    name: document.querySelector(".own-seat .name, .props .name, .lane.mine .name")?.textContent,
    cards: [...document.querySelectorAll(".own > .card")].map((card) => card.dataset.card),
    tiles: [...document.querySelectorAll(".sheep-table .sheep-tile")].map(
      ({ dataset }) => dataset.id + dataset.look,
    ),
  }));
}

async function assertSurvivesReload(page) {
  const before = await ownView(page);
  await page.reload();
  assert.deepEqual(await ownView(page), before);
}

/** The result's headline, and for each seat its name, its points and its score. */
export async function resultOf(page) {
  const rows = await page
    .locator(".result tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [
        row.querySelector(".name").textContent,
        ...[...row.querySelectorAll("td")].map((cell) => Number(cell.textContent)),
      ]),
    );
  return { headline: await page.locator(".result h2").textContent(), rows };
}

/** Saves the game's record, and gives its path. */
export async function saveRecord(page, button = "record") {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    control(page, button).click(),
  ]);
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** A point of a card that its neighbours do not cover, from the corner of the box around its tilt. */
const edgeOf = (card) =>
  card.evaluate((element) => {
    const { width, height } = element.getBoundingClientRect();
    return { x: width / 2 - 0.35 * element.offsetWidth, y: 0.42 * height };
  });

export const clickCard = async (card) => card.click({ position: await edgeOf(card) });

/** Draws a finger from one card to another. */
export async function swipe(page, from, to) {
  const point = async (card) => {
    const [corner, edge] = [await card.boundingBox(), await edgeOf(card)];
    return { x: corner.x + edge.x, y: corner.y + edge.y };
  };
  const [a, b] = [await point(from), await point(to)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  await touch("touchStart", at(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
  await touch("touchEnd");
}

/** Checks that nothing makes the page scroll sideways, and that the player's controls are in sight. */
export async function assertFits(page) {
  const faults = await page.evaluate(() => {
    const wide = [...document.querySelectorAll("html, main, .stage")].filter(
      (area) => area.scrollWidth > area.clientWidth,
    );
    const cut = [...document.querySelectorAll(".stage :is(button, .plate, .sheep-tray)")].filter(
      (element) => {
        const { left, right, bottom } = element.getBoundingClientRect();
        return left < 0 || right > innerWidth || bottom > innerHeight;
      },
    );
    return [...wide, ...cut].map((element) => `${element.tagName}.${element.className}`);
  });
  assert.deepEqual(faults, []);
}
