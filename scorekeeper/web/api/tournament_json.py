"""A tournament, as the API answers it."""

from collections.abc import Iterable
from typing import Any

from flask import url_for

from ...rules.ranking import Figure, to_tenths
from ...rules.tournaments.formats import Kind
from ...rules.tournaments.heats import Tie
from ...store.tournament_snapshot import (
    Entry,
    HeatReport,
    TableReport,
    TableState,
    TournamentSnapshot,
    champions_of,
)
from ...store.tournaments import Tournament
from .models.base import Answer, Time


class HeatTableJson(Answer):
    number: int
    game: str | None
    """Its id. Null if an archive came without the game."""
    state: TableState
    players: list[str]
    """In seat order, with any who have withdrawn since the draw."""
    totals: dict[str, int]
    link: str
    """It opens this game's board, and can score this game alone."""


class TieBreakTableJson(HeatTableJson):
    round: int
    """The first extra round after this heat is 1."""


class CutTieJson(Answer):
    players: list[str]
    places: int
    """How many of them can go on."""


class HeatChangeJson(Answer):
    """How the heat would differ if it were drawn today."""

    coming: list[str]
    going: list[str]
    ties: list[CutTieJson]


class HeatJson(Answer):
    number: int
    final: bool
    deadline: Time | None
    tables: list[HeatTableJson]
    tie_breaks: list[TieBreakTableJson]
    """The extra rounds for those level at the cut after this heat."""
    by_lot: list[str]
    """Who got their seat by lot."""
    change: HeatChangeJson | None


class TournamentStandingJson(Answer):
    """The figures are those of the heats, without the final."""

    id: str
    name: str
    place: int
    games: int
    wins: int
    place_points: float
    rounds_won: int
    decided_by: Figure | None
    withdrawn: bool


class TournamentSummaryJson(Answer):
    id: str
    url: str
    title: str
    format: Kind
    started_at: Time
    heat: int
    """The number of the latest heat."""
    in_final: bool
    champions: list[str]


class TournamentsJson(Answer):
    tournaments: list[TournamentSummaryJson]


class TournamentJson(TournamentSummaryJson):
    table_size: int
    finished: bool
    deleted: bool
    entry: Entry
    """Whether a newcomer can enter, and whether a knockout would then need one more heat."""
    standings: list[TournamentStandingJson]
    """Best first."""
    heats: list[HeatJson]
    ties: list[CutTieJson]
    """At the cut for the next heat, once every table has finished."""


def tournament_summary(tournament: Tournament) -> TournamentSummaryJson:
    return TournamentSummaryJson(
        id=tournament.id,
        url=url_for("tournament.show", tournament_id=tournament.id, _external=True),
        title=tournament.title,
        format=tournament.format.kind,
        started_at=tournament.started_at,
        heat=len(tournament.heats),
        in_final=tournament.heats[-1].final,
        champions=[player.name for player in champions_of(tournament)],
    )


def tournament_answer(tournament: Tournament) -> TournamentJson:
    snapshot = TournamentSnapshot(tournament)
    withdrawn = {each.player_id for each in tournament.entrants if each.withdrawn}
    standings = [
        vars(each.tally)
        | {
            "id": each.tally.player,
            "name": snapshot.players[each.tally.player].name,
            "place": each.place,
            "place_points": to_tenths(each.tally.place_points),
            "decided_by": each.decided_by,
            "withdrawn": each.tally.player in withdrawn,
        }
        for each in snapshot.standings
    ]
    described = {
        "table_size": tournament.table_size,
        "finished": bool(snapshot.champions),
        "deleted": tournament.deleted_at is not None,
        "entry": snapshot.entry,
        "standings": standings,
        "heats": [_heat(snapshot, heat) for heat in snapshot.heats],
        "ties": _ties(snapshot, snapshot.next_cut.ties if snapshot.next_cut else []),
    }
    return TournamentJson.model_validate(dict(tournament_summary(tournament)) | described)


def _heat(snapshot: TournamentSnapshot, heat: HeatReport) -> dict[str, Any]:
    change = snapshot.changes.get(heat.stored.number)
    return {
        "number": heat.stored.number,
        "final": heat.stored.final,
        "deadline": heat.stored.deadline,
        "tables": [_table(snapshot, table) for table in heat.tables],
        "tie_breaks": [_table(snapshot, t) | {"round": t.stored.playoff} for t in heat.playoffs],
        "by_lot": _names(snapshot, heat.by_lot),
        "change": change
        and {
            "coming": _names(snapshot, change.coming),
            "going": _names(snapshot, change.going),
            "ties": _ties(snapshot, change.ties),
        },
    }


def _table(snapshot: TournamentSnapshot, table: TableReport) -> dict[str, Any]:
    totals = {snapshot.players[seat.player].name: seat.total for seat in table.seats}
    return {
        "number": table.stored.number,
        "game": table.stored.game_id,
        "state": table.state,
        "players": list(totals),
        "totals": totals,
        "link": url_for("table_link.show", table_token=table.stored.token, _external=True),
    }


def _ties(snapshot: TournamentSnapshot, ties: Iterable[Tie]) -> list[dict[str, Any]]:
    return [{"players": _names(snapshot, tie.players), "places": tie.places} for tie in ties]


def _names(snapshot: TournamentSnapshot, players: Iterable[str]) -> list[str]:
    return [snapshot.players[each].name for each in players]
