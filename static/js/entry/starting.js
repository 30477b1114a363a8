// Starts a new round's draft, alone or with other phones, and keeps it in step with them.
import { me } from "../board/identity.js";
import { enqueue } from "../board/outbox.js";
import { canGoOut, provisional } from "../board/provisional.js";
import { state } from "../board/state.js";
import { load, uuid } from "../lib/storage.js";
import { openEntry } from "./address.js";
import {
  emptyHand,
  forgetDraft,
  hasCards,
  isSavedAlready,
  numberOf,
  storeDraft,
  storedDraft,
} from "./draft.js";
import { bringUp, sheetOf } from "./sheet.js";

let announcedHere = null;

/** Cards already entered for this round are kept, but not its id: that may have been cancelled. */
function draftForNextRound(view) {
  const kept = storedDraft();
  const { points = false, pile = false } = load("way") ?? {};
  const way = { points, pile: pile && state.game.method === "A" && !me() };
  const isWorthKeeping = kept && hasCards(kept) && !isSavedAlready(kept, view);
  const keeps = isWorthKeeping && numberOf(kept, view) === view.number;
  if (isWorthKeeping && !keeps) {
    storeDraft({ ...kept, aside: String(Date.now()) });
    forgetDraft(kept);
  }
  const content = keeps ? kept : { side: null, hands: {}, pile: emptyHand(), way };
  const saved = state.game.rounds.map(({ id }) => id);
  const rounds = view.rounds.map(({ id }) => id).filter((id) => saved.includes(id));
  return { ...content, id: uuid(), number: view.number, began: { number: view.number, rounds } };
}

/** `knowingly`: the player has said that this corrects the round that is open. */
export function startRound(out, knowingly) {
  const view = provisional();
  const { open, number } = view;
  if (!canGoOut(view.table, out)) return;
  if (open && open.out !== out && !knowingly && announcedHere !== `${open.id} ${open.out}`) {
    // The server's answer puts both before the player.
    return enqueue("share", open.id, { number, out, side: open.side, hands: {} });
  }
  const joined = open && { id: open.id, side: open.side };
  const draft = { ...draftForNextRound(view), ...joined, out, opener: true, shared: Boolean(open) };
  if (open || !hasCards(draft)) draft.current = sheetOf(draft).firstHand;
  if (open?.out !== out) announce(draft);
  if (!hasNothingToEnter(draft)) openEntry(draft);
}

export function joinOpenRound(player) {
  const view = provisional();
  const { id, out, side } = view.open;
  const draft = { ...draftForNextRound(view), id, out, side, shared: true, opener: false };
  bringUp(draft, [player]);
  openEntry({ ...draft, current: player, way: { ...draft.way, pile: false } });
}

const hasNothingToEnter = (draft) => draft.shared && sheetOf(draft).ownHandsOnly && !draft.current;

/** Tells the other phones who went out, if there are any. */
function announce(draft) {
  const { together, needsSide, view, place } = sheetOf(draft);
  const { id, out, side } = draft;
  if (!together || needsSide || draft.number !== view.number) return;
  const replaces = draft.shared && view.open ? { out: view.open.out, side: view.open.side } : null;
  draft.shared = true;
  announcedHere = `${id} ${out}`;
  enqueue("share", id, { ...place, out, side, hands: {}, replaces });
}

/** Who went out, or the side, was changed on this phone. */
export function changeRound(draft, change) {
  Object.assign(draft, change);
  if (change.out) draft.current = sheetOf(draft).firstHand;
  announce(draft);
}

/** For the draft on the screen. False once this phone has nothing left to do in it. */
export function followGame(draft, view) {
  if (draft.table) return true;
  draft.number = numberOf(draft, view);
  const open = draft.number === view.number && view.open;
  if (open) draft.id = open.id;
  // Another phone was quicker to say which side the round ended on.
  if (open?.side && !draft.side && open.out === draft.out) draft.shared = true;
  if (open && draft.shared) {
    const outChanged = open.out !== draft.out;
    Object.assign(draft, { out: open.out, side: open.side });
    if (outChanged) draft.current = sheetOf(draft).firstHand;
  }
  const isOver = draft.shared && !open && !hasCards(draft);
  if (isOver) forgetDraft(draft);
  return !isOver && !hasNothingToEnter(draft);
}
