// Reading the checkout's folders, and writing the built ones.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const readText = (file) => fs.readFileSync(path.resolve(ROOT, file), "utf8");

/** The bytes of every file in `folder`, each under `prefix` and its path there. */
export function readFolder(folder, prefix = "") {
  const at = (name) => path.resolve(ROOT, folder, name);
  const names = fs.readdirSync(at("."), { recursive: true }).sort();
  const files = names.filter((name) => fs.statSync(at(name)).isFile());
  return Object.fromEntries(
    files.map((name) => [prefix + name.replaceAll(path.sep, "/"), fs.readFileSync(at(name))]),
  );
}

/** Makes `folder` hold these files and no others. */
export function writeFolder(folder, files) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}
