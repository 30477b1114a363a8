// The service worker. It never touches the API or the phone's games, and never reloads a tab.

import { answerFile, clearOtherCaches, isFile, keepSentences, otherCaches } from "./files.ts";
import * as pocket from "./pocket.ts";
import { RELEASE, warn, worker } from "./release.ts";
import * as server from "./server.ts";

const edition = RELEASE.offlinePage ? server : pocket;

// If any of it fails, the release before stays in charge, with all that it has stored.
worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});

async function install(): Promise<void> {
  await edition.install();
  if ((await otherCaches()).length) await keepSentences("*");
  await worker.skipWaiting();
}

worker.addEventListener("activate", (event) => {
  event.waitUntil(clearOtherCaches().then(() => worker.clients.claim()));
});

// A message means that the app is open in the tab that sent it, and names its language.
// "*" only asks for all languages.
worker.addEventListener("message", (event) => {
  const app = event.data !== "*" && edition.keep((event.source as Client).url);
  event.waitUntil(Promise.all([app, keepSentences(event.data)]).catch(warn));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (request.mode === "navigate") edition.navigate(event, url);
  else if (request.method === "GET" && isFile(url)) event.respondWith(answerFile(request));
});
