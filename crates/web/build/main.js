// The last step of `cargo xtask web`: `node main.js OUT VERSION` reads OUT/wasm/engine, and writes
// the site to OUT/web and the package to OUT/npm/package.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { readFolder, readText, writeFolder } from "./files.js";
import { buildSite, gzippedMib, readEngines } from "./site.js";
import { typeScript } from "./types.js";

const [out, version] = [path.resolve(process.argv[2]), process.argv[3]];
const site = buildSite(readEngines(path.join(out, "wasm/engine")));
writeFolder(path.join(out, "web"), site);
console.log(`${path.join(out, "web")} (${gzippedMib(Object.values(site)).toFixed(2)} MiB gzipped)`);

const built = readFolder(path.join(out, "wasm/engine/package"));
const engine = { "paiju.js": built["paiju.js"], "paiju_bg.wasm": built["paiju_bg.wasm"] };
const files = { ...readFolder("crates/web/package"), ...engine, LICENSE: readText("LICENSE") };
files["package.json"] = JSON.stringify({ ...JSON.parse(files["package.json"]), version }, null, 2);
writeFolder(path.join(out, "npm/package"), files);

const glue = await import(pathToFileURL(path.join(out, "npm/package/paiju.js")).href);
glue.initSync({ module: engine["paiju_bg.wasm"] });
writeFolder(path.join(out, "npm/package"), { ...files, "types.d.ts": typeScript(JSON.parse(glue.schemas())) });
