"""Holds a game of a score sheet, which has no ancestry, against the same game in the group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...rules.game import PlayerId
from ...store.games import Game
from ...store.rounds import bare_id
from ...store.snapshot import Snapshot
from ..model import GameRecord, RoundRecord
from ..origins import Origin, mark


@dataclass(frozen=True)
class Comparison:
    names: dict[PlayerId, str]  # what the sheet's players are called in the stored game
    new_rounds: Sequence[RoundRecord]
    differs: bool  # a round that both have has other points here, and keeps them
    played_on: bool  # the stored game goes on with rounds that the sheet lacks


def compare(record: GameRecord, game: Game) -> Comparison:
    snapshot = Snapshot(game)
    players = _by_marks(record, game)
    here = {each.player.name_key: each.player.id for each in game.participants}
    taken = set(players.values())
    players = {key: id for key, id in here.items() if id not in taken} | players
    file_points = [
        _scored({players.get(player, player): points for player, points in each.items()})
        for each in record.outcome().points
    ]
    in_file = {bare_id(each.id): at for at, each in enumerate(record.rounds)}
    shared = [each for each in game.all_rounds if bare_id(each.id) in in_file]
    known = max((in_file[bare_id(each.id)] + 1 for each in shared), default=0)
    position = shared[-1].position if shared else 0
    own, differs = [], False
    for stored, points in zip(snapshot.rounds, snapshot.outcome.points, strict=True):
        if (at := in_file.get(bare_id(stored.id))) is not None:
            differs |= _scored(points) != file_points[at]
        elif stored.position > position:
            own.append(_scored(points))
    # A round that was entered both here and in the sheet is one round.
    while own and known < len(file_points) and own[0] == file_points[known]:
        known, own = known + 1, own[1:]
    names = {
        key: snapshot.setup.names[id] for key, id in players.items() if key in record.setup.names
    }
    return Comparison(names, record.rounds[known:], differs, bool(own))


def _scored(points: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    return {player: scored for player, scored in points.items() if scored}


def _by_marks(record: GameRecord, game: Game) -> dict[PlayerId, PlayerId]:
    stored = Origin.read(game.origin or "").seat_marks(game.all_rounds[0].seats)
    by_mark = {each: player for player, each in stored.items()}
    marks = {each: mark(each) for each in record.setup.names}
    marks |= Origin.read(record.origin).seat_marks(record.rounds[0].table.seats)
    return {player: by_mark[each] for player, each in marks.items() if each in by_mark}
