"""A heat's tables: their games, their links and their clock."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import update

from ...rules.ends import End, check_end, default_end
from ...rules.game import Limits
from ...rules.messages import Text
from ...rules.tournaments.formats import TableGame
from ...store.base import new_change, now
from ...store.database import db
from ...store.decks import deck_for_new_game, deck_of
from ...store.games import Game
from ...store.groups import Group, Player, new_key
from ...store.snapshot import settle
from ...store.tournament_snapshot import TableReport, TournamentSnapshot
from ...store.tournaments import Heat, HeatTable, Tournament
from .. import ending
from ..attendance import take_out_the_withdrawn
from ..errors import Missing
from ..starting import LONGEST_TITLE, Plan, seat_game
from .editing import editing, heat_in, tell_overviews

# Words a game's title in the host's language.
Say = Callable[[Text], str]


def heat_name(heat: Heat) -> Text:
    return Text("Final") if heat.final else Text("Heat %(number)s", number=heat.number)


def table_name(heat: Heat, table: HeatTable) -> Text:
    if heat.final:
        return heat_name(heat)
    stage = Text("Tie-break") if table.playoff else heat_name(heat)
    return Text("%(heat)s · Table %(number)s", heat=stage, number=table.number)


def start_games(
    group: Group,
    tournament: Tournament,
    tables: Sequence[HeatTable],
    players: Mapping[str, Player],
    say: Say,
) -> None:
    """Gives each table a new game. For use inside a transaction."""
    deck, moment = deck_for_new_game(group, tournament.game.deck), now()
    # All games are inserted at once, and not one by one.
    with db.session.no_autoflush:
        for table in tables:
            rules = _rules_at(tournament, table)
            seated = [players[each] for each in table.seats if each in players]
            plan = Plan(
                [player.name for player in seated],
                rules.method,
                rotating=rules.rotating,
                knockout=rules.knockout,
                awards=rules.awards,
            )
            # Lists put the newest game first, and so show the tables in their order.
            started_at = moment - timedelta(microseconds=table.number)
            table.game = game = seat_game(group, plan, seated, deck, End(), started_at)
            set_terms(game, tournament, table, say)
            settle(game)


def set_terms(game: Game, tournament: Tournament, table: HeatTable, say: Say) -> None:
    """Its title, and its end, which can depend on how many sit at the table."""
    heat, rules = tournament.heats[table.heat - 1], _rules_at(tournament, table)
    game.title = _title(tournament.title, say(table_name(heat, table)))
    end = rules.end or default_end(rules.method, deck_of(game), len(table.seats), rules.rotating)
    game.agreed_end = end
    game.limits = Limits(end.target, end.rounds, None if table.playoff else heat.deadline)


def _rules_at(tournament: Tournament, table: HeatTable) -> TableGame:
    return tournament.game.for_one_round if table.playoff else tournament.game


def _title(tournament: str, table: str) -> str:
    room = LONGEST_TITLE - len(table) - len(" · ")
    shortened = tournament if len(tournament) <= room else tournament[: room - 1] + "…"
    return f"{shortened} · {table}" if shortened else table


def table_in(snapshot: TournamentSnapshot, heat: int, playoff: int, number: int) -> TableReport:
    for table in snapshot.tables:
        if (table.stored.stage, table.stored.number) == ((heat, playoff), number):
            return table
    raise Missing("This tournament has no such table.")


def replace_link(group: Group, tournament_id: str, game_id: str) -> None:
    with editing(group, tournament_id) as snapshot:
        table = next((each for each in snapshot.tables if each.stored.game_id == game_id), None)
        if table is None:
            raise Missing("This tournament has no such table.")
        table.stored.token = new_key()
        tell_overviews(snapshot.tournament)


def restore_table(
    group: Group, tournament_id: str, heat: int, playoff: int, number: int, say: Say = str
) -> None:
    """Brings its deleted game back. If an archive came without it, the table gets a new one."""
    with editing(group, tournament_id) as snapshot:
        table = table_in(snapshot, heat, playoff, number).stored
        if table.game_id:
            ending.restore_game(group, table.game_id)
        else:
            start_games(group, snapshot.tournament, [table], snapshot.players, say)
            assert table.game
            take_out_the_withdrawn(table, table.game)
            settle(table.game)


def set_clock(group: Group, tournament_id: str, heat: int, minutes: int | None) -> None:
    """One deadline for all of the heat's tables that still play. None takes it away."""
    check_end(End(minutes=minutes))
    deadline = None if minutes is None else now() + timedelta(minutes=minutes)
    with editing(group, tournament_id) as snapshot:
        report = heat_in(snapshot, heat)
        report.stored.deadline = deadline
        playing = [table for table in report.tables if table.state == "playing"]
        # No result changes: a deadline ends only those rounds that are still to come.
        update_games(playing, deadline=deadline)
        tell_overviews(snapshot.tournament)


def end_tables(
    group: Group, tournament_id: str, heat: int, only_game: str | None = None
) -> list[HeatTable]:
    """Ends those that still play in this heat, or in a tie-break after it, and says which."""
    with editing(group, tournament_id) as snapshot:
        heat_in(snapshot, heat)
        playing = [each.stored for each in snapshot.playing if each.stored.heat == heat]
        playing = [each for each in playing if only_game in (None, each.game_id)]
        for table in playing:
            ending.end_game(group, table.game_id or "")
    return playing


def reopen_tables(
    group: Group, tournament_id: str, heat: int, chosen: Callable[[HeatTable], bool]
) -> None:
    """Takes `end_tables` back."""
    with editing(group, tournament_id) as snapshot:
        report = heat_in(snapshot, heat)
        for table in (*report.tables, *report.playoffs):
            if table.state == "finished" and chosen(table.stored):
                ending.reopen_game(group, table.stored.game_id or "")


def update_games(tables: Sequence[TableReport], **values: datetime | None) -> None:
    """For changes that leave every result as it is. Open boards are told."""
    games = Game.id.in_([table.stored.game_id for table in tables])
    changing = update(Game).where(games).values(**values, revision=Game.revision + 1)
    if "deadline" in values:
        changing = changing.values(ancestry=Game.ancestry + f" {new_change()}")
    db.session.execute(changing)
