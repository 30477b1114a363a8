"""A file's tournaments: new ones are added, and the group's copy of one follows the file."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select

from ...rules.messages import Text
from ...rules.names import name_key
from ...store.base import new_id
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group, Player, new_key, players_of
from ...store.tournaments import Entrant, Heat, HeatTable, Tournament, tournaments_of
from ..archive.models import ArchivedTournament
from ..archive.tournaments import HEAT_LISTS
from ..model import record_of, whole_games
from ..origins import Origin
from .rows import Rows, tournament_rows
from .steps import Fate, ImportPlan, Step, described

_MERGED = Text("The tournament “%(title)s” is left out, since two of its players are one here.")
_BEGUN = Text(
    "The tournament “%(title)s” stays as it is here, since a table has begun to play that the "
    "file does not have. To follow the file, delete that table’s game first."
)
_OWN_WAY = Text(
    "The tournament “%(title)s” stays as it is here, since it has players or draws that the file "
    "does not have."
)


def tournament_revisions(group_id: str) -> dict[str, int]:
    query = select(Tournament.id, Tournament.revision).filter_by(group_id=group_id)
    return {row.id: row.revision for row in db.session.execute(query)}


def plan_tournaments(plan: ImportPlan, group: Group, copies: Sequence[ArchivedTournament]) -> None:
    ours, steps = {each.origin: each for each in tournaments_of(group)}, _steps(plan)
    keys = {each.id: name_key(plan.renamed.get(each.id, each.name)) for each in players_of(group)}
    for copy in copies:
        entrants = {name_key(plan.names[name_key(name)]) for name in copy.players}
        tables = [steps[t.game] for heat in copy.heats for t in heat.tables if t.game in steps]
        new = [step for step in tables if step.fate is Fate.NEW and not step.rival]
        lacking: list[Game] = []
        obstacle = _MERGED if len(entrants) < len(copy.players) else None
        follows = not obstacle
        if follows and (own := ours.get(copy.origin)):
            theirs = {step.rival or step.game_id for step in tables}
            games = whole_games([t.game_id for t in own.tables if t.game_id and t.seats])
            lacking = [game for game in games if game.id not in theirs and not game.deleted_at]
            if own.deleted_at or not _is_further(copy, own):
                follows, obstacle = False, _OWN_WAY if new and not own.deleted_at else None
            elif any(keys[player] not in entrants for player in own.present):
                follows, obstacle = False, _OWN_WAY
            elif any(game.round_count or game.open_round or game.finished for game in lacking):
                follows, obstacle = False, _BEGUN
        if obstacle:
            plan.notes.append(Text(obstacle.template, title=copy.title))
        if follows:
            plan.tournaments.append(copy)
            plan.removed += lacking
            plan.goes += [described(record_of(game)) for game in lacking]
        # A table at which nobody has played means nothing without its tournament.
        for step in () if follows else new:
            if not (step.record.rounds or step.record.setup.result):
                step.fate, step.game_id = Fate.SKIPPED, None


def _steps(plan: ImportPlan) -> dict[str, Step]:
    """By the id that the file has for the game."""
    pairs = zip(plan.contents.games, plan.steps, strict=True)
    return {Origin.read(game.origin).first_id: step for game, step in pairs}


def _is_further(copy: ArchivedTournament, own: Tournament) -> bool:
    """By its heats, then by the tie-breaks after the last, then by its number of changes."""
    playoffs = max(table.playoff for table in copy.heats[-1].tables)
    own_playoffs = max(table.playoff for table in own.tables if table.heat == len(own.heats))
    return (len(copy.heats), playoffs, copy.revision) > (len(own.heats), own_playoffs, own.revision)


def tournament_changes(
    plan: ImportPlan, group: Group, players: Mapping[str, Player]
) -> list[tuple[Rows, Rows]]:
    """The rows of each tournament before and after. `players` are the group's by `name_key`."""
    ours = {each.origin: each for each in tournaments_of(group)}
    games = {origin: step.rival or step.game_id for origin, step in _steps(plan).items()}
    tables = {table.game_id: table for each in ours.values() for table in each.tables}
    changes, taken = [], set[str | None]()
    for copy in plan.tournaments:
        own = ours.get(copy.origin)
        ids = [players[name_key(plan.names[name_key(name)])].id for name in copy.players]
        new = Tournament(
            id=own.id if own else new_id(),
            group_id=group.id,
            origin=copy.origin,
            revision=max(copy.revision, own.revision + 1 if own else 0),
            title=copy.title,
            started_at=copy.started_at,
            format=copy.format(),
            game=copy.game.table_game(),
            entrants=[
                Entrant(player_id=id, position=at, withdrawn=at in copy.withdrawn)
                for at, id in enumerate(ids)
            ],
        )
        for number, heat in enumerate(copy.heats, 1):
            lists = {name: [ids[at] for at in getattr(heat, name)] for name in HEAT_LISTS}
            new.heats.append(Heat(number=number, final=heat.final, deadline=heat.deadline, **lists))
            for each in heat.tables:
                table = HeatTable(heat=number, playoff=each.playoff, number=each.number)
                table.seats, table.game_id = [ids[at] for at in each.seats], games.get(each.game)
                stored = tables.get(table.game_id) if table.game_id else None
                if table.game_id in taken or (stored and stored.tournament_id != new.id):
                    table.game_id, stored = None, None
                table.token = stored.token if stored else new_key()  # its link keeps working
                taken.add(table.game_id)
                new.tables.append(table)
        changes.append((tournament_rows(own) if own else {}, tournament_rows(new)))
    return changes
