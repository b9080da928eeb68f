// Chromium, and pages that fail their test on any console error or request.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** The path in the environment's `variable`, or else that of the first of `names` on PATH. */
export function findBrowser(variable, names) {
  if (process.env[variable]) return process.env[variable];
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = candidates.find((file) => existsSync(file));
  assert.ok(found, `no ${names[0]} is on PATH; install one, or set ${variable} to its path`);
  return found;
}

export function launch() {
  const executablePath = findBrowser("PAIJU_CHROMIUM", BROWSERS);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens `url` for `use`, and then checks that the page made no complaint and no other request.
 * With `frozen`, the page's timers run only when the test calls `page.clock.runFor`.
 */
export async function visit(browser, url, { frozen = false, ...options }, use) {
  const context = await browser.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
  try {
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(`exception: ${error.message}`));
    page.on("console", (message) => faults.push(`console: ${message.text()}`));
    page.on("request", (request) => {
      if (request.url().split("#")[0] !== url) faults.push(`request: ${request.url()}`);
    });
    if (frozen) await page.clock.install({ time: 0 });
    await page.goto(url);
    if (frozen) await page.clock.pauseAt(24 * 3600 * 1000);
    assert.deepEqual(faults, []);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
