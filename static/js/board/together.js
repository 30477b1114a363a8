// The round that several phones are entering: who is missing, and when this phone's turn comes.
import { draft } from "../entry/draft.js";
import { joinOpenRound } from "../entry/opening.js";
import { _, andList } from "../lib/language.js";
import { me } from "./identity.js";
import { notice } from "./notice.js";
import { enqueue } from "./outbox.js";
import { missingHands } from "./provisional.js";
import { nameOf } from "./state.js";

let offered = null;

/** Opens the keypad once for each round, unless the phone is busy. The notice does the rest. */
export function offerOwnHand({ open, table }, busy) {
  const round = open && `${open.id} ${open.out}`;
  if (round === offered) return;
  offered = round;
  const mine = open && missingHands(table, open).includes(me());
  if (mine && !busy && !draft()?.opener) joinOpenRound(me(), { unasked: true });
}

export function openRoundNotice({ open, table }) {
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
  const cancel = [_("Cancel round"), () => enqueue("cancel", open.id)];
  return notice(text.join(" "), [...missing.map(enter), cancel]);
}
