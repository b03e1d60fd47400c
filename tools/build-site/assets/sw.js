// Keeps one whole build. Any page is answered with the empty shell, and the player draws it: pages need no keeping.

/** build-site puts this in front. @type {{version: string, files: string[], languages: string[]}} */
const { version, files, languages } = self.BUILD;
const root = self.registration.scope;
// Other sites on the same host share the caches.
const cacheName = `${root} ${version}`;

self.addEventListener("install", (event) => {
  // A file in the build's own folder never changes, and the page has only just loaded most of them.
  const requests = files.map((name) => new Request(name, { cache: name.startsWith("assets/") ? "force-cache" : "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const isOlder = (name) => name.startsWith(`${root} `) && name !== cacheName;
  const clearing = caches.keys().then((names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name))));
  event.waitUntil(clearing.then(() => self.clients.claim()));
});

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const [first] = request.url.slice(root.length).split(/[/?#]/);
  const isPage = request.mode === "navigate" && ["", "index.html", ...languages].includes(first);
  const kept = await caches.match(isPage ? "app.html" : request, { cacheName, ignoreVary: true });
  if (!kept || !isPage) return kept ?? fetch(request);
  // The shell's addresses are relative to the root, and this page may be anywhere under it.
  const html = (await kept.text()).replaceAll('"./', `"${root}`);
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event.request));
});
