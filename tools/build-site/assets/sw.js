// Keeps one whole build. Any page is answered with the empty shell, and the player draws it: pages need no keeping.

/**
 * build-site puts this in front. `hashes` are those of the files to fetch, by their paths. `pages` holds the markup
 * itself, since some hosts rewrite HTML, and no hash of it would ever match.
 * @type {{version: string, hashes: Record<string, string>, pages: Record<string, string>, languages: string[]}}
 */
const { version, hashes, pages, languages } = self.BUILD;
const root = self.registration.scope;
// Other sites on the same host share the caches.
const cacheName = `${root} ${version}`;

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** Whether a file is fetched only when it is first used. @param {string} path */
const isLazy = (path) => nameOf(path).startsWith("lazy-");
const alwaysKept = Object.keys(hashes).filter((path) => !isLazy(path));

/** The browser refuses any bytes but this build's, whatever their status. @type {(path: string) => Promise<Response>} */
async function download(path) {
  const integrity = hashes[path];
  try {
    // The page has only just loaded most of them.
    return await fetch(path, { integrity, cache: "force-cache" });
  } catch {
    // The browser's cache may hold the host's error, which this replaces.
    return fetch(path, { integrity, cache: "reload" });
  }
}

/** A file of this build, which is fetched and kept if it is not there. @type {(path: string) => Promise<Response>} */
async function kept(path) {
  const cache = await caches.open(cacheName);
  const known = await cache.match(path, { ignoreVary: true });
  if (known) return known;

  const response = await download(path);
  // With no room to keep it, the page still gets it, and the build does not count as whole.
  await cache.put(path, response.clone()).catch(() => {});
  return response;
}

/** @type {(paths: string[]) => Promise<boolean>} */
async function hasAll(paths) {
  const cache = await caches.open(cacheName);
  const there = new Set((await cache.keys()).map((request) => request.url));
  return paths.every((path) => there.has(root + path));
}

/** Fails unless all are there afterwards. Those that did arrive stay for the next try. @param {string[]} paths */
async function fill(paths) {
  await Promise.allSettled(paths.map(kept));
  if (!(await hasAll(paths))) throw new Error("the host did not give the whole build");
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${root} `) && name !== cacheName);
}

/** What the player has used offline before must go on working after an update. @returns {Promise<string[]>} */
async function lazyFilesInUse() {
  const used = new Set();
  for (const name of await olderCaches()) {
    for (const request of await (await caches.open(name)).keys()) used.add(nameOf(request.url));
  }
  return Object.keys(hashes).filter((path) => isLazy(path) && used.has(nameOf(path)));
}

// If this fails, the build before it stays in use, and the page asks again later.
async function install() {
  await fill([...alwaysKept, ...(await lazyFilesInUse())]);
  await self.skipWaiting();
}

/**
 * A page asks at each visit, with the address of one of its scripts. That refills a cache that the browser has cleared.
 * @type {(script: string) => Promise<{isWhole: boolean, isCurrent: boolean}>}
 */
async function check(script) {
  const isCurrent = Object.hasOwn(hashes, script.slice(root.length));
  const isWhole = await fill(alwaysKept).then(() => true, () => false);
  // The build before stays until a page of this one is open, since a page that was loading still needs its files.
  const { installing, waiting } = self.registration;
  if (isCurrent && !installing && !waiting) {
    for (const name of await olderCaches()) await caches.delete(name);
  }
  return { isWhole, isCurrent };
}

/** @param {string} html */
const asPage = (html) => new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });

/** @type {(request: Request) => Promise<Response>} */
async function playerPage(request) {
  // With its cache cleared, this build's files may be gone from the host too. The host's own page names newer ones.
  if (!(await hasAll(alwaysKept))) {
    const fromHost = await fetch(request).catch(() => null);
    if (fromHost?.ok) return fromHost;
  }
  // The shell's addresses are relative to the root, and this page may be anywhere under it.
  return asPage(pages["app.html"].replaceAll('"./', `"${root}`));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  else event.waitUntil(check(event.data).then((found) => event.source.postMessage(found)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;

  const [path] = request.url.slice(root.length).split(/[?#]/);
  const [folder] = path.split("/");
  if (Object.hasOwn(hashes, path)) {
    event.respondWith(kept(path));
  } else if (folder === "assets") {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((older) => older ?? fetch(request)));
  } else if (Object.hasOwn(pages, path)) {
    event.respondWith(asPage(pages[path]));
  } else if (request.mode === "navigate" && ["", "index.html", ...languages].includes(folder)) {
    event.respondWith(playerPage(request));
  }
});
