// The round that several phones are entering: who is missing, and when this phone's turn comes.
import { joinOpenRound } from "../entry/starting.js";
import { _, andList } from "../lib/language.js";
import { shieldScreen } from "../lib/shield.js";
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
  const round = open && `${open.id} ${open.out} ${open.side}`;
  if (round === offered) return;
  offered = round;
  const mine = open && missingHands(table, open).includes(me());
  if (!mine || busy) return;
  shieldScreen();
  joinOpenRound(me());
}

export function openRoundNotice({ open, table, number }) {
  if (!open) return null;
  const { id, out, side, hands } = open;
  const missing = missingHands(table, open);
  const names = andList(missing.map(nameOf));
  const text = [
    _("%(name)s went out.", { name: nameOf(out) }),
    names && _("Waiting for %(names)s.", { names }),
  ];
  // At a large table the buttons would cover the board. The keypad leads on to the other hands.
  const first = missing.includes(me()) ? me() : missing[0];
  const offeredHands = missing.length > 3 ? [first] : missing;
  const enter = (player) =>
    player === me()
      ? [_("Enter my hand"), () => joinOpenRound(player), "primary"]
      : [_("Enter for %(name)s", { name: nameOf(player) }), () => joinOpenRound(player)];
  // A correction can knock out the last player who was waited for.
  const save = !names && [
    _("Save round"),
    () => enqueue("share", id, { number, out, side, hands: {} }),
  ];
  function cancel() {
    enqueue("cancel", id);
    toast(_("Round cancelled"), () => enqueue("share", uuid(), { number, out, side, hands }));
  }
  return notice(text.join(" "), [...offeredHands.map(enter), save, [_("Cancel round"), cancel]]);
}
