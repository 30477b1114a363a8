// The scripts, styles and sentences on this phone, in one cache for each release.

import { RELEASE, ROOT, warn } from "./release.ts";

// Caches belong to the whole site, which may have the app under several prefixes.
const CACHE_PREFIX = `scorekeeper ${ROOT} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
// Copies are stored by address alone, so the headers that the server names in Vary never match.
const LOOSELY = { ignoreVary: true };

export const isFile = (url: string): boolean => url.startsWith(`${ROOT}static/`);

export const stored = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: CACHE, ...LOOSELY });

export async function store(url: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(url, response);
}

export async function discard(url: string, cacheName = CACHE): Promise<void> {
  await (await caches.open(cacheName)).delete(url, LOOSELY);
}

export async function storedUrls(cacheName = CACHE): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map((request) => request.url);
}

export async function keepFiles(paths: readonly string[]): Promise<void> {
  const have = await storedUrls();
  const missing = paths.map((path) => ROOT + path).filter((url) => !have.includes(url));
  await (await caches.open(CACHE)).addAll(missing);
}

/** "*" stands for every language. */
export function keepSentences(language: string): Promise<void> {
  const wanted = Object.entries(RELEASE.sentences).filter(([code]) =>
    [code, "*"].includes(language),
  );
  return keepFiles(wanted.map(([, path]) => path));
}

/** Looks in every release's cache, and asks the server if none has it or none can be read. */
export async function answerFile(request: Request): Promise<Response> {
  return (await caches.match(request.url, LOOSELY).catch(warn)) ?? fetch(request);
}

/** The oldest comes first. */
export async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** Keeps only the files that a tab may still ask for, because it runs the release before. */
export async function clearOtherCaches(): Promise<void> {
  for (const name of await otherCaches()) {
    const urls = await storedUrls(name);
    const pages = urls.filter((url) => !isFile(url));
    // Only the release that was in charge until now has pages. Any older one goes entirely.
    if (pages.length) await Promise.all(pages.map((url) => discard(url, name)));
    else await caches.delete(name);
  }
}
