"""The names that players had in earlier sheets, since changed in the app or in the sheet."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import select

from ..rules.game import PlayerId
from ..rules.names import name_key
from ..store.database import db
from ..store.games import Game
from ..store.groups import Group, players_of
from ..store.rounds import Round
from .origins import Origin, mark, round_ids
from .records import Contents, GameRecord


class FormerNames:
    def __init__(self, group: Group) -> None:
        query = (
            select(Game.origin, Round.seats)
            .join(Round, Round.game_id == Game.id)
            .where(Game.group_id == group.id, Game.origin.is_not(None), Round.position == 1)
            .order_by(Game.started_at)
        )
        self._names = {player.id: player.name for player in players_of(group)}
        # By mark, what the player is called now.
        self._now = {
            each: self._names[player]
            for origin, seats in db.session.execute(query)
            for player, each in Origin.read(origin or "").seat_marks(seats).items()
        }

    def names_now(self, contents: Contents) -> dict[PlayerId, str]:
        """For names in the sheet that nobody in the group has any more."""
        here = set(map(name_key, self._names.values()))
        gone = (each for each in contents.players if each not in here)
        names = {each: self._now[mark(each)] for each in gone if mark(each) in self._now}
        return {each: now for each, now in names.items() if name_key(now) not in contents.players}

    def as_first_imported(self, contents: Contents, names: Mapping[PlayerId, str]) -> Contents:
        """The sheet with the marks that its games had before a column was renamed."""
        own = {player: mark(player) for player in contents.players}
        earlier = {
            name_key(now): each for each, now in self._now.items() if each not in own.values()
        }
        marks = {player: earlier.get(name_key(names[player]), own[player]) for player in own}
        if marks == own:
            return contents
        games: list[GameRecord] = []
        for game in contents.games:
            games.append(_marked(game, marks, games[-1] if games else None))
        return replace(contents, games=games)


def _marked(
    game: GameRecord, marks: Mapping[PlayerId, str], before: GameRecord | None
) -> GameRecord:
    ids = round_ids(game.setup, game.outcome().points, marks)
    rounds = [replace(each, id=id) for each, id in zip(game.rounds, ids, strict=True)]
    origin = Origin.read(game.origin)._replace(
        first_round=rounds[0].id, seats=",".join(marks[each] for each in rounds[0].table.seats)
    )
    if before:
        origin = origin._replace(game_before=mark(before.rounds[-1].id))
    return replace(game, origin=str(origin), rounds=rounds)
