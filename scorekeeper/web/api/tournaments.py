"""Tournaments, for their host. A table's own link is in table_link.py."""

from typing import Annotated

from flask import Response, abort
from pydantic import Field

from ...actions.tournaments import draws, hosting, reseating, tables
from ...actions.tournaments.draws import Settle
from ...actions.tournaments.editing import tournament_in
from ...actions.tournaments.hosting import TournamentPlan
from ...rules.ends import MOST_MINUTES
from ...rules.game import method_named
from ...rules.messages import Refusal
from ...rules.seating import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.tournaments.formats import MOST_HEATS, Kind, TableGame
from ...store.tournaments import stamp_of, tournaments_of
from ..http.assets import assets
from ..http.scope import current_group
from ..i18n.language import say
from .models.base import Body, Names, Query, Whole, one_of, within
from .models.game import CodeJson, GameRulesBody
from .routing import Routes
from .tournament_json import TournamentJson, TournamentsJson, tournament_answer, tournament_summary

TableSize = Annotated[Whole, within(FEWEST_PLAYERS, MOST_PLAYERS)]


class TableGameBody(GameRulesBody):
    """The game at each table. Its `minutes` count from when the heat's clock is started."""

    teams: list[Names] | None = None
    """Refused: in a tournament everyone plays alone."""

    def table_game(self) -> TableGame:
        if self.teams:
            raise Refusal("In a tournament everyone plays alone, without teams.", field="game")
        method = method_named(self.method)
        return TableGame(
            method, self.deck, self.end(), self.rotating, self.knockout, self.chosen_awards()
        )


class TournamentBody(Body):
    title: str | None = None
    players: Names
    """6 to 200."""
    format: Annotated[str, one_of(Kind)] = "league"
    table_size: TableSize | None = None
    """The most at a table. By default 4."""
    heats: Annotated[Whole, within(1, MOST_HEATS)] | None = None
    """For a league. By default 3."""
    finalists: TableSize | None = None
    """For a league. By default a full table."""
    advancing: Annotated[Whole, within(1, MOST_PLAYERS - 1)] | None = None
    """For a knockout: how many go on from each table. By default 2, or 1 at tables of 2 or 3."""
    game: TableGameBody = Field(default_factory=TableGameBody)

    def plan(self) -> TournamentPlan:
        numbers = self.table_size, self.heats, self.finalists, self.advancing
        game = self.game.table_game()
        return TournamentPlan(self.title or "", self.players, self.format, *numbers, game)


class DrawBody(Body):
    tie: Annotated[str, one_of(Settle)] | None = None
    """For a tie at the cut. `round` starts one more round for those level, and draws nothing."""


class ClockBody(Body):
    minutes: Annotated[Whole, within(1, MOST_MINUTES)]


class EntrantBody(Body):
    player: str


class TournamentsQuery(Query):
    state: Annotated[str, one_of(["running", "current"])] = ""
    """`current` adds to those running any that finished in the last 24 hours."""


_ONE = "/tournaments/<id:tournament_id>"
_HEAT = f"{_ONE}/heats/<int:number>"


def _now(tournament_id: str) -> TournamentJson:
    return tournament_answer(tournament_in(current_group(), tournament_id, even_deleted=True))


routes = Routes(again=_now, conflict=CodeJson)


@routes.get("/tournaments")
def list_tournaments(query: TournamentsQuery) -> TournamentsJson:
    """The group's tournaments, newest first."""
    found = tournaments_of(current_group(), query.state)
    return TournamentsJson(
        tournaments=[tournament_summary(each) for each in found if not each.deleted_at]
    )


@routes.post("/tournaments", creates=True)
def create_tournament(body: TournamentBody) -> tuple[TournamentJson, int]:
    """Start a tournament, and draw its first heat."""
    return tournament_answer(hosting.start_tournament(current_group(), body.plan(), say)), 201


