// Fetches screens/later.ts with its stylesheets and sentences, and tries again until it has them.
import { loadLaterSentences } from "../../lib/i18n.ts";
import { boot } from "./boot.ts";
import { phone } from "./phone.ts";
import { redraw } from "./redraw.ts";

type Later = typeof import("../later.ts");

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

let parts: Later | null = null;
let script: Promise<Later> | null = null;
let hasStarted = false;
let failures = 0;

export function loadLater(): void {
  if (!hasStarted) load();
  hasStarted = true;
}

/** Null until they have arrived, and then the page is drawn again. */
export const laterParts = (): Later | null => parts;

/** They are missing, and not just for a moment. */
export const lacksLaterParts = (): boolean =>
  !parts && (failures > 0 || phone.status().connection === "lost");

const pause = (tries: number): number => Math.min(tries * FIRST_RETRY_MS, LONGEST_RETRY_MS);

async function load(): Promise<void> {
  const links = boot.styles.map((href) =>
    Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
  );
  const styles = links.map(
    (link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })),
  );
  document.head.append(...links);
  // Chromium never fetches a failed module again under the same address.
  const again = new URL(`${boot.later}?${failures}`, location.href).href;
  script ??= failures ? import(again) : import("../later.ts");
  script.catch(() => (script = null));
  try {
    [parts] = await Promise.all([script, loadLaterSentences(), ...styles]);
  } catch {
    failures += 1;
    for (const link of links) link.remove();
    setTimeout(() => reloadIfRenamed().then(load), pause(failures));
    return redraw();
  }
  parts.afterLoad();
  insistOnSentences();
  redraw();
}

/** English will do until then. */
async function insistOnSentences(tries = 1): Promise<void> {
  if (await loadLaterSentences()) redraw();
  else setTimeout(() => insistOnSentences(tries + 1), pause(tries));
}

/** A new release renames the script. For any other failure, a reload only risks an error page. */
async function reloadIfRenamed(): Promise<void> {
  const answer = await fetch(boot.later, { method: "HEAD" }).catch(() => null);
  const { connection, storageFails } = phone.status();
  const isIdle = !location.hash.includes("#entry") && !storageFails;
  if (answer?.status !== 404 || connection !== "live" || !isIdle) return;
  // Only once, as the host may simply lack the file.
  if (phone.preference("reloaded-for") === boot.later) return;
  phone.prefer("reloaded-for", boot.later);
  location.reload();
}
