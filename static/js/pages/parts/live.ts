// Keeps a page's #watch as new as what it shows, and says when it is not.

import { _, loadSentences } from "../../lib/i18n.ts";
import { timeLeft } from "../../lib/times.ts";
import { find } from "./find.ts";
import { request } from "./request.ts";

const POLL_MS = 750;
const OVERDUE_MS = 2500;

type Shown = Record<"poll" | "revision" | "release" | "address", string>;

const shown = () => find("#watch").dataset as Shown;
let ticking = 0;

/** Counts down from the seconds that the server gave, since a TV's own clock may be wrong. */
function startClock(): void {
  clearInterval(ticking);
  const clock = document.getElementById("clock");
  if (!clock) return;
  const deadline = Date.now() + Number(clock.dataset.seconds) * 1000;
  const tick = () => {
    clock.textContent = timeLeft(deadline - Date.now());
  };
  tick();
  ticking = window.setInterval(tick, 1000);
}

function warn(sentence: string): void {
  const line = find("#connection");
  if (line.textContent !== sentence) line.textContent = sentence;
}

/** Keeps the elements that stay, and with them the focus, the scrolling and a tap under way. */
function update(old: Node, fresh: Node): void {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName) {
    old.parentNode?.replaceChild(fresh, old);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of [...fresh.attributes]) old.setAttribute(name, value);
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  for (const gone of olds.slice(news.length)) gone.remove();
  news.forEach((child, index) => {
    const before = olds[index];
    if (before) update(before, child);
    else old.append(child);
  });
}

async function redraw(): Promise<void> {
  // A deleted game is a 404 with a page of its own, and may come back.
  const html = await (await request(shown().address)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = find("#watch", page);
  if (fresh.dataset.release !== shown().release) return location.reload();
  update(find("#watch"), fresh);
  document.title = page.title;
  history.replaceState(null, "", shown().address);
  startClock();
  find("#watch").dispatchEvent(new Event("redrawn", { bubbles: true }));
}

async function check(): Promise<void> {
  const lost = () => warn(_("No connection. This board may be out of date."));
  const overdue = setTimeout(lost, OVERDUE_MS);
  try {
    const answer = await request(shown().poll);
    if (answer.status === 404) {
      return warn(_("This watch link no longer works. It was replaced, or the group was deleted."));
    }
    if (!answer.ok) return lost();
    if ((await answer.text()) !== shown().revision) await redraw();
    warn("");
  } catch {
    lost();
  } finally {
    clearTimeout(overdue);
  }
}

async function keepChecking(): Promise<void> {
  if (!document.hidden) await check();
  setTimeout(keepChecking, POLL_MS);
}

export async function followPage(): Promise<void> {
  await loadSentences();
  startClock();
  await keepChecking();
}
