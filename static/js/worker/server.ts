// Under a server: the app comes from the phone, and every other page from the network.

import { matchAddress, type ScreenName } from "../screens/shell/addresses.ts";
import { keepApp, keepCopy, linkOf, linksAmong, storedLinks } from "./copies.ts";
import { otherCaches, stored, storedUrls } from "./files.ts";
import { keepLead, leadFrom } from "./leads.ts";
import { RELEASE, ROOT, warn } from "./release.ts";

const OFFLINE_PAGE = ROOT + RELEASE.offlinePage;
const GATEWAY_FAILURES = [502, 504];
const PATIENCE_MS = 3000;

let followsForm = false;

const isGroup = (link: string): boolean => link.startsWith(`${ROOT}g/`);

function screenAt(url: string): ScreenName | undefined {
  const link = linkOf(url);
  return link ? matchAddress(url.slice(link.length))?.name : undefined;
}

/** Takes over the links of the release before. The first release stored whole pages under them. */
export async function install(): Promise<void> {
  const known = await Promise.all((await otherCaches()).map((name) => storedUrls(name)));
  await keepAll(linksAmong(known.flat()));
}

/** Stores the app for the link of the tab at `url`, which has just opened it. */
export async function keep(url: string): Promise<void> {
  const link = linkOf(url);
  if (!link) return;
  // The order of the stored apps cannot tell which was opened last: Safari keeps their first places.
  if (isGroup(link)) await keepLead(ROOT, link);
  await Promise.all([keepApp(link, "?opened"), keepCopy(OFFLINE_PAGE)]);
}

export function navigate(event: FetchEvent, url: string): void {
  const afterForm = followsForm;
  followsForm = event.request.method === "POST";
  if (!followsForm) event.respondWith(answerPage(event, url, afterForm));
}

async function keepAll(links: readonly string[]): Promise<void> {
  await keepCopy(OFFLINE_PAGE);
  for (const link of links) await keepApp(link);
}

async function answerPage(event: FetchEvent, url: string, afterForm: boolean): Promise<Response> {
  // A cache that cannot be read must not keep anyone from the server.
  const app = (await storedAnswer(url).catch(warn)) ?? undefined;
  const first = screenAt(url) === "settings" ? undefined : app;
  const answer = await (afterForm
    ? askFirst(event, app)
    : (first ?? fromServer(event.request, app)));
  // The link may have been replaced, or may work again. A worker cannot see where the server's
  // redirect goes, so it asks for itself.
  const link = linkOf(url);
  const isRedirect = answer.type === "opaqueredirect" || answer.status === 302;
  // The form's message waits for the page that the redirect leads to.
  if (afterForm && isRedirect) followsForm = true;
  if (link && isRedirect) event.waitUntil(keepApp(link).catch(warn));
  return answer;
}

/**
 * The server has just answered a form, and has a message to show. The form may also have changed
 * the language, the group's name or its link, which the stored copies hold.
 */
async function askFirst(event: FetchEvent, app?: Response): Promise<Response> {
  const refreshing = storedLinks().then(keepAll).catch(warn);
  event.waitUntil(refreshing);
  const asking = fromServer(event.request, app);
  await Promise.race([
    Promise.all([asking, refreshing]),
    new Promise((done) => setTimeout(done, PATIENCE_MS)),
  ]);
  return app ? Promise.race([asking, app]) : asking;
}

/** The app, or the way to it from the bare address or from a link that was replaced. */
async function storedAnswer(url: string): Promise<Response | undefined> {
  if (url === ROOT) {
    const [last, groups] = [await leadFrom(ROOT), (await storedLinks()).filter(isGroup)];
    const group = groups.find((link) => link === last) ?? groups.pop();
    return group ? Response.redirect(group) : undefined;
  }
  const [link, screen] = [linkOf(url), screenAt(url)];
  if (!link || !screen || screen === "pocket") return undefined;
  const newLink = await leadFrom(link);
  return newLink ? Response.redirect(newLink + url.slice(link.length)) : stored(link);
}

/** There is no time limit, because an export may take long. */
async function fromServer(request: Request, standIn?: Response): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  const unreachable = response.type === "error" || GATEWAY_FAILURES.includes(response.status);
  return (unreachable && (standIn ?? (await stored(OFFLINE_PAGE)))) || response;
}
