// The service worker. pages/installable.py defines RELEASE and loads this folder's scripts,
// which share one scope because not every browser takes modules in a worker.

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** If any of this fails, the release before stays in charge, with all that it has stored. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  await keepOfflinePage();
  const known = await Promise.all((await olderCaches()).map((name) => storedUrls(name)));
  for (const url of new Set(known.flat().filter(isPage))) await keepPage(url);
  await skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await clients.claim();
}

async function keep({ pages, language }) {
  // A page that was reloaded by force has no worker, and its changes would go unseen.
  await clients.claim();
  const urls = pages.map((page) => new URL(page, ROOT).href).filter(isPage);
  await Promise.all([...urls.map(keepPage), keepOfflinePage(language)]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(warn)));

// Forms, the poll and the API never pass through here.
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const board = url.replace(/\/parts$/, "");
  if (request.method !== "GET" || url.includes("/api/", ROOT.length)) return;
  if (request.mode === "navigate") event.respondWith(answerPage(event, url));
  else if (board !== url && isBoard(board)) event.respondWith(answerParts(event, board));
  else if (RELEASE.files.includes(pathname)) event.respondWith(answerFile(request));
});
