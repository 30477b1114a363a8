// The stored copies of groups' pages and boards, in one cache for each release.
export const RELEASE = self.release; // set by pages/installable.py
export const ROOT = self.registration.scope;
// Caches belong to the whole site, which may have the app under several prefixes.
export const CACHE_PREFIX = `scorekeeper ${ROOT} `;
export const CACHE = CACHE_PREFIX + RELEASE.version;
const MOST_PAGES = 20;
const COPY_TIMEOUT_MS = 15000;
// The server's Vary headers name what a copy's key does not have.
const LOOSELY = { ignoreVary: true };

const pathOf = (url) => (url.startsWith(ROOT) ? url.slice(ROOT.length) : "");
export const isGroup = (url) => /^g\/[\w-]+\/$/.test(pathOf(url));
export const isBoard = (url) => /^g\/[\w-]+\/games\/[\w-]+$/.test(pathOf(url));
export const isPage = (url) => isGroup(url) || isBoard(url);
const groupOf = (url) => url.replace(/games\/[\w-]+$/, "");
const partsOf = (board) => `${board}/parts`;
export const stored = (url) => caches.match(url, { cacheName: CACHE, ...LOOSELY });

// Boards whose parts have arrived since their copy was asked for, and so may be the newer.
const overtaken = new Set();

/** The one stored longest ago comes first. */
export async function storedUrls(cacheName = CACHE) {
  const cache = await caches.open(cacheName);
  return (await cache.keys()).map((request) => request.url);
}

async function store(url, response) {
  const cache = await caches.open(CACHE);
  await cache.put(url, response);
}

async function discard(urls) {
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url) => cache.delete(url, LOOSELY)));
}

/** Rejects unless the answer is a 404, or a page that this release's files can show. */
async function fetchCopy(url) {
  const headers = { "X-Offline-Copy": "1" };
  const signal = AbortSignal.timeout(COPY_TIMEOUT_MS);
  const response = await fetch(url, { headers, signal, cache: "no-store", redirect: "error" });
  if (response.status === 404) return null;
  if (response.ok && (await response.clone().text()).includes(`/static/${RELEASE.version}/`))
    return response;
  throw new Error(`No copy for this release: ${response.status}`);
}

export async function keepPage(url) {
  overtaken.delete(url);
  const copy = await fetchCopy(url);
  if (!copy) return forgetPage(url);
  await store(url, copy);
  if (!overtaken.has(url)) await discard([partsOf(url)]);
  const surplus = (await storedUrls()).filter(isPage).slice(0, -MOST_PAGES);
  await discard(surplus.flatMap((page) => [page, partsOf(page)]));
}

export async function keepParts(board, response) {
  overtaken.add(board);
  await store(partsOf(board), response);
}

/** After a 404. A group's boards go with it, and a board may be gone because its group is. */
export async function forgetPage(url) {
  await discard((await storedUrls()).filter((each) => each.startsWith(url)));
  if (isBoard(url) && (await stored(groupOf(url)))) await keepPage(groupOf(url));
}

export async function keepOfflinePage(language) {
  const html = await (await stored(RELEASE.offlinePage))?.text();
  if (html?.includes(`<html lang="${language}"`)) return;
  await store(RELEASE.offlinePage, await fetchCopy(RELEASE.offlinePage));
}

/** The copy, with the changes that install/offline.js writes into it. */
export async function storedPage(url) {
  const copy = await stored(url);
  if (!copy) return undefined;
  const changes = (await (await stored(partsOf(url)))?.text()) ?? "";
  const html = `${await copy.text()}<template id="stored-changes">${changes}</template>`;
  const headers = new Headers(copy.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(html, { headers });
}
