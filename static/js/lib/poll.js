const INTERVAL_MS = 750;
const OVERDUE_MS = 2500;
const TIMEOUT_MS = 8000;

export function request(url, options) {
  // Safari 15 has no AbortSignal.timeout.
  const limit = new AbortController();
  setTimeout(() => limit.abort(), TIMEOUT_MS);
  return fetch(url, { cache: "no-store", signal: limit.signal, ...options });
}

/**
 * Fetches `url` again and again while the page is visible, and hands each answer to `onAnswer`.
 * `onStatus` hears "live", "lost", or "gone" after a 404.
 */
export function poll(url, onAnswer, onStatus) {
  let timer;
  let asking = false;

  async function ask() {
    clearTimeout(timer);
    if (asking || document.hidden) return;
    asking = true;
    const overdue = setTimeout(onStatus, OVERDUE_MS, "lost");
    try {
      const response = await request(url);
      if (!response.ok) throw response;
      await onAnswer(response);
      onStatus("live");
    } catch (failure) {
      onStatus(failure.status === 404 ? "gone" : "lost");
    }
    clearTimeout(overdue);
    asking = false;
    timer = setTimeout(ask, INTERVAL_MS);
  }

  for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, ask);
  ask();
}
