// The round that several phones are entering: who is missing, and when this phone's turn comes.
import { joinOpenRound } from "../entry/opening.js";
import { _, andList } from "../lib/language.js";
import { uuid } from "../lib/storage.js";
import { me } from "./identity.js";
import { notice } from "./notice.js";
import { enqueue } from "./outbox.js";
import { missingHands } from "./provisional.js";
import { nameOf, state } from "./state.js";
import { toast, toastSaved } from "./toast.js";

const known = new Set(state.game.rounds.map(({ id }) => id));
let offered = null;

/** A round that this phone saved was known while it waited, and has had its toast. */
export function announceOthersRound({ rounds }) {
  const last = rounds.at(-1);
  if (last && !last.waiting && !known.has(last.id)) toastSaved(last);
  for (const { id } of rounds) known.add(id);
}

/** Opens the keypad once for each round, unless the phone is busy. The notice does the rest. */
export function offerOwnHand({ open, table }, busy) {
  const round = open && `${open.id} ${open.out}`;
  if (round === offered) return;
  offered = round;
  const mine = open && missingHands(table, open).includes(me());
  if (mine && !busy) joinOpenRound(me(), { unasked: true });
}

export function openRoundNotice({ open, table, number }) {
  if (!open) return null;
  const missing = missingHands(table, open);
  const text = [
    _("%(name)s went out.", { name: nameOf(open.out) }),
    _("Waiting for %(names)s.", { names: andList(missing.map(nameOf)) }),
  ];
  const enter = (id) =>
    id === me()
      ? [_("Enter my hand"), () => joinOpenRound(id), "primary"]
      : [_("Enter for %(name)s", { name: nameOf(id) }), () => joinOpenRound(id)];
  function cancel() {
    const { id, out, side, hands } = open;
    enqueue("cancel", id);
    toast(_("Round cancelled"), () => enqueue("share", uuid(), { number, out, side, hands }));
  }
  return notice(text.join(" "), [...missing.map(enter), [_("Cancel round"), cancel]]);
}
