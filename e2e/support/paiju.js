// Running the binary as a user would, in a folder that goes when the tests end.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const folder = mkdtempSync(path.join(tmpdir(), "paiju-e2e-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** The JSON that `paiju` prints. It must exit with `status`. */
export function paiju(args, status = 0) {
  assert.ok(process.env.PAIJU_BIN, "PAIJU_BIN is not set; run the tests with `cargo xtask e2e`");
  const env = { ...process.env, LC_ALL: "C" };
  const options = { cwd: folder, env, encoding: "utf8" };
  const result = spawnSync(path.resolve(process.env.PAIJU_BIN), [...args, "--json"], options);
  assert.equal(result.status, status, result.error ?? result.stderr);
  return JSON.parse(result.stdout);
}
