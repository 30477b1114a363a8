// Players and seats: who plays, who deals and who sits where. A tap on a player shows the changes.

import { _ } from "../../../lib/i18n.ts";
import {
  hasRoom,
  isOutOfTournament,
  latecomers,
  obstacle,
  possiblePresences,
  takesPlayers,
} from "../../../rules/changes.ts";
import type { CommandOf } from "../../../rules/commands/index.ts";
import { apply } from "../../../rules/commands/index.ts";
import { type Participant, teamCount } from "../../../rules/game.ts";
import { lowestWins } from "../../../rules/methods.ts";
import { refusalOf } from "../../../rules/refusal.ts";
import type { Snapshot } from "../../../rules/snapshot.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { href } from "../../shell/navigation.ts";
import { avatar, bar } from "../../shell/parts.ts";
import { change } from "../../shell/phone.ts";
import { shield } from "../../shell/shield.ts";
import { gameScreen } from "../game-screen.ts";
import { isHalfEntered } from "../keypad/stored-drafts.ts";

export const table = gameScreen(() => {
  let opened: string | null = null;

  function chair(snapshot: Snapshot, player: Participant): Tag {
    const { id } = player;
    const changes = changesFor(snapshot, player, () => {
      opened = null;
    });
    const attributes = { key: id, class: !snapshot.table.seats.includes(id) && "away" };
    const line = label(snapshot, player);
    if (!changes) return h("div.chair", attributes, h("div.chair-label", line));
    function onclick(event: Event): void {
      event.preventDefault();
      opened = opened === id ? null : id;
    }
    return h(
      "details.chair.fold",
      { ...attributes, id: `chair-${id}`, open: opened === id },
      h("summary.chair-label", { onclick }, line),
      opened === id && changes,
    );
  }

  return (snapshot) => {
    const { game, nextNumber: number } = snapshot;
    const board = `games/${game.id}`;
    const isOpen = !obstacle(snapshot);
    const subtitle = isOpen && _("From round %(number)s on", { number });
    const chairs = game.players.map((player) => chair(snapshot, player));
    const join = h("a.button", { href: href(`${board}/table/join`) }, _("Add a player"));
    return {
      title: _("Players and seats"),
      content: [
        bar(_("Players and seats"), { subtitle, back: board }),
        h(
          "main.stack",
          isOpen && halfEntered(snapshot),
          heading(snapshot),
          chairs,
          isOpen && hints(snapshot),
        ),
      ],
      dock: h(
        "div.actions",
        isOpen && hasRoom(game) && takesPlayers(game) && join,
        h("a.button.primary", { href: href(board) }, _("Done")),
      ),
    };
  };
});

const halfEntered = ({ game, nextNumber: number }: Snapshot): Child =>
  isHalfEntered(game) &&
  h(
    "p.box.warning.urgent",
    _(
      "Round %(number)s is half entered. Save it first, or the hand of whoever leaves or sits out will not count.",
      { number },
    ),
  );

function heading(snapshot: Snapshot): Tag {
  const tooFew = teamCount(snapshot.game, snapshot.table.seats) < 2;
  const problem =
    obstacle(snapshot)?.message ??
    (tooFew && _("Too few are playing. Bring someone back for the next round."));
  return problem ? h("p.box", problem) : h("h2", _("Tap a player"));
}

function label({ outcome, table }: Snapshot, player: Participant): Child {
  const { id, team, presence } = player;
  const isOut = id in outcome.knockedOut;
  const tags = [
    id === table.dealer && !outcome.finished && _("Deals"),
    team && _("Team %(number)s", { number: team }),
    isOut && _("Knocked out"),
    presence === "left" && _("Has left"),
    presence === "resting" && !isOut && _("Sits out"),
  ];
  return [
    h("span.chair-number", table.seats.indexOf(id) + 1 || ""),
    avatar(player),
    h(
      "span.chair-name",
      h("strong", h("bdi", player.name)),
      " ",
      tags.map((tag) => tag && h("span.tag", tag)),
    ),
    h("b", outcome.totals[id]),
  ];
}

const hints = ({ game }: Snapshot): Child =>
  [
    !hasRoom(game) && _("The table is full: at most 16 players can sit at it."),
    lowestWins(game) && _("Whoever sits out takes each round’s worst score."),
    _("Whoever has left is placed last and cannot win, unless they come back."),
    game.tournament &&
      (takesPlayers(game)
        ? _("Whoever is added here is in the tournament. Whoever leaves is withdrawn from it.")
        : _("Only those who were drawn for it play in this game.")),
  ].map((hint) => hint && h("p.hint", hint));

interface Change {
  label: string;
  command: CommandOf<"set-presence" | "choose-dealer" | "move-seat" | "withdraw">;
}

/** The changes that the rules allow for a player, or null. `close` is called after one is made. */
function changesFor(snapshot: Snapshot, player: Participant, close: () => void): Tag | null {
  const { game, outcome } = snapshot;
  const isOpen = !obstacle(snapshot);
  const onclick = (chosen: Change) => (event: MouseEvent) => {
    shield(event);
    change(game, chosen.command);
    close();
  };
  const buttons = (isOpen ? mainChanges(snapshot, player) : []).map((each) =>
    h("button.button", { onclick: onclick(each) }, each.label),
  );
  const seats = (isOpen ? moves(snapshot, player) : []).map(([seat, each]) =>
    h("button.pill", { onclick: onclick(each), "aria-label": each.label }, seat),
  );
  const hasStart = (isOpen || outcome.finished) && latecomers(snapshot).includes(player.id);
  if (!buttons.length && !hasStart) return null;
  const points = outcome.starts[player.id] ?? 0;
  return h(
    "div.stack",
    { mounted: (element) => element.scrollIntoView({ block: "nearest" }) },
    buttons.length > 0 && h("div.actions", buttons),
    seats.length > 0 && h("fieldset", h("legend", _("Move to seat")), h("div.pills", seats)),
    hasStart &&
      h(
        "a.link",
        { href: href(`games/${game.id}/table/${player.id}/start`) },
        _("Change the starting total of %(points)s", { points }),
      ),
  );
}

function mainChanges(snapshot: Snapshot, participant: Participant): Change[] {
  const { game, table } = snapshot;
  const player = participant.id;
  const isSeated = table.seats.includes(player);
  const labels = { playing: _("Come back"), resting: _("Sit out"), left: _("Leave") };
  const changes = possiblePresences(snapshot, participant)
    .filter((presence) => isSeated || presence !== "resting")
    .filter((presence) => presence === "left" || !isOutOfTournament(game, player))
    .map((presence): Change => {
      return { label: labels[presence], command: { type: "set-presence", player, presence } };
    });
  if (isSeated && player !== table.dealer) {
    changes.push({ label: _("Deal next"), command: { type: "choose-dealer", player } });
  }
  const command = { type: "withdraw", player } as const;
  if (!refusalOf(() => apply(game, command))) {
    changes.push({ label: _("Remove from the game"), command });
  }
  return changes;
}

function moves({ table }: Snapshot, { id: player }: Participant): [number, Change][] {
  if (!table.seats.includes(player)) return [];
  const others = table.seats.filter((each) => each !== player);
  return table.seats.flatMap((occupant, index): [number, Change][] => {
    const seat = index + 1;
    const command = { type: "move-seat", player, ahead_of: others[index] ?? null } as const;
    return occupant === player ? [] : [[seat, { label: _("Seat %(seat)s", { seat }), command }]];
  });
}
