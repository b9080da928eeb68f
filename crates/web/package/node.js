import { readFileSync } from "node:fs";
import { initSync } from "./paiju.js";

initSync({ module: readFileSync(new URL("paiju_bg.wasm", import.meta.url)) });

export * from "./api.js";
