"""A stored tournament and its games' results, handed to the rules."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from sqlalchemy import select

from ..rules.game import Presence
from ..rules.ranking import Ranked
from ..rules.seating import FEWEST_PLAYERS
from ..rules.tournaments.formats import Kind
from ..rules.tournaments.heats import Change, Cut, PlayedHeat, PlayedTable, change_to, cut_after
from ..rules.tournaments.standings import champions, standings
from .database import db
from .games import Game, Participant
from .groups import Player
from .tournaments import Heat, HeatTable, Seated, Tournament

TableState = Literal["playing", "finished", "deleted"]
Entry = Literal["open", "adds_heat", "closed"]


class Seat(NamedTuple):
    player: str
    total: int = 0
    place: int = 1
    won: bool = False
    took_part: bool = False
    rounds_won: int = 0
    presence: str = Presence.PLAYING

    @property
    def has_left(self) -> bool:
        return self.presence == Presence.LEFT

    @property
    def side(self) -> str:
        return self.player


@dataclass(frozen=True)
class TableReport:
    stored: HeatTable
    seats: Sequence[Seat]  # as they sit now
    players: dict[str, Seated]
    state: TableState = "deleted"
    round_count: int = 0
    has_begun: bool = False  # someone has entered a hand, or ended the game
    has_totals: bool = False

    @property
    def has_result(self) -> bool:
        return any(seat.won for seat in self.seats)

    @property
    def lacks_players(self) -> bool:
        seated = sum(not seat.has_left for seat in self.seats)
        return self.state == "playing" and seated < FEWEST_PLAYERS


@dataclass(frozen=True)
class HeatReport:
    stored: Heat
    tables: Sequence[TableReport]
    playoffs: Sequence[TableReport]

    @property
    def has_begun(self) -> bool:
        return any(table.has_begun for table in self.tables)

    @property
    def by_lot(self) -> list[str]:
        """Who got their seat by lot."""
        seated = {seat.player for table in self.tables for seat in table.seats}
        return [each for each in self.stored.lot if each in seated]


class TournamentSnapshot:
    """A tournament and all that follows from it, at one moment. Take a new one after a change."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.format = tournament, tournament.format
        query = select(Player).filter_by(group_id=tournament.group_id)
        self.players = {player.id: player for player in db.session.scalars(query)}
        reports = _reports(tournament, self.players)
        self.tables = [each for each in reports if not each.stored.is_closed]
        # Closed tables whose rounds arrived afterwards. They count for nothing here.
        self.strays = [each for each in reports if each.stored.is_closed and each.has_begun]
        self.heats = [
            HeatReport(
                heat,
                [t for t in self.tables if t.stored.heat == heat.number and not t.stored.playoff],
                [t for t in self.tables if t.stored.heat == heat.number and t.stored.playoff],
            )
            for heat in tournament.heats
        ]
        self.played = [self._played_heat(heat) for heat in self.heats]
        self.playing = [table for table in self.tables if table.state == "playing"]
        self.champions = [self.players[each] for each in champions(self.played)]

    @property
    def has_final(self) -> bool:
        return any(heat.final for heat in self.played)

    @cached_property
    def standings(self) -> list[Ranked]:
        """With anyone who played and never entered, as in an archive of an earlier release."""
        entered = [each.player_id for each in self.tournament.entrants]
        seated = [f.player for heat in self.played for table in heat.tables for f in table.finishes]
        by_name = sorted({*entered, *seated}, key=lambda each: self.players[each].name_key)
        return standings(self.format, self.played, by_name)

    @cached_property
    def cut(self) -> Cut | None:
        """Who plays next, or is level. None while a heat is played, and once the final is drawn."""
        if self.has_final or any(not table.stored.playoff for table in self.playing):
            return None
        return cut_after(self.format, self.played, self.tournament.present)

    @property
    def next_cut(self) -> Cut | None:
        """The same, once no tie-break is being played either."""
        return None if self.playing else self.cut

    @cached_property
    def going_on_count(self) -> int:
        """How many play the next heat. That does not depend on the results."""
        return cut_after(self.format, self.played, self.tournament.present).size

    @property
    def entry(self) -> Entry:
        """What a newcomer meets. They play at least one heat before the final."""
        latest, has_begun = len(self.heats), self.heats[-1].has_begun
        if self.has_final or (has_begun and self.format.is_final(latest + 1, self.going_on_count)):
            return "closed"
        if self.format.kind is Kind.LEAGUE:
            return "open"
        count = self.going_on_count if has_begun else self.cut_for(latest).size
        adds_heat = self.format.heats_for(count + 1) > self.format.heats_for(count)
        return "adds_heat" if adds_heat else "open"

    def cut_for(self, number: int, lot: Sequence[str] = ()) -> Cut:
        """Who would play in a heat that has been drawn, by today's results."""
        heat = self.heats[number - 1]
        # Until the latest heat begins, it is also held against who has entered or withdrawn.
        is_open = heat is self.heats[-1] and not heat.has_begun
        present = self.tournament.present if is_open else self._known(heat.stored.present)
        return cut_after(self.format, self.played[: number - 1], present, lot or heat.stored.lot)

    @cached_property
    def changes(self) -> dict[int, Change]:
        """By heat: what would be drawn differently today, unless the host has kept the seats."""
        found = {}
        for number, heat in enumerate(self.played, 1):
            change = change_to(heat, self.cut_for(number))
            if change and concerned(change) != sorted(self.heats[number - 1].stored.kept_despite):
                found[number] = change
        return found

    def _known(self, players: Sequence[str]) -> list[str]:
        """Undoing an import can take a player away."""
        return [each for each in players if each in self.players]

    def _played_heat(self, heat: HeatReport) -> PlayedHeat:
        playoffs = groupby(heat.playoffs, lambda table: table.stored.playoff)
        tables = self._played_tables(heat.tables)
        drawn = {each for table in heat.tables for each in table.stored.seats}
        return PlayedHeat(
            tables,
            heat.stored.final,
            [self._played_tables(list(tables)) for _, tables in playoffs],
            [each for table in tables for each in table.seats if each not in drawn],
        )

    def _played_tables(self, tables: Sequence[TableReport]) -> list[PlayedTable]:
        """Someone who has sat at several competes at one: where they stayed, or else were drawn."""
        claims = defaultdict(list)
        for index, table in enumerate(tables):
            drawn = self._known(table.stored.seats)
            removed = {each: Seat(each, presence=Presence.LEFT) for each in drawn}
            for player, seat in (removed | {each.player: each for each in table.seats}).items():
                stayed = not seat.has_left and table.state != "deleted"
                counts = stayed and seat.took_part
                claims[player].append((counts, stayed, player in drawn, seat.took_part, index))
        seats = defaultdict(list)
        for player, own in claims.items():
            seats[max(own)[-1]].append(player)
        return [
            PlayedTable(
                seats[index],
                [each for each in table.seats if each.took_part and each.player in seats[index]],
                table.state == "playing",
            )
            for index, table in enumerate(tables)
        ]


