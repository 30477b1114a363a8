// Brings a saved round back onto the keypad, where it can also be deleted.

import { _ } from "../../../lib/i18n.ts";
import { dealMatters } from "../../../rules/commands/rounds.ts";
import type { Round } from "../../../rules/game.ts";
import { leftoversOf } from "../../../rules/game.ts";
import type { Snapshot } from "../../../rules/snapshot.ts";
import { type Child, h } from "../../shell/elements.ts";
import { icon } from "../../shell/parts.ts";
import { change, phone } from "../../shell/phone.ts";
import { shield } from "../../shell/shield.ts";
import { showHand } from "./actions.ts";
import { contentOf, type Draft, editable, emptyHand } from "./draft.ts";
import { finish } from "./saving.ts";
import type { Sheet } from "./sheet.ts";
import { sheetHere } from "./starting.ts";
import { isWorthKeeping, openKeypad, storedDraft } from "./stored-drafts.ts";
import { tap } from "./taps.ts";

export function editRound(snapshot: Snapshot, round: Round): void {
  const { game } = snapshot;
  const { id, out, nobody_out, order, side, seats, resting, dealer } = round;
  const hands = Object.entries(round.hands).map(([player, hand]) => [player, editable(hand)]);
  const seen = { ...phone.seen(game.id), corrected: leftoversOf(round) };
  const fresh: Draft = {
    ...{ id, out, nobody_out, order, side, seen, table: { seats, resting, dealer } },
    current: phone.me(game.id) ?? undefined,
    hands: Object.fromEntries(hands),
    pile: round.pile ? editable(round.pile) : emptyHand(),
    way: { points: round.pile?.cards.length === 0, pile: !!round.pile },
  };
  const sheet = sheetHere(snapshot, fresh);
  showHand(sheet, sheet.current);
  const saved = contentOf(fresh);
  const kept = storedDraft(game, id);
  openKeypad(game, kept && isWorthKeeping(game, kept) ? kept : { ...fresh, saved });
}

export function deleteButton(sheet: Sheet): Child {
  const onclick = tap(sheet, (event: MouseEvent) => {
    shield(event);
    deleteRound(sheet);
  });
  return h("button.icon-button", { onclick, "aria-label": _("Delete round") }, icon("bin"));
}

/** If later points depend on whether the round was really `dealt`, the keypad asks that first. */
export function deleteRound(sheet: Sheet, dealt?: boolean): void {
  const { game, draft } = sheet;
  const isSaved = game.rounds.some((round) => round.id === draft.id);
  if (dealt === undefined && isSaved && dealMatters(game, draft.id)) {
    draft.asking = "dealt";
    return;
  }
  if (isSaved) change(game, { type: "delete-round", round: draft.id, dealt }, draft.seen);
  finish(sheet);
}
