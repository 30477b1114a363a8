"""The names that players had in earlier sheets, since changed in the app or in the sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

from sqlalchemy import select

from ...rules.game import PlayerId
from ...rules.names import name_key
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group, players_of
from ...store.rounds import Round
from ..model import Contents, GameRecord
from ..origins import Origin, mark, round_ids
from .match import Recognition, recognise

_MOST_NAMES = 3  # of one player; each costs a replay of the sheet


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

    def earlier_versions(
        self, contents: Contents, names: Mapping[PlayerId, str]
    ) -> Iterator[Contents]:
        """The sheet with the marks that its games had before a column was renamed."""
        own = {player: mark(player) for player in contents.players}
        by_name = defaultdict(list)
        for each, now in self._now.items():
            if each not in own.values():
                by_name[name_key(now)].append(each)
        earlier = [by_name[name_key(names[player])][:_MOST_NAMES] for player in own]
        for version in zip_longest(*earlier):
            marks = {player: each or own[player] for player, each in zip(own, version, strict=True)}
            games: list[GameRecord] = []
            for game in contents.games:
                games.append(_marked(game, marks, games[-1] if games else None))
            yield replace(contents, games=games)


def recognise_renamed(
    group: Group, contents: Contents, earlier_versions: Iterable[Contents]
) -> tuple[Contents, Recognition]:
    """A game that is only known under earlier names takes its marks from then."""
    found, games = recognise(group, contents), list(contents.games)
    for earlier in earlier_versions:
        then, taken = recognise(group, earlier), set(found.ids.values())
        for index, game_id in then.ids.items():
            if index not in found.ids and game_id not in taken:
                found.ids[index], games[index] = game_id, earlier.games[index]
        found.lookalikes = sorted({*found.lookalikes, *then.lookalikes} - found.ids.keys())
    return replace(contents, games=games), found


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
