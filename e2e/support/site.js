// A plain file host on loopback, and the two ways to reach the table's pages.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { readFolder } from "../../crates/web/build/files.js";
import { serve } from "./table.js";

const FOLDER = "/some/sub folder/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The path of something that `cargo xtask web` built. */
export function built(name) {
  assert.ok(process.env.PAIJU_WEB, "PAIJU_WEB is not set; run the tests with `cargo xtask e2e`");
  return path.resolve(process.env.PAIJU_WEB, name);
}

/**
 * Serves `files` from a sub-folder, with no header but their type. A test may replace the host's
 * `files`, and `asked` lists what was requested.
 */
export async function serveFiles(files = readFolder(built("web"))) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = decodeURI(pathname).replace(FOLDER, "") || "index.html";
    host.asked.push(name);
    if (!Object.hasOwn(host.files, name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "text/plain" });
    response.end(host.files[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const host = {
    url,
    files,
    asked: [],
    at: (page) => url + encodeURI(FOLDER) + (page && `?page=${page}`),
    kill: () => server.close().closeAllConnections(),
  };
  return host;
}

export const HOSTS = [
  { where: "paiju serve", open: serve },
  { where: "the static site", open: serveFiles },
];
