// Shows the screen that the address names, and draws it again whenever something has changed.
import { _ } from "../../lib/i18n.ts";
import { matchAddress } from "./addresses.ts";
import { boot, offers } from "./boot.ts";
import { type Child, h, onEveryEvent, patch } from "./elements.ts";
import { lacksLaterParts, laterParts, loadLater } from "./later-parts.ts";
import { currentPath, go, goBack, pathOf } from "./navigation.ts";
import { drawWith, redraw } from "./redraw.ts";
import type { Screens, View } from "./screen.ts";
import { currentToast, toast } from "./toast.ts";

export interface App {
  /** Those that a cold board needs. */
  screens: Screens;
  /** Shown in the dock of every screen. */
  status: () => Child;
  /** Whether a page of the server could be opened. */
  canLeave: () => boolean;
}

let app: App;
const page = Object.assign(document.createElement("div"), { id: "page" });
let visit: { place: string; leaving: AbortController; view: () => View } | null = null;

export function startApp(described: App): void {
  app = described;
  drawWith(draw);
  onEveryEvent(redraw);
  addEventListener("click", followLink);
  // Early, so that an open tab plays on without the server, but never in the board's way.
  if (document.readyState === "complete") loadLater();
  else addEventListener("load", loadLater);
  draw();
}

function draw(): void {
  const [place = ""] = currentPath().split("#");
  const arrives = place !== visit?.place;
  if (arrives) {
    const [address = "", query] = place.split("?");
    const found = matchAddress(address);
    const screen = found && (app.screens[found.name] ?? laterParts()?.screens[found.name]);
    if (!screen) return void withoutScreen(place);
    visit?.leaving.abort();
    const leaving = new AbortController();
    const { params } = found;
    const view = screen({ params, query: new URLSearchParams(query), signal: leaving.signal });
    visit = { place, leaving, view };
  }
  if (visit) show(visit.view(), place);
  if (arrives) scrollTo(0, 0);
}

/** It may be on its way, and then the page is drawn again. */
function withoutScreen(place: string): void {
  loadLater();
  if (!laterParts() && !lacksLaterParts()) return;
  if (laterParts() && offers("home") && place) go("", { replace: true });
  else if (visit) {
    toast(_("That needs a connection."));
    goBack(visit.place);
  } else if (boot.edition === "pocket") {
    // A server's own page stays until then, and the pocket edition has none.
    const title = _("That needs a connection.");
    show({ title, content: h("main", h("p.box", title)), bare: true }, place);
  }
}

function show(view: View, place: string): void {
  const title = `${view.title} · Scorekeeper`;
  if (document.title !== title) document.title = title;
  const classes = `page ${view.class ?? ""}`;
  if (page.className !== classes) page.className = classes;
  patch(page, [
    h("div.screen", { key: place }, view.content),
    h(
      "aside.dock",
      { key: 0, hidden: Boolean(view.bare), "aria-label": _("Messages and actions") },
      h("div.notices", { "aria-live": "polite" }, !view.bare && [app.status(), view.notices]),
      h("div", { id: "toast", role: "status" }, currentToast()),
      view.dock,
    ),
  ]);
  if (!page.isConnected) document.getElementById("page")?.replaceWith(page);
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.download;
  if (!link || link.origin !== location.origin || opensElsewhere || event.defaultPrevented) return;
  const path = pathOf(new URL(link.href));
  if (path !== null && matchAddress(path.split(/[?#]/)[0] ?? "")) {
    event.preventDefault();
    if (history.state?.from === path) goBack(path);
    else go(path);
  } else if (!app.canLeave()) {
    // The browser's error page would take the game's place.
    event.preventDefault();
    toast(_("That needs a connection."));
  }
}
