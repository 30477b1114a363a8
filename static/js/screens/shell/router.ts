// Shows the screen that the address names, and draws it again whenever something has changed.

import { _ } from "../../lib/i18n.ts";
import { matchAddress, type Params, type ScreenName } from "./addresses.ts";
import { offers } from "./boot.ts";
import { type Child, drawWith, h, patch } from "./elements.ts";
import { currentPlace, currentQuery, go, goBack, pathOf, placeOf, stayAt } from "./navigation.ts";
import { phone } from "./phone.ts";
import { statusLine } from "./status.ts";
import { toast, toastArea } from "./toast.ts";

/** One stay at an address. A change of the query or the fragment alone does not end it. */
export interface Visit {
  params: Params;
  query: URLSearchParams;
  /** Aborted when the screen is left. */
  signal: AbortSignal;
}

export interface View {
  title: string;
  content: Child;
  /** The main buttons, low on the screen where a thumb reaches. */
  dock?: Child;
  notices?: Child;
  class?: string;
  /** For a view that fills the screen, and leaves no room for the dock. */
  bare?: boolean;
  /** The content holds `toastArea()`, which is otherwise in the dock. */
  placesToast?: boolean;
}

/** Called once for each visit. What it returns is called for each redraw. */
export type Screen = (visit: Visit) => () => View;

export type Screens = Partial<Record<ScreenName, Screen>>;

let screens: Screens;
const page = Object.assign(document.createElement("div"), { id: "page" });
let visit: { place: string; leaving: AbortController; view: () => View } | null = null;

export function startApp(offered: Screens): void {
  screens = offered;
  drawWith(draw);
  addEventListener("click", followLink);
  draw();
}

function draw(): void {
  const place = currentPlace();
  const arrives = place !== visit?.place;
  if (arrives) {
    const found = matchAddress(place);
    const screen = found && screens[found.name];
    if (!screen) return void withoutScreen(place);
    if (visit) stayAt(visit.place).scroll = scrollY;
    visit?.leaving.abort();
    const leaving = new AbortController();
    const { params } = found;
    const view = screen({ params, query: currentQuery(), signal: leaving.signal });
    visit = { place, leaving, view };
  }
  // The screen before stays for the moment that it takes to read what this one has asked for.
  if (visit && !phone.isLoading()) show(visit.view(), place);
  if (arrives) scrollTo(0, stayAt(place).scroll);
}

/** For an address that this edition has no screen for. */
function withoutScreen(place: string): void {
  if (offers("home") && place) go("", { replace: true });
  else if (visit) goBack(visit.place);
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
      {
        key: 0,
        hidden: Boolean(view.bare),
        "aria-label": _("Messages and actions"),
        mounted: reportHeight,
      },
      h("div.notices", { "aria-live": "polite" }, !view.bare && [statusLine(), view.notices]),
      !view.placesToast && toastArea(),
      view.dock,
    ),
  ]);
  if (!page.isConnected) document.getElementById("page")?.replaceWith(page);
}

/** Lets the stylesheet keep a toast clear of the dock. */
function reportHeight(dock: HTMLElement): void {
  const report = () => page.style.setProperty("--dock", `${dock.offsetHeight}px`);
  new ResizeObserver(report).observe(dock);
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.download;
  if (!link || link.origin !== location.origin || opensElsewhere || event.defaultPrevented) return;
  const path = pathOf(new URL(link.href));
  const name = path !== null && matchAddress(placeOf(path))?.name;
  if (name && (name !== "settings" || phone.status().connection === "lost")) {
    event.preventDefault();
    if (history.state?.from === path) goBack(path);
    else go(path);
  } else if (!canLeave()) {
    // Following the link would replace the game with the browser's error page.
    event.preventDefault();
    toast(_("That needs a connection."));
  }
}

/** Whether a page of the server can be opened. Offline, only a service worker has one to show. */
const canLeave = (): boolean =>
  phone.status().connection !== "lost" || Boolean(navigator.serviceWorker?.controller);
