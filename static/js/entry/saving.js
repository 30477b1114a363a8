// The main button: on to the next hand, or into the outbox.
import { enqueue, revise, waiting } from "../board/outbox.js";
import { provisional } from "../board/provisional.js";
import { nameOf, state } from "../board/state.js";
import { toast, toastSaved } from "../board/toast.js";
import { _ } from "../lib/language.js";
import { handPoints } from "../points.js";
import { closeEntry } from "./address.js";
import { forgetDraft, isEntered } from "./draft.js";
import { MOST_POINTS, sheetOf } from "./sheet.js";
import { questionFor } from "./view.js";
import { warningFor } from "./warnings.js";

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
  const warning = warningFor(draft, sheet);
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

/** The hands of other phones that this one has shown, and now overrules. */
function replaced({ out, side, seen = {} }, players) {
  return players.some((player) => seen[player]) ? { out, side, hands: seen } : null;
}

function shareHands(draft, { typed, round, place, table }, players) {
  const { out, side } = round;
  const hands = Object.fromEntries(players.map((player) => [player, typed[player]]));
  const replaces = replaced(draft, players);
  enqueue("share", draft.id, { ...place, ...table, out, side, hands, replaces });
  for (const player of players) delete draft.hands[player];
  draft.shared = true;
}

const bodyOf = ({ out, side, hands, pile }) => ({ out, side, hands, pile });

function saveNew(draft, sheet) {
  const { round, points, together, typed, missing, place, table, holders } = sheet;
  const { id, number } = draft;
  if (together && !round.pile) shareHands(draft, sheet, Object.keys(typed));
  else {
    const replaces = replaced(draft, holders);
    enqueue("save", id, { ...bodyOf(round), ...place, ...table, replaces });
  }
  if (missing.length || number < sheet.view.number) return;
  toastSaved({ number, out: round.out, points }, () => remove({ id, number, version: 1 }));
}

function correct({ id, number, version }, round) {
  const before = provisional().rounds.find((each) => each.id === id);
  const save = (content) => enqueue("save", id, { ...bodyOf(content), number, version });
  save(round);
  toast(_("Round %(number)s corrected", { number }), before?.out ? () => save(before) : null);
}

function replaceRefused({ refused, id, number, version }, round) {
  const item = waiting().find(({ key }) => key === refused) ?? { key: refused, at: Date.now() };
  const body = { ...bodyOf(round), number, version, after: item.body?.after };
  revise({ ...item, action: "save", id, body });
}

function remove({ id, number, version }) {
  enqueue("delete", id, { number, version });
  toast(_("Round %(number)s deleted", { number }), () => enqueue("restore", id));
}

export function deleteRound(draft) {
  remove(draft);
  finish(draft);
}
