// The ways into the keypad and out of it. It opens by URL fragment, so Back needs no network.
import { me } from "../board/identity.js";
import { enqueue } from "../board/outbox.js";
import { provisional } from "../board/provisional.js";
import { changed, playerWith, state } from "../board/state.js";
import { clearToast } from "../board/toast.js";
import { byId } from "../lib/dom.js";
import { load, uuid } from "../lib/storage.js";
import {
  contentOf,
  draft,
  editable,
  emptyHand,
  hasCards,
  showDraft,
  storedDraft,
} from "./draft.js";
import { sheetOf } from "./sheet.js";

const ARRIVAL_MS = 300;
let goingBack = false;
let returnFocusTo = "";

function newDraft(number) {
  const way = load("way") ?? {};
  const pile = Boolean(way.pile) && state.game.method === "A" && !me();
  const blank = { side: null, hands: {}, pile: emptyHand() };
  return { id: uuid(), number, ...blank, way: { points: Boolean(way.points), pile } };
}

/** Cards already entered for this round are kept. */
function draftForNextRound(view) {
  const kept = storedDraft();
  return kept?.number === view.number && hasCards(kept) ? kept : newDraft(view.number);
}

export function startRound(out) {
  const view = provisional();
  if (!view.table.seats.includes(out)) return;
  if (view.open && view.open.out !== out) {
    // The server's answer puts both before the player.
    return enqueue("share", view.open.id, {
      number: view.number,
      out,
      side: view.open.side,
      hands: {},
    });
  }
  if (view.open) return joinOpenRound(null, { opener: true });
  const fresh = { ...draftForNextRound(view), out, opener: true, shared: false };
  if (!hasCards(fresh)) fresh.current = firstHand(fresh);
  announce(fresh);
  const sheet = sheetOf(fresh);
  const hasNothingToEnter = fresh.shared && sheet.ownHandsOnly && !fresh.current;
  if (!hasNothingToEnter) open(fresh);
}

function firstHand(draft) {
  const { holders, round, ownHandsOnly } = sheetOf(draft);
  const missing = holders.filter((id) => !round.hands[id]);
  if (!ownHandsOnly) return missing[0];
  return missing.find((id) => id === me()) ?? missing.find((id) => !playerWith(id).has_phone);
}

/** Tells the other phones who went out, if there are any. */
export function announce(draft) {
  const { together, needsSide, view } = sheetOf(draft);
  const { id, number, out, side } = draft;
  if (!together || needsSide || number !== view.number) return;
  const replaces =
    draft.shared && view.open ? { out: view.open.out, side: view.open.side } : undefined;
  draft.shared = true;
  enqueue("share", id, { number, out, side, hands: {}, replaces });
}

export function joinOpenRound(player, { unasked = false, opener = false } = {}) {
  const view = provisional();
  const { id, out, side } = view.open;
  const joined = { ...draftForNextRound(view), id, out, side, shared: true, opener };
  if (player) joined.way.pile = false;
  joined.current = player ?? firstHand(joined) ?? me();
  byId("entry").classList.toggle("arriving", unasked);
  setTimeout(() => byId("entry").classList.remove("arriving"), ARRIVAL_MS);
  open(joined);
}

function draftOf(id, { number, out, side, hands = {}, pile }) {
  const copies = Object.entries(hands).map(([player, hand]) => [player, editable(hand)]);
  const all = pile ? [pile] : Object.values(hands);
  const way = {
    pile: Boolean(pile),
    points: all.length > 0 && all.every((hand) => !hand.cards.length),
  };
  return {
    id,
    number,
    out,
    side,
    way,
    hands: Object.fromEntries(copies),
    pile: pile ? editable(pile) : emptyHand(),
  };
}

export function editRound(id) {
  const { rounds } = provisional();
  const index = rounds.findIndex((round) => round.id === id);
  const { seats, resting, dealer, version } = rounds[index];
  const kept = storedDraft(id);
  const fresh = { ...draftOf(id, rounds[index]), version, table: { seats, resting, dealer } };
  fresh.saved = contentOf(fresh);
  open({ ...(kept?.version === version ? kept : fresh), number: index + 1 });
}

export function editRefused({ key, id, body }) {
  const saved = state.game.rounds.find((round) => round.id === id);
  const seats = state.game.players.filter(
    (each) => each.presence === "playing" && !each.knocked_out,
  );
  const table = saved ?? {
    seats: seats.map((each) => each.id),
    resting: [],
    dealer: state.game.dealer,
  };
  open({ ...draftOf(id, body), version: body.version, table, refused: key });
}

const addressOf = (draft) => (draft.table ? `#entry-${draft.id}` : "#entry");

const focusOnceDrawn = (id) => queueMicrotask(() => byId(id)?.focus({ preventScroll: true }));

export function open(draft) {
  returnFocusTo = document.activeElement.id;
  if (!goingBack) history.pushState({ overBoard: true }, "", addressOf(draft));
  clearToast();
  showDraft(draft);
  changed();
  focusOnceDrawn("entry");
}

export function closeEntry() {
  if (!draft()) return;
  goingBack = Boolean(history.state?.overBoard);
  if (goingBack) history.back();
  else history.replaceState(null, "", location.pathname);
  showDraft(null);
}

/** After a reload, Back or Forward, the address says what to show. */
export function followAddress() {
  const reopenedMeanwhile = goingBack && draft();
  goingBack = false;
  if (reopenedMeanwhile) return history.pushState({ overBoard: true }, "", addressOf(draft()));
  const [isEntry, correctedId] = location.hash.match(/^#entry(?:-(.+))?$/) ?? [];
  showDraft(isEntry ? storedDraft(correctedId) : null);
  if (isEntry && !draft()) history.replaceState(null, "", location.pathname);
  changed();
  if (!draft()) focusOnceDrawn(returnFocusTo);
}
