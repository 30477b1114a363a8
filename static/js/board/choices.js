// The ways out for something that the server refused, and what each does to the outbox.
import { editRefused } from "../entry/editing.js";
import { _, ngettext } from "../lib/language.js";
import { uuid } from "../lib/storage.js";
import { roundPoints } from "../points.js";
import { standsFor } from "./answers.js";
import { handOver, revise, waiting } from "./outbox.js";
import { missingHands, provisional } from "./provisional.js";
import { rematchUrl, state } from "./state.js";
import { mayLeave } from "./status.js";
import { toast } from "./toast.js";

const isWhole = ({ action, body }) =>
  action === "save" || !missingHands(provisional().table, body).length;

export function choices(code, item, theirs) {
  const { rounds, finished, rematch, open_round: open } = state.game;
  const number = rounds.length + 1;
  // Single hands would slide into a round that another phone has opened since, unless they fit.
  const fitsOpen = open && open.out === item.body?.out && open.side === item.body.side;
  const asNext = !finished &&
    (item.action !== "share" || !open || fitsOpen) && [
      _("Add mine as round %(number)s", { number }),
      () => addAsNext(item, number, []),
    ];
  const toRematch = finished && rematch && [_("Move to the rematch"), () => moveToRematch(item)];
  const discard = [_("Discard mine"), () => drop(item)];
  if (item.action === "delete") {
    const body = { ...item.body, version: theirs?.version };
    return [
      [_("Keep theirs"), () => drop(item)],
      [_("Delete round"), () => revise({ ...item, body })],
    ];
  }
  if (theirs?.version) {
    const keeps = [
      [_("Keep theirs"), () => drop(item, theirs)],
      [_("Use mine"), () => correct(item, theirs)],
    ];
    if (code !== "taken") return keeps;
    const saved = asNext && savedBehind(theirs);
    const alone = saved.length && [
      ngettext(
        "Add mine, skip %(num)s duplicate",
        "Add mine, skip %(num)s duplicates",
        saved.length,
      ),
      () => addAsNext(item, number, saved),
    ];
    const isOwnRound = isWhole(item) || fitsOpen || item.body.out !== theirs.out;
    return [...keeps, isOwnRound && asNext, alone, toRematch];
  }
  if (theirs) {
    return [
      [_("Keep theirs"), () => giveWay(item, theirs)],
      [_("Use mine"), () => revise({ ...item, body: { ...item.body, replaces: theirs } })],
    ];
  }
  if (code === "finished") {
    const playOn = () => mayLeave() && location.assign(`${state.game.url}/play-on`);
    return [discard, [_("Play on and add it"), playOn], toRematch];
  }
  // It is sent again as soon as the open round is saved or cancelled.
  if (code === "round_open") return [discard];
  const asPlayed = code === "reseated" && canStayAsPlayed(item);
  const save = asPlayed ? [_("Save as played"), saveAsPlayed, "primary"] : code && asNext;
  return [discard, [_("Edit"), () => editRefused(item)], save];
}

function drop(item, theirs) {
  if (theirs) standsFor(theirs.id, item.id);
  revise({ key: item.key });
  toast(_("Discarded"), () => revise(item));
}

function correct(item, theirs) {
  const { out, side, pile } = item.body;
  standsFor(theirs.id, item.id);
  // Single hands go into the saved round. A whole round replaces it.
  const hands = { ...(item.action === "share" && theirs.hands), ...item.body.hands };
  delete hands[out];
  const body = { number: theirs.number, version: theirs.version, out, side, hands, pile };
  revise({ ...item, action: "save", id: theirs.id, body });
}

/** Their word stands, and this phone's other hands still go in. */
function giveWay(item, { id, out, side, hands: theirs }) {
  const fits = ([player]) => side === item.body.side && player !== out && !theirs[player];
  const hands = Object.fromEntries(Object.entries(item.body.hands ?? {}).filter(fits));
  revise({
    ...item,
    action: "share",
    id,
    body: { number: state.game.rounds.length + 1, out, side, hands },
  });
}

/** The saved rounds, from `theirs` on, that the rounds behind the refused one repeat. */
function savedBehind(theirs) {
  const saved = state.game.rounds.slice(theirs.number - 1);
  const [, ...behind] = waiting();
  const repeats = (round, index) => {
    const { out, hands, pile } = behind[index]?.body ?? {};
    const points = out === round.out && roundPoints(state.game, { ...round, hands, pile });
    return points && round.seats.every((id) => points[id] === round.points[id]);
  };
  const differs = saved.findIndex((round, index) => !repeats(round, index));
  return differs < 0 ? saved : saved.slice(0, differs);
}

const shifted = (item, shift, changes) => ({
  ...item,
  body: item.body && { ...item.body, number: item.body.number + shift, ...changes },
});

/** The rounds that wait behind it move along with it, but for those that are `saved` already. */
function addAsNext(item, number, saved) {
  const id = uuid();
  const [, ...behind] = waiting();
  const gone = behind.splice(0, saved.length);
  const ids = new Map(gone.map((each, index) => [each.id, saved[index].id])).set(item.id, id);
  const before = gone.at(-1) ?? item;
  const shift = item.body.version ? 1 : number - item.body.number - gone.length;
  const moved = behind.map((each) => ({
    ...shifted(each, shift, each.body?.after === before.id && { after: id }),
    id: ids.get(each.id) ?? each.id,
  }));
  const seats = canStayAsPlayed(item) ? item.body.seats : null;
  const body = { ...item.body, number, version: null, after: null, seats };
  revise({ ...item, id, body }, ...gone.map(({ key }) => ({ key })), ...moved);
}

const canStayAsPlayed = (item) => Boolean(item.body?.dealer) && isWhole(item);

/** All that wait were played at that table, so one answer does for them all. */
function saveAsPlayed() {
  const asPlayed = (item) => ({ ...item, action: "save", body: { ...item.body, as_played: true } });
  revise(...waiting().filter(canStayAsPlayed).map(asPlayed));
}

/** Corrections of this game's own rounds stay here. */
function moveToRematch(first) {
  if (!mayLeave()) return;
  const isNew = (item) => !state.game.rounds.some(({ id }) => id === item.id);
  for (const item of waiting().filter((each) => each.key === first.key || isNew(each))) {
    const after = item.id === first.id && { after: null };
    handOver(shifted(item, 1 - first.body.number, after), state.game.rematch);
  }
  location.assign(rematchUrl());
}
