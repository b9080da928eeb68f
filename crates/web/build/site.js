// Puts the static site together: the table's pages, with a worker in place of the server.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { readFolder, readText } from "./files.js";

const MIB = 1 << 20;
/** The one file that is not stored ahead of time, since only Dou Dizhu's best bots and its coach need it. */
const WEIGHTS = "expert.bin";

/** A page's file, with its addresses made relative so that it works in any folder. */
function relocate(name, bytes) {
  if (!name.endsWith(".js")) return bytes;
  const up = "../".repeat(name.split("/").length - 1) || "./";
  return Buffer.from(bytes.toString().replaceAll(' from "/viewer/', ` from "${up}viewer/`));
}

function indexPage(served, folder) {
  // Only a header can forbid framing.
  const policy = readText("crates/table/src/http/policy.txt").replace(/; frame-ancestors.*\n/, "");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon.png">',
  ];
  return served.replaceAll('="/', `="${folder}/`).replace("<title>", `${head.join("\n")}\n<title>`);
}

/** The site's WebAssembly modules and their glue, from the `folder` in which they were built. */
export const readEngines = (folder) => ({
  ...readFolder(`${folder}/doudizhu`, "engine/doudizhu/"),
  ...readFolder(`${folder}/other-games`, "engine/other-games/"),
});

/** The site's files by their paths. `engines` come from `readEngines`. */
export function buildSite(engines) {
  const { "index.html": served, ...sources } = {
    ...readFolder("crates/table/pages"),
    ...readFolder("crates/sheep-solver/src/viewer/page", "viewer/"),
    ...readFolder("crates/web/site"),
    [WEIGHTS]: readFolder("crates/doudizhu-ai/src/expert")[WEIGHTS],
    ...engines,
  };
  const versioned = Object.entries(sources)
    .filter(([name]) => !name.endsWith(".d.ts"))
    .map(([name, bytes]) => [name, relocate(name, bytes)]);
  const { "service-worker.js": keeper, ...root } = readFolder("crates/web/site-root");

  const hash = createHash("sha256").update(indexPage(served.toString(), "")).update(keeper);
  for (const [name, bytes] of [...versioned, ...Object.entries(root)]) hash.update(name).update(bytes);
  const folder = `v-${hash.digest("hex").slice(0, 12)}`;

  const site = { ...Object.fromEntries(versioned.map(([name, bytes]) => [`${folder}/${name}`, bytes])), ...root };
  const later = `${folder}/${WEIGHTS}`;
  const files = Object.keys(site).filter((name) => name !== later);
  const version = JSON.stringify(JSON.stringify({ folder, files, later }));
  return {
    ...site,
    "index.html": indexPage(served.toString(), folder),
    "service-worker.js": keeper.toString().replace('"{{version}}"', version),
  };
}

/** The size of some files in MiB, when each is gzipped. */
export const gzippedMib = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / MIB;
