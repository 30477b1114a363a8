"""Takes an import back. A game that was changed since stays, so that no round is lost."""

from dataclasses import dataclass

from sqlalchemy import exists, select, update

from ...actions.errors import Missing
from ...actions.players import tell_boards_of_change
from ...rules.messages import Refusal
from ...store.base import new_change
from ...store.database import db
from ...store.games import Game, Participant
from ...store.groups import Group, Player, players_of, writing
from ...store.imports import Import, ImportedGame
from ..model import BATCH, whole_games
from .holding import holding
from .rows import Values, Writes, delete_rows, mark_of, rows_from_json, rows_of


@dataclass(frozen=True)
class Undone:
    games: int
    kept: int  # changed since the import


def last_import(group: Group) -> Import | None:
    """The latest that changed anything."""
    query = select(Import).filter_by(group_id=group.id).order_by(Import.created_at.desc())
    return next(
        (each for each in db.session.scalars(query) if each.game_count or each.changes), None
    )


def undo_import(group: Group, import_id: str) -> Undone:
    changes = _import_in(group, import_id).changes
    query = select(ImportedGame).filter_by(import_id=import_id)
    entries = {each.game_id: (each.mark, each.before) for each in db.session.scalars(query)}
    writes, added, seen = Writes(), [], {}
    for game in whole_games(list(entries)):
        mark, before = entries[game.id]
        if mark_of(game) != mark:
            continue
        seen[game.id] = game.revision
        if before:
            rows = rows_from_json(before)
            rows[Game][0]["revision"] = game.revision + 1
            rows[Game][0].setdefault("ancestry", new_change())  # an earlier release stored none
            writes.change(rows_of(game), rows)
        else:
            added.append(game.id)
    with holding() as held, writing(group):
        db.session.delete(_import_in(group, import_id))
        today = db.session.execute(select(Game.id, Game.revision).filter_by(group_id=group.id))
        if not set(map(tuple, today)).issuperset(seen.items()):
            raise Refusal("One of the imported games has just been changed. Please try once more.")
        if len(seen) == len(entries):
            for stored in reversed(changes.get("rows", [])):
                for model, keys in rows_from_json(stored).items():
                    delete_rows(model, keys)
        writes.run()
        held.open()
        _move(Game, added, held.id)
        _move(Player, _without_games(group, changes.get("players", [])), held.id)
        if len(seen) == len(entries):
            _unlearn(group, changes.get("learnt", {}))
        for name, (old, new) in changes.get("settings", {}).items():
            if getattr(group, name) == new:
                setattr(group, name, old)
    return Undone(len(seen), len(entries) - len(seen))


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


def _without_games(group: Group, ids: list[str]) -> list[str]:
    plays = exists().where(
        Participant.player_id == Player.id,
        Participant.game_id == Game.id,
        Game.group_id == group.id,
    )
    idle = db.session.scalars(select(Player.id).where(Player.group_id == group.id, ~plays))
    return list(set(idle).intersection(ids))