def champions_of(tournament: Tournament) -> list[Player]:
    return TournamentSnapshot(tournament).champions if tournament.heats[-1].final else []


def concerned(change: Change) -> list[str]:
    tied = (player for tie in change.ties for player in tie.players)
    return sorted({*change.coming, *change.going, *tied})


def _reports(tournament: Tournament, players: dict[str, Player]) -> list[TableReport]:
    """From plain rows: 50 tables are read again after every round."""
    query = (
        select(Game.id, Game.finished, Game.round_count, Game.open_round_json.is_not(None))
        .add_columns(Game.result, Game.ended_by_hand)
        .add_columns(Participant.player_id, *(getattr(Participant, n) for n in Seat._fields[1:]))
        .select_from(HeatTable)
        .join(Game, Game.id == HeatTable.game_id)
        .join(Participant)
        .where(HeatTable.tournament_id == tournament.id, Game.deleted_at.is_(None))
        .order_by(Participant.seat)
    )
    games, seats = {}, defaultdict(list)
    for row in db.session.execute(query).all():
        if row[6] in players:
            games[row[0]] = row[1:6]
            seats[row[0]].append(Seat._make(row[6:]))

    def report(table: HeatTable) -> TableReport:
        everyone = seats.get(table.game_id) or [Seat(p) for p in table.seats if p in players]
        colours = table.in_colours(players[each.player] for each in everyone)
        if table.game_id not in games:
            return TableReport(table, everyone, colours)
        finished, rounds, is_open, result, by_hand = games[table.game_id]
        state: TableState = "finished" if finished else "playing"
        # A game in which the last one in wins also finishes when all the others withdraw.
        has_begun = bool(rounds or is_open or result or by_hand)
        has_totals = bool(rounds) or "totals" in (result or {})
        # Whoever was seated elsewhere before they had played is no longer of this table.
        shown = [s for s in everyone if s.player in table.seats or s.took_part or not s.has_left]
        return TableReport(table, shown, colours, state, rounds, has_begun, has_totals)

    return [report(table) for table in tournament.tables]
