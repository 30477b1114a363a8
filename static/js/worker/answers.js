// The network comes first. A copy stands in only when the server does not answer.
import {
  forgetPage,
  isGroup,
  isPage,
  keepParts,
  RELEASE,
  ROOT,
  stored,
  storedPage,
  storedUrls,
} from "./copies.js";

const PATIENCE_MS = 3000;
const GATEWAY_FAILURES = [502, 504];

export const warn = (reason) => console.warn("The stored pages were not updated", reason);
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function answerPage(event, url) {
  const asking = fetch(event.request);
  event.waitUntil(
    asking.then(({ status }) => status === 404 && isPage(url) && forgetPage(url)).catch(warn),
  );
  // A cache that cannot be read must not keep anyone from the server.
  const standIn = await standInFor(url).catch(warn);
  if (standIn) {
    const response = await Promise.race([asking.then(whole).catch(() => null), after(PATIENCE_MS)]);
    return response && response.status < 500 ? response : standIn;
  }
  // No hurry here: an export may take long, and there is nothing better to show.
  const response = await asking.catch(() => Response.error());
  const unreachable = response.type === "error" || GATEWAY_FAILURES.includes(response.status);
  return (unreachable && (await stored(RELEASE.offlinePage))) || response;
}

/** A weak network may stall after the headers. */
async function whole(response) {
  await response.clone().arrayBuffer();
  return response;
}

async function standInFor(url) {
  if (url !== ROOT) return isPage(url) && storedPage(url);
  const lastGroup = (await storedUrls()).findLast(isGroup);
  return lastGroup && Response.redirect(lastGroup);
}

/** Always from the network. They are stored for the next time the board opens without one. */
export async function answerParts(event, board) {
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(keepParts(board, response.clone()).catch(warn));
  else if (response.status === 404) event.waitUntil(forgetPage(board).catch(warn));
  return response;
}

export async function answerFile(request) {
  return (await stored(request.url).catch(warn)) ?? fetch(request);
}
