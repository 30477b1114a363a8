// In place of a game that is deleted, or not on this phone.
import { _ } from "../../lib/i18n.ts";
import { attempt, bar, boot, h, offers, phone, type View } from "../shell/index.ts";

export function absentGame(id: string): View {
  const isDeleted = phone.game(id) !== undefined;
  const title = isDeleted ? _("Game deleted") : _("Game");
  const why = isDeleted
    ? _("This game was deleted. It can be brought back with all its rounds.")
    : reason(id);
  const onclick = () => attempt(() => restore(id));
  // Commands of a game that neither this phone nor the server has would wait for ever.
  const discard = !isDeleted && phone.status(id).missing && phone.conflict(id)?.choices[0];
  const main = h(
    "main.stack",
    why && h("p.box", why),
    isDeleted && offers("delete") && h("button.button.primary", { onclick }, _("Bring it back")),
    discard && h("button.button", { onclick: discard.choose }, _("Discard mine")),
  );
  return { title, content: [bar(title, { back: offers("home") ? "" : undefined }), main] };
}

/** Rounds that wait on this phone have asked the same already, and hold back all behind them. */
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
