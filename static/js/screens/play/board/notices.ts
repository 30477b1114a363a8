// What the board asks or tells at its foot: which player this phone is, conflicts, and drafts.

import { _ } from "../../../lib/i18n.ts";
import { takesPlayers } from "../../../rules/changes.ts";
import type { PlayerId } from "../../../rules/game.ts";
import { stillIn } from "../../../rules/seating.ts";
import { offers } from "../../shell/boot.ts";
import type { Child, Tag } from "../../shell/elements.ts";
import { go } from "../../shell/navigation.ts";
import { type Choice, notice } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import { toast } from "../../shell/toast.ts";
import { asideList, asideNotice } from "../conflicts/aside.ts";
import { conflictNotice } from "../conflicts/notice.ts";
import type { Draft } from "../keypad/draft.ts";
import { startRound } from "../keypad/saving.ts";
import {
  forgetDraft,
  isOfOpenRound,
  numberOf,
  openKeypad,
  rivalOf,
  storeDraft,
  unfinishedDrafts,
} from "../keypad/stored-drafts.ts";
import { endQuestion } from "./menu.ts";
import { openRoundNotice } from "./open-round.ts";
import type { Board } from "./state.ts";

/** More notices of drafts would cover the board. The others show as these are dealt with. */
const MOST_DRAFTS_SHOWN = 2;

/** A question or a conflict takes all the room, so it hides the other notices. */
export function notices(board: Board): Child {
  const { game, outcome, state } = board;
  if (state.asking === "who") return identityQuestion(board);
  if (state.asking === "end" && !outcome.finished) return endQuestion(board);
  if (state.asking === "aside") return asideList(board);
  const conflict = phone.conflict(game.id);
  // This conflict ends when the open round is saved or cancelled, so that notice stays too.
  const isHeldUp = conflict?.code === "round_open";
  if (conflict) return [conflictNotice(board, conflict), isHeldUp && openRoundNotice(board)];
  const unread = phone.aside(game.id).find((entry) => entry.unread);
  return [
    unread && asideNotice(board, unread),
    draftNotices(board),
    !outcome.finished && openRoundNotice(board),
  ];
}

function identityQuestion({ game, outcome, state }: Board): Tag {
  const me = phone.me(game.id);
  const becoming = (id: PlayerId | null) => () => {
    state.asking = null;
    phone.become(game.id, id);
  };
  const players = stillIn(game).map(({ id, name, colour, has_phone }): Choice => {
    if (id === me) return [_("%(name)s: this phone", { name }), becoming(id), `colour-${colour}`];
    if (has_phone) return [_("%(name)s: on another phone", { name }), becoming(id), "taken"];
    return [name, becoming(id), `colour-${colour}`];
  });
  const join = () => go(`games/${game.id}/table/join?me=1`);
  return notice(_("Which player are you? You will enter your own cards."), [
    ...players,
    !outcome.finished && offers("table") && takesPlayers(game) && [_("I am new here"), join],
    [_("No one: I score for the table"), becoming(null)],
  ]);
}

const draftNotices = (board: Board): Child =>
  unfinishedDrafts(board.game)
    .map((draft) => draftNotice(board, draft))
    .filter(Boolean)
    .slice(-MOST_DRAFTS_SHOWN);

function draftNotice(board: Board, draft: Draft): Child {
  const { game, table, outcome } = board;
  const number = numberOf(game, draft);
  const isNext = !draft.table && !draft.aside && !rivalOf(game, draft) && !outcome.finished;
  // The open round's own notice leads back to these cards.
  if (isNext && game.open_round && (!draft.foundAt || isOfOpenRound(game, draft))) return null;
  const { out } = draft;
  function resume(): void {
    // If it is another tab's, this makes it this tab's.
    storeDraft(game, draft);
    if (isNext && !game.open_round && out && table.seats.includes(out)) startRound(board, out);
    else openKeypad(game, draft);
  }
  function discard(): void {
    forgetDraft(game, draft);
    toast(_("Discarded"), () => storeDraft(game, draft));
  }
  const text = draft.table
    ? _("Your correction of round %(number)s is not saved.", { number })
    : _("Round %(number)s is half entered.", { number });
  return notice(text, [
    [_("Discard"), discard],
    [_("Continue"), resume, "primary"],
  ]);
}