@routes.get(_ONE)
def show_tournament(tournament_id: str) -> TournamentJson:
    """The tournament."""
    return tournament_answer(tournament_in(current_group(), tournament_id))


@routes.get(f"{_ONE}/revision", media=("text/plain",))
def tournament_revision(tournament_id: str) -> Response:
    """A text that changes with the tournament and with each of its games. It is cheap to poll."""
    stamp = stamp_of(current_group(), tournament_id) or abort(404)
    return Response(f"{assets().version}/{stamp}", mimetype="text/plain")


@routes.delete(_ONE)
def delete_tournament(tournament_id: str) -> TournamentJson:
    """Delete the tournament. Games that have begun stay in the history."""
    hosting.delete_tournament(current_group(), tournament_id)
    return _now(tournament_id)


@routes.delete("/deleted-tournaments/<id:tournament_id>")
def restore_tournament(tournament_id: str) -> TournamentJson:
    """Bring a deleted tournament back."""
    hosting.restore_tournament(current_group(), tournament_id)
    return _now(tournament_id)


@routes.put(_HEAT, creates=True, body_is_optional=True)
def draw_heat(tournament_id: str, number: int, body: DrawBody) -> tuple[TournamentJson, int]:
    """Draw this heat, or the final after the last one. A repeat changes nothing.

    It is a 409 `playing` while a table plays, and `tied` for a tie at the cut.
    """
    tie = draws.settle_named(body.tie)
    is_new = draws.draw_heat(current_group(), tournament_id, number, tie, say)
    return _now(tournament_id), 201 if is_new else 200


@routes.put(f"{_HEAT}/change")
def reseat_heat(tournament_id: str, number: int) -> TournamentJson:
    """Make the heat's `change`. A lot settles its ties.

    A table that loses a player gets a new link.
    """
    reseating.reseat(current_group(), tournament_id, number, say=say)
    return _now(tournament_id)


@routes.delete(f"{_HEAT}/change")
def keep_heat(tournament_id: str, number: int) -> TournamentJson:
    """Dismiss the heat's `change`, and keep its seats."""
    reseating.keep_seats(current_group(), tournament_id, number)
    return _now(tournament_id)


@routes.put(f"{_HEAT}/clock")
def start_clock(tournament_id: str, number: int, body: ClockBody) -> TournamentJson:
    """Give all tables that still play the same deadline."""
    tables.set_clock(current_group(), tournament_id, number, body.minutes)
    return _now(tournament_id)


@routes.delete(f"{_HEAT}/clock")
def stop_clock(tournament_id: str, number: int) -> TournamentJson:
    """Take the deadline away from all tables that still play."""
    tables.set_clock(current_group(), tournament_id, number, None)
    return _now(tournament_id)


@routes.put(f"{_HEAT}/ended")
def end_heat(tournament_id: str, number: int) -> TournamentJson:
    """End the games of all tables that still play."""
    tables.end_tables(current_group(), tournament_id, number)
    return _now(tournament_id)


@routes.delete(f"{_ONE}/tables/<id:game_id>/link")
def replace_table_link(tournament_id: str, game_id: str) -> TournamentJson:
    """Stop the link of this game's table from working, and give the table a new one."""
    tables.replace_link(current_group(), tournament_id, game_id)
    return _now(tournament_id)


@routes.post(f"{_ONE}/players")
def enter_tournament(tournament_id: str, body: EntrantBody) -> TournamentJson:
    """Enter a player from the next draw on, or bring back one who has withdrawn.

    The tournament's `entry` says beforehand whether a newcomer would add a heat, or be refused.
    """
    hosting.enter(current_group(), tournament_id, body.player, say)
    return _now(tournament_id)


@routes.delete(f"{_ONE}/players/<id:player_id>")
def leave_tournament(tournament_id: str, player_id: str) -> TournamentJson:
    """Withdraw a player from their table and from later draws. Their results stay.

    A newcomer who was never drawn is removed.
    """
    hosting.withdraw(current_group(), tournament_id, player_id)
    return _now(tournament_id)
