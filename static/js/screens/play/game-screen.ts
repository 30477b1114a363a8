// What the screens of one game have in common, also when that game is deleted or not on this phone.

import { _ } from "../../lib/i18n.ts";
import type { Game } from "../../rules/game.ts";
import type { Snapshot } from "../../rules/snapshot.ts";
import { matchAddress, REVIEW_NAMES } from "../shell/addresses.ts";
import { boot, offers } from "../shell/boot.ts";
import { h } from "../shell/elements.ts";
import { cameFrom, pageUrl, placeOf } from "../shell/navigation.ts";
import { bar } from "../shell/parts.ts";
import { attempt, phone, snapshotFor } from "../shell/phone.ts";
import type { Screen, View, Visit } from "../shell/router.ts";

/** A screen that is drawn once its game is on this phone. */
export function gameScreen(open: (visit: Visit) => (snapshot: Snapshot) => View): Screen {
  return (visit) => {
    const id = visit.params.game;
    const view = open(visit);
    phone.watch(id);
    return () => {
      const game = phone.game(id);
      return game && !game.deleted ? view(snapshotFor(game)) : absentGame(id);
    };
  };
}

export function absentGame(id: string): View {
  const isDeleted = phone.game(id) !== undefined;
  const title = isDeleted ? _("Game deleted") : _("Game");
  const why = isDeleted
    ? _("This game was deleted. It can be brought back with all its rounds.")
    : reason(id);
  const onclick = () => attempt(() => restore(id));
  // If neither this phone nor the server has the game, its waiting commands can never be sent.
  const discard = !isDeleted && phone.status(id).missing && phone.conflict(id)?.choices[0];
  const main = h(
    "main.stack",
    why && h("p.box", why),
    isDeleted && offers("delete") && h("button.button.primary", { onclick }, _("Bring it back")),
    discard && h("button.button", { onclick: discard.choose }, _("Discard mine")),
  );
  return { title, content: [bar(title, { back: offers("home") ? wayBack() : undefined }), main] };
}

/** A game that was opened while looking back returns there, and any other to the first page. */
export function wayBack(): string {
  const from = cameFrom() ?? "";
  return REVIEW_NAMES.some((name) => name === matchAddress(placeOf(from))?.name) ? from : "";
}

export const tournamentUrl = ({ tournament }: Game): string =>
  pageUrl(`tournaments/${tournament?.id}`);

/** A waiting round's conflict holds back every new command, so its own Restore is used. */
function restore(id: string): void {
  const asked = phone.conflict(id)?.choices.find((choice) => choice.kind === "restore");
  if (asked) asked.choose();
  else phone.dispatch(id, { type: "restore" });
}

function reason(id: string): string | null {
  const { connection, missing } = phone.status(id);
  if (connection === "lost")
    return _("This game is not on this phone yet. That needs a connection.");
  const isGone = missing || connection === "gone" || !boot.api;
  return isGone ? _("This group has no such game. It may have been deleted.") : null;
}
