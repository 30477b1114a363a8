"""Finds the stored game that a sheet's game was, before one of its cells or its date changed."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice

from ...rules.replay import Outcome
from ...store.games import Game
from ...store.groups import Group
from ...store.snapshot import Snapshot
from ..model import GameRecord, whole_games
from ..origins import Origin, mark
from .match import StoredGame, sheet_games

Points = list[list[int]]

_TRIED_BY_EACH_SIGN = 3


def find_changed(
    group: Group, games: Sequence[GameRecord], known: Mapping[int, str]
) -> dict[int, str]:
    """The ids of such stored games, by the index of the sheet's. `known` are the unchanged."""
    stored = {each.id: each for each in sheet_games(group)} if len(known) < len(games) else {}
    taken = set(known.values())
    free = {key: each for key, each in stored.items() if key not in taken and not each.is_deleted}
    changed = _alike(games, known, free)
    after = {each.origin.game_before: each for each in free.values()}
    ending_in = {mark(each.last_round): each for each in free.values()}

    def take(index: int, candidate: StoredGame | None) -> None:
        if candidate and index not in known and index not in changed and candidate.id in free:
            changed[index] = free.pop(candidate.id).id

    # However much has changed, a game is known by the ones above and below it.
    for index in range(1, len(games)):
        if above := stored.get(known.get(index - 1) or changed.get(index - 1, "")):
            take(index, after.get(mark(above.last_round)))
    for index in reversed(range(len(games) - 1)):
        if below := stored.get(known.get(index + 1) or changed.get(index + 1, "")):
            take(index, ending_in.get(below.origin.game_before))
    return changed


def _alike(
    games: Sequence[GameRecord], known: Mapping[int, str], free: dict[str, StoredGame]
) -> dict[int, str]:
    """Takes those that it finds out of `free`."""
    by_sign: defaultdict[Hashable, list[str]] = defaultdict(list)
    for each in reversed(free.values()):
        day = (each.moved_from or each.started_at).date() if each.dating != "unknown" else None
        for sign in (each.last_round, each.origin.place, each.origin.first_round, day, each.rounds):
            by_sign[sign] += [each.id] if sign else []
    candidates = {
        index: list(dict.fromkeys(_candidates(game, by_sign)))
        for index, game in enumerate(games)
        if index not in known
    }
    wanted = list({each for ids in candidates.values() for each in ids})
    facts = {
        game.id: (_points(Snapshot(game).outcome), _rules(game)) for game in whole_games(wanted)
    }
    changed = {}
    for index, ids in candidates.items():
        game = games[index]
        points = _points(game.outcome()) if ids else []
        for each in (free[key] for key in ids if key in free):
            if _is_the_same(game, points, each, *facts[each.id]):
                changed[index] = free.pop(each.id).id
                break
    return changed


def _candidates(game: GameRecord, by_sign: Mapping[Hashable, list[str]]) -> Iterator[str]:
    origin = Origin.read(game.origin)
    day = game.started_at.date() if game.dating != "unknown" else None
    for sign in (game.rounds[-1].id, origin.place, origin.first_round, day, len(game.rounds)):
        yield from islice(by_sign.get(sign, ()), _TRIED_BY_EACH_SIGN)


def _is_the_same(
    game: GameRecord, points: Points, stored: StoredGame, stored_points: Points, rules: object
) -> bool:
    origin, end = Origin.read(game.origin), game.agreed_end
    in_its_place = origin.place == stored.origin.place
    is_dated = "unknown" not in (game.dating, stored.dating)
    if is_dated and not stored.began_around(game.started_at):
        return game.rounds[-1].id == stored.last_round and (in_its_place or len(points) > 2)
    if in_its_place and rules != (game.setup.method, end.target, end.rounds):
        return True
    count = min(len(points), len(stored_points))
    if len(points) == len(stored_points) == 1:
        return is_dated and origin.seats == stored.origin.seats
    if len(set(origin.seats.split(",")) & set(stored.origin.seats.split(","))) < 2:
        return False
    from_the_top = list(map(_is_alike, points, stored_points))
    from_the_end = list(map(_is_alike, points[::-1], stored_points[::-1]))
    # A row that was put in or taken out moves all those below it.
    around_a_row = [*from_the_top, False].index(False) + [*from_the_end, False].index(False)
    equal = max(sum(from_the_top), around_a_row)
    return equal >= max(1 if in_its_place or is_dated else 2, count - max(1, count // 4))


def _is_alike(one: list[int], other: list[int]) -> bool:
    """Also with one column more or less."""
    fewer, more = sorted((one, other), key=len)
    return one == other or (1 < len(fewer) < len(more) and set(fewer) <= set(more))


def _points(outcome: Outcome) -> Points:
    return [sorted(filter(None, each.values())) for each in outcome.points]


def _rules(game: Game) -> object:
    return game.method, game.agreed_target, game.agreed_rounds
