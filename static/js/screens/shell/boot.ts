// What the document says about where the app runs. scorekeeper/web/pages/shell.py writes it.
import type { Confirmed } from "../../store/records.ts";

/** The parts of the app that a link may open. A table's link opens only its own game. */
export type Offer = "home" | "pages" | "invite" | "phones" | "table" | "rematch" | "delete";

export interface Boot {
  /** "first" is the first game, before there is a group. */
  edition: "group" | "table" | "pocket" | "first";
  /** The address that the app's paths are relative to. */
  root: string;
  api: string | null;
  group: { id: string; name: string };
  offers: Offer[];
  /** The languages' own names, by code. */
  languages: Record<string, string>;
  csrf: string;
  worker: string | null;
  release: string;
  /** A board's page brings its game along, which saves the first request. */
  data: { game?: Confirmed };
  /** A message from the server's last form, with the address that undoes it. */
  flash: { message: string; undo: string } | null;
}

export const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

export const offers = (offer: Offer): boolean => boot.offers.includes(offer);

/** The key of the pocket edition's first group. Those of its other groups begin with it. */
export const FIRST_GROUP = "pocket";
const LAST_GROUP = "pocket-group";

export function rememberGroup(key: string): void {
  try {
    localStorage.setItem(LAST_GROUP, key);
  } catch {
    // Then the app opens with its first group.
  }
}

/** The app's icon and a friend's link name no group, and open the one that was chosen last. */
function pocketGroup(): string {
  const address = new URL(location.href);
  let key = address.searchParams.get("group");
  try {
    if (/^$|^#\/pocket\/game\//.test(address.hash)) key ??= localStorage.getItem(LAST_GROUP);
  } catch {
    // A browser that blocks the storage has no other groups.
  }
  if (!key || !/^pocket(-\w+)?$/.test(key)) return FIRST_GROUP;
  address.searchParams.set("group", key);
  history.replaceState(history.state, "", address);
  return key;
}

if (boot.edition === "pocket") boot.group.id = pocketGroup();
