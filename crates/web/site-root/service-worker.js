// Keeps the site for use offline.
//
// All of a version's files are in a folder named after their hash, and index.html names that
// folder. So whichever index.html a tab has, it gets only files of the same version.

// The build puts in the folder's name and the files' paths. `later` is stored on first use.
const { folder, files, later } = JSON.parse("{{version}}");

// Another copy of the site, in another folder of this host, has other caches.
const PREFIX = `paiju ${registration.scope} `;
const CACHE = PREFIX + folder;

/** Stores the whole version, or fails and leaves the old one in use. */
async function install() {
  const index = await fetch("index.html", { cache: "reload" });
  const html = await index.text();
  if (!html.includes(folder)) throw new Error("the host has index.html of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  // A new response, since the host may have redirected this one.
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

/** Deletes old versions, but not the last, which an open tab may still need. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = [];
  for (const cacheName of others) if (await caches.match("./", { cacheName })) whole.push(cacheName);
  const outdated = others.filter((name) => name !== whole.at(-1));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  const kept = path.startsWith("v-")
    ? caches.match(path)
    : caches.match(path === "index.html" ? "./" : path || "./", { cacheName: CACHE });
  return (await kept) ?? (path === later ? fetchAndKeep(request) : fetch(request));
}

async function fetchAndKeep(request) {
  const response = await fetch(request);
  // A full disk loses only the copy.
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
