// The service worker. It is served joined into one script: not every browser takes modules there.
import { answerFile, answerPage, answerParts, warn } from "./answers.js";
import { isBoard, isPage, keepOfflinePage, keepPage, RELEASE, ROOT } from "./copies.js";
import { activate, install } from "./releases.js";

async function keep({ pages, language }) {
  // A page that was reloaded by force has no worker, and its changes would go unseen.
  await self.clients.claim();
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
