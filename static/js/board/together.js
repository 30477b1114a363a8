// The round that several phones are entering: who is missing, and when this phone's turn comes.
import { joinOpenRound, startRound } from "../entry/starting.js";
import { _, andList } from "../lib/language.js";
import { shieldScreen } from "../lib/shield.js";
import { uuid } from "../lib/storage.js";
import { me } from "./identity.js";
import { notice } from "./notice.js";
import { enqueue, waiting } from "./outbox.js";
import { missingHands, provisional } from "./provisional.js";
import { changed, nameOf } from "./state.js";
import { toast } from "./toast.js";

let offered = null;
// A tap on the board that may as well belong to the round after the open one.
let doubt = null;

export function tapPlayer(out) {
  const { open } = provisional();
  const hands = open?.hands ?? {};
  const isDoubtful = open?.out === out ? hands[me()] : Object.keys(hands).length;
  doubt = isDoubtful ? { id: open.id, out } : null;
  if (doubt) changed();
  else startRound(out);
}

/** Opens the keypad once for each round, unless the phone is busy. The notice does the rest. */
export function offerOwnHand({ open, table }, busy) {
  const round = open && `${open.id} ${open.out} ${open.side}`;
  // Hands on their way may yet be refused, and the keypad would hide that.
  const sending = waiting().some(({ body }) => Object.keys(body?.hands ?? {}).length);
  if (round === offered || (sending && open && !busy)) return;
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
  const tapped = doubt?.id === id && doubt.out;
  const text = [
    tapped && _("Finish round %(number)s before the next.", { number }),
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
  function mend() {
    doubt = null;
    if (tapped === out) joinOpenRound(me());
    else startRound(tapped, true);
  }
  const correction = tapped && [
    tapped === out
      ? _("Change my hand")
      : _("Correct it: %(name)s went out", { name: nameOf(tapped) }),
    mend,
  ];
  return notice(
    text.filter(Boolean).join(" "),
    [...offeredHands.map(enter), save, correction, [_("Cancel round"), cancel]],
    tapped ? "warning" : "",
  );
}
