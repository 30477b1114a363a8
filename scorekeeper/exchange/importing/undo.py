"""Takes an import back. Whatever was changed since stays, with all that it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import exists, select, update

from ...actions.errors import Missing
from ...actions.players import tell_boards_of_change
from ...rules.messages import Refusal, Text
from ...store.base import new_change
from ...store.database import db
from ...store.games import Game, Participant
from ...store.groups import Group, Player, players_of, writing
from ...store.imports import Import, ImportedGame
from ...store.seasons import seasons_of
from ...store.tournaments import Entrant, HeatTable, tournaments_of
from ..model import BATCH, whole_games
from .holding import holding
from .rows import (
    Rows,
    Values,
    Writes,
    are_current,
    looks_of,
    mark_of,
    rows_from_json,
    rows_of,
    tournament_rows,
)
from .tournaments import tournament_revisions

_GONE_ON = Text("The tournament “%(title)s” has gone on since, and stays with its games.")


@dataclass(frozen=True)
class Undone:
    games: int
    kept: int  # changed since the import, or at a table of a tournament that was
    notes: Sequence[Text] = ()


def last_import(group: Group) -> Import | None:
    """The latest that changed anything."""
    query = select(Import).filter_by(group_id=group.id).order_by(Import.created_at.desc())
    return next(
        (each for each in db.session.scalars(query) if each.game_count or each.changes), None
    )


def undo_import(group: Group, import_id: str) -> Undone:
    changes, tournaments = _import_in(group, import_id).changes, tournament_revisions(group.id)
    query = select(ImportedGame).filter_by(import_id=import_id)
    entries = {each.game_id: (each.mark, each.before) for each in db.session.scalars(query)}
    players = {player.id for player in players_of(group)}
    revisions, restored = {}, dict[str, tuple[Rows, Rows]]()
    for game in whole_games(list(entries)):
        mark, before = entries[game.id]
        rows = _as_before(game, rows_from_json(before)) if before else {}
        # A player whom the import took out of the game may have been merged away since.
        if mark_of(game) == mark and all(
            p["player_id"] in players for p in rows.get(Participant, ())
        ):
            revisions[game.id] = game.revision
            restored |= {game.id: (rows_of(game), rows)} if rows else {}
    writes, notes = Writes(), []
    for tournament in tournaments_of(group):
        before = changes.get("tournaments", {}).get(tournament.id)
        rows = rows_from_json(before or {})
        tables = [each.game_id for each in tournament.tables]
        games = entries.keys() & {*tables, *(each["game_id"] for each in rows.get(HeatTable, ()))}
        is_as_left = changes.get("revisions", {}).get(tournament.id) == tournament.revision
        if is_as_left and games <= revisions.keys():
            if before is not None:
                now = tournament_rows(tournament)
                writes.change(now, {model: rows.get(model, []) for model in now})
        elif games or before is not None:
            revisions = {id: each for id, each in revisions.items() if id not in games}
            if not tournament.deleted_at:
                notes.append(Text(_GONE_ON.template, title=tournament.title))
    for game_id in restored.keys() & revisions.keys():
        writes.change(*restored[game_id])
    with holding() as held, writing(group):
        db.session.delete(_import_in(group, import_id))
        if not are_current(group, revisions) or tournament_revisions(group.id) != tournaments:
            raise Refusal("One of the imported games has just been changed. Please try once more.")
        writes.run()
        held.open()
        _move(Game, list(revisions.keys() - restored.keys()), held.id)
        _move(Player, _unused(group, changes.get("players", {})), held.id)
        if len(revisions) == len(entries):
            _unlearn(group, changes.get("learnt", {}))
        for season in seasons_of(group):
            if changes.get("seasons", {}).get(season.id) == looks_of(season):
                db.session.delete(season)
        for name, (old, new) in changes.get("settings", {}).items():
            if getattr(group, name) == new:
                setattr(group, name, old)
    return Undone(len(revisions), len(entries) - len(revisions), notes)


def _as_before(game: Game, rows: Rows) -> Rows:
    rows[Game][0] |= {"revision": game.revision + 1, "rematch_id": game.rematch_id}
    rows[Game][0].setdefault("ancestry", new_change())  # the first release stored none
    return rows


def _unused(group: Group, added: Mapping[str, str] | Sequence[str]) -> list[str]:
    """Of the players that the import added, those who are in nothing and were not edited."""
    plays = exists().where(
        Participant.player_id == Player.id,
        Participant.game_id == Game.id,
        Game.group_id == group.id,
    )
    entered = exists().where(Entrant.player_id == Player.id)
    idle = db.session.scalars(select(Player).where(Player.group_id == group.id, ~plays, ~entered))
    if isinstance(added, Mapping):
        return [each.id for each in idle if added.get(each.id) == looks_of(each)]
    # The first release noted only their ids.
    return [each.id for each in idle if each.id in added]


def _unlearn(group: Group, learnt: dict[str, list[Values]]) -> None:
    """Gives players their names back, unless they were changed since or the name is taken."""
    players = {player.name_key: player for player in players_of(group)}
    for player in players.values():
        old, new = learnt.get(player.id, ({}, {}))
        is_unchanged = all(getattr(player, name) == value for name, value in new.items())
        if old and is_unchanged and players.get(old["name_key"], player) is player:
            for name, value in old.items():
                setattr(player, name, value)
            tell_boards_of_change(player)


def _import_in(group: Group, import_id: str) -> Import:
    found = db.session.scalar(select(Import).filter_by(id=import_id, group_id=group.id))
    if found is None:
        raise Missing("This import has been undone already.")
    return found


def _move(model: type[Game | Player], ids: list[str], group_id: str) -> None:
    for start in range(0, len(ids), BATCH):
        moving = update(model).where(model.id.in_(ids[start : start + BATCH]))
        db.session.connection().execute(moving.values(group_id=group_id))
