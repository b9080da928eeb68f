// A proxy on loopback that adds TLS to a server, with a certificate made for it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import tls from "node:tls";
import { folder } from "./paiju.js";

/** Gives the same as `serve`. It passes every byte on, and so `Host` and WebSockets too. */
export async function addTls(server) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(folder, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });

  const proxy = tls.createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (outer) => {
    const inner = net.connect(Number(server.port), "127.0.0.1");
    outer.on("error", () => inner.destroy());
    inner.on("error", () => outer.destroy());
    outer.pipe(inner).pipe(outer);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `https://127.0.0.1:${proxy.address().port}`;
  return { url, at: (page) => `${url}/${page}`, kill: () => proxy.close() };
}
