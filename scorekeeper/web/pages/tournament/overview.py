"""What the overview shows, to the host and on a TV."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from babel.numbers import format_decimal
from flask import Blueprint, request

from ....actions.tournaments.reseating import Reseating
from ....actions.tournaments.tables import heat_name, table_name
from ....rules.ranking import Ranked, to_tenths
from ....rules.tournaments.formats import Kind
from ....store.base import now
from ....store.groups import Player
from ....store.tournament_snapshot import TableReport, TournamentSnapshot
from ....store.tournaments import Heat, Tournament
from ...i18n.language import current_language, gettext, ngettext, say
from ..templating import names_of

_MOST_NAMES = 3
_SHORT_NAME = 11  # so many letters fit with two tables side by side on a phone

blueprint = Blueprint("tournament_wording", __name__)
blueprint.add_app_template_filter(heat_name)
blueprint.add_app_template_global(table_name)


@blueprint.app_template_global()
def heats_to_reseat(snapshot: TournamentSnapshot) -> list[Heat]:
    plans = (Reseating(snapshot, number) for number in snapshot.changes)
    return [plan.heat.stored for plan in plans if plan.matters]


@blueprint.app_template_filter()
def tournament_title(tournament: Tournament) -> str:
    return tournament.title or gettext("Tournament")


@blueprint.app_template_filter()
def tournament_terms(tournament: Tournament) -> str:
    kind = gettext("League") if tournament.kind == Kind.LEAGUE else gettext("Knockout")
    return f"{kind} · {ngettext('%(num)s player', '%(num)s players', len(tournament.entrants))}"


@dataclass(frozen=True)
class StandingRow:
    ranked: Ranked
    player: Player
    figure: str  # place points in a league; in a knockout, the heat in which it ended for them
    note: str
    tie_break: str  # what puts them ahead of those behind, with whom they are level
    table: int | None  # where they are playing


class Overview:
    """One heat's tables, by default the latest, beside today's standings."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.snapshot = snapshot = TournamentSnapshot(tournament)
        self.players = snapshot.players
        chosen = request.args.get("heat", type=int) or 0
        self.chosen = chosen if 1 <= chosen < len(snapshot.heats) else None
        self.heat = snapshot.heats[(self.chosen or 0) - 1]
        self.is_league = snapshot.format.kind is Kind.LEAGUE

    @cached_property
    def playing(self) -> list[TableReport]:
        return [
            each for each in self.snapshot.playing if each.stored.heat == self.heat.stored.number
        ]

    @property
    def heading(self) -> str:
        heat = self.heat.stored
        if self.playing and all(table.stored.playoff for table in self.playing):
            return f"{say(heat_name(heat))} · {gettext('Tie-break')}"
        if self.is_league and not heat.final:
            last = self.snapshot.format.heats
            return gettext("Heat %(number)s of %(last)s", number=heat.number, last=last)
        return say(heat_name(heat))

    @property
    def has_long_names(self) -> bool:
        names = (each.name for table in self.heat.tables for each in table.players.values())
        return any(len(name) > _SHORT_NAME for name in names)

    @property
    def seconds_left(self) -> float | None:
        deadline = self.heat.stored.deadline
        runs = any(not table.stored.playoff for table in self.playing)
        return (deadline - now()).total_seconds() if deadline and runs else None

    @property
    def next_is_final(self) -> bool:
        cut = self.snapshot.cut
        return bool(cut and self.snapshot.format.is_final(len(self.snapshot.heats) + 1, cut.size))

    @cached_property
    def going_on(self) -> set[str]:
        """After a cut, until the next heat is drawn."""
        cut = self.snapshot.cut
        return set(cut.through) if cut and (self.next_is_final or not self.is_league) else set()

    def names(self, players: Iterable[str]) -> str:
        return names_of(self.players[each] for each in players)

    @cached_property
    def standings(self) -> list[StandingRow]:
        snapshot = self.snapshot
        withdrawn = {each.player_id for each in self.tournament.entrants if each.withdrawn}
        is_tie_break = all(table.stored.playoff for table in self.playing)
        tables = self.playing if is_tie_break else self.heat.tables
        table_of = {s.player: t.stored.number for t in tables for s in t.seats if not s.has_left}
        names = [say(heat_name(heat.stored)) for heat in snapshot.heats]
        reached = {p: names[n] for n, heat in enumerate(snapshot.played) for p in heat.seated}
        if not snapshot.has_final:
            reached |= dict.fromkeys(snapshot.played[-1].seated, "")
        finalists = set(snapshot.played[-1].seated if snapshot.has_final else ())
        tied = set(snapshot.cut.tied if snapshot.cut else ())
        notes = [
            (withdrawn, gettext("Withdrawn")),
            (self.going_on, gettext("Goes on")),
            (tied, gettext("Level at the cut")),
            (finalists if self.is_league else (), gettext("Finalist")),
        ]
        rows = []
        for ranked in snapshot.standings:
            player = ranked.tally.player
            figure = (
                points(ranked.tally.place_points) if self.is_league else reached.get(player, "")
            )
            note = next((words for players, words in notes if player in players), "")
            table = table_of.get(player) if len(tables) > 1 else None
            tie_break = self._tie_break(ranked)
            rows.append(StandingRow(ranked, self.players[player], figure, note, tie_break, table))
        return rows

    def _tie_break(self, ranked: Ranked) -> str:
        if not ranked.decided_by:
            return ""
        behind = [each for each in self.snapshot.standings if each.place > ranked.place]
        over = [each.tally.player for each in behind if each.place == behind[0].place]
        many = ngettext("%(num)s player", "%(num)s players", len(over))
        names = many if over[_MOST_NAMES:] else self.names(over)
        return {
            "wins": gettext("Ahead of %(names)s on wins", names=names),
            "place_points": gettext("Ahead of %(names)s on place points", names=names),
            "rounds_won": gettext("Ahead of %(names)s on rounds won", names=names),
        }[ranked.decided_by]


def points(place_points: Fraction) -> str:
    return format_decimal(to_tenths(place_points), "0.#", locale=current_language())
