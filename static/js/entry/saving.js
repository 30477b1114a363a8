// The main button: on to the next hand, or into the outbox.
import { enqueue, revise, waiting } from "../board/outbox.js";
import { provisional } from "../board/provisional.js";
import { nameOf, state } from "../board/state.js";
import { toast, toastSaved } from "../board/toast.js";
import { _ } from "../lib/language.js";
import { handPoints } from "../points.js";
import { forgetDraft, isEntered } from "./draft.js";
import { closeEntry } from "./opening.js";
import { MOST_POINTS, sheetOf, surplusWarning } from "./sheet.js";
import { questionFor } from "./view.js";

export function advance(draft) {
  const sheet = sheetOf(draft);
  const { next, round, together } = sheet;
  if (next && !questionFor(draft, sheet)) {
    if (together && !tooMuch(sheet) && sheet.typed[sheet.current])
      shareHands(draft, sheet, [sheet.current]);
    draft.current = next;
    return;
  }
  draft.problem = tooMuch(sheet) ?? lacking(draft, sheet);
  const warning = surplusWarning(round);
  const accepted = warning === draft.warning;
  draft.warning = warning;
  if (draft.problem || (warning && !accepted)) return;
  // Into the outbox first: at no moment is the round in neither place.
  if (draft.refused) replaceRefused(draft, round);
  else if (draft.version) correct(draft, round);
  else saveNew(draft, sheet);
  finish(draft);
}

function finish(draft) {
  forgetDraft(draft);
  closeEntry();
}

function tooMuch({ round }) {
  const hands = round.pile ? [round.pile] : Object.values(round.hands);
  const points = Math.max(...hands.map((hand) => handPoints(state.game, round.side, hand)));
  const values = { points, limit: MOST_POINTS };
  return points > MOST_POINTS
    ? _("%(points)s points is too much. The most is %(limit)s.", values)
    : null;
}

/** Also brings up the hand that is missing. */
function lacking(draft, { round, missing, current, ownHandsOnly }) {
  if (round.pile && !isEntered(round.pile)) return _("The pile is empty.");
  const wanted = missing.find((id) => !ownHandsOnly || id === current);
  if (!wanted) return null;
  draft.current = wanted;
  return _("The hand of %(name)s is missing.", { name: nameOf(wanted) });
}

function shareHands(draft, { typed, round }, players) {
  const { id, number, out, side, seen } = draft;
  const hands = Object.fromEntries(players.map((player) => [player, typed[player]]));
  const replaces =
    seen && players.some((player) => seen[player]) ? { out, side, hands: seen } : undefined;
  for (const player of players) delete draft.hands[player];
  draft.shared = true;
  enqueue("share", id, { number, out, side, hands, seats: round.seats, replaces });
}

const bodyOf = ({ out, side, hands, pile }) => ({ out, side, hands, pile });

function saveNew(draft, sheet) {
  const { round, points, together, typed, missing } = sheet;
  const { id, number } = draft;
  if (together && !round.pile) shareHands(draft, sheet, Object.keys(typed));
  else enqueue("save", id, { ...bodyOf(round), number, seats: round.seats });
  if (missing.length || number < sheet.view.number) return;
  toastSaved({ number, out: round.out, points }, () => remove(draft));
}

function correct(draft, round) {
  const { id, number, version } = draft;
  const before = provisional().rounds.find((each) => each.id === id);
  enqueue("save", id, { ...bodyOf(round), number, version });
  const undo = () => {
    const now = provisional().rounds.find((each) => each.id === id);
    // Never later than this correction's own version, so that another phone's is not undone unseen.
    enqueue("save", id, {
      ...bodyOf(before),
      number,
      version: Math.min(now?.version ?? version, version + 1),
    });
  };
  toast(_("Round %(number)s corrected", draft), before?.out ? undo : null);
}

function replaceRefused({ refused, id, number, version }, round) {
  const item = waiting().find(({ key }) => key === refused) ?? { key: refused, at: Date.now() };
  revise({ ...item, action: "save", id, body: { ...bodyOf(round), number, version } });
}

function remove({ id, number }) {
  enqueue("delete", id);
  toast(_("Round %(number)s deleted", { number }), () => enqueue("restore", id));
}

export function deleteRound(draft) {
  remove(draft);
  finish(draft);
}
