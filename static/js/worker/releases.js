// Handing over from one release to the next.
import {
  CACHE,
  CACHE_PREFIX,
  isPage,
  keepOfflinePage,
  keepPage,
  RELEASE,
  storedUrls,
} from "./copies.js";

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** If any of this fails, the release before stays in charge, with all that it has stored. */
export async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  await keepOfflinePage();
  const known = await Promise.all((await olderCaches()).map((name) => storedUrls(name)));
  for (const url of new Set(known.flat().filter(isPage))) await keepPage(url);
  await self.skipWaiting();
}

export async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}
