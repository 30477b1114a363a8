"""Finds the games of a score sheet among the group's.

A game is known by the ids of its rounds, which stand for the sheet's own names and points (see
origins.py). Failing that, it is known by its day and by the points of the group's players.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from itertools import product

from sqlalchemy import func, select

from ...rules.game import PlayerId
from ...store.database import db
from ...store.games import Dating, Game
from ...store.groups import Group, players_of
from ...store.imports import Import, ImportedGame
from ...store.rounds import Round
from ...store.snapshot import Snapshot
from ..model import GameRecord, day_of, whole_games
from ..origins import Origin, is_from_sheet, mark

_ONE_NIGHT = timedelta(hours=12)
# Two games that are alike in so many rounds are one game, wherever they stand. A round that only
# says who went out tells less than one with points.
_BEYOND_CHANCE, _BEYOND_CHANCE_WITHOUT_HANDS = 3, 10


@dataclass(eq=False)
class StoredGame:
    id: str
    origin: Origin
    started_at: datetime
    first_date: datetime  # before it was moved here; the sheet may have either
    dating: Dating
    round_count: int
    finished: bool
    ended_by_hand: bool
    is_deleted: bool
    round_ids: list[str] = field(default_factory=list)  # from a sheet, also if deleted since
    played_on: bool = False

    @property
    def row_count(self) -> int:
        """How many rows of a sheet it fills."""
        return len(self.round_ids) if self.origin.first_round else max(1, self.round_count)


@dataclass(frozen=True)
class Match:
    game: StoredGame
    rounds: int  # how many of the sheet's game it has


def stored_games(group: Group) -> dict[str, StoredGame]:
    """Oldest first. The deleted come last, so that a game which is there twice is found alive."""
    is_deleted = Game.deleted_at.is_not(None).label("is_deleted")
    first_date = func.coalesce(Game.moved_from, Game.started_at).label("first_date")
    query = select(Game.id, Game.origin, Game.started_at, first_date, Game.dating, is_deleted)
    query = query.add_columns(Game.round_count, Game.finished, Game.ended_by_hand)
    query = query.filter_by(group_id=group.id).order_by(is_deleted, Game.started_at)
    games: dict[str, StoredGame] = {}
    for row in db.session.execute(query):
        values = row._asdict()
        values["origin"] = Origin.read(row.origin or row.id)
        games[row.id] = StoredGame(**values)
    rounds = select(Round.game_id, Round.id, Round.deleted_at).join(Game)
    rounds = rounds.where(Game.group_id == group.id).order_by(Round.position)
    for game_id, round_id, deleted_at in db.session.execute(rounds):
        if (game := games.get(game_id)) and is_from_sheet(round_id):
            game.round_ids.append(round_id)
            game.played_on = False
        elif game and not deleted_at:
            game.played_on = True
    for game in games.values():
        if game.origin.first_round and not game.round_ids:
            game.round_ids = [game.origin.first_round]
    # A game that an import has removed is no longer its sheet's, so it has lost its marks.
    return {id: game for id, game in games.items() if game.origin.seats or not game.is_deleted}


def round_ids_of(game: GameRecord) -> list[str]:
    """A game that is known only by its result has one all the same."""
    return [each.id for each in game.rounds] or [Origin.read(game.origin).first_round]


def over_here(group: Group) -> Callable[[str, str, timedelta], bool]:
    """Tells the reader of a sheet where a new game starts because the last one is over here.

    It gives the mark of the game before, a round's id, and the time from that round to the next.
    A game that was played to its end here takes the rest of its night with it.
    """
    at_once: dict[Hashable, bool] = {}
    for game in stored_games(group).values():
        if game.finished and game.round_ids:
            is_sure = len(game.round_ids) >= _BEYOND_CHANCE_WITHOUT_HANDS
            key = game.round_ids[-1], "" if is_sure else game.origin.game_before
            at_once[key] = not game.played_on and (game.ended_by_hand or game.dating == "unknown")

    def is_over(game_before: str, round_id: str, pause: timedelta) -> bool:
        found = at_once.get((round_id, game_before), at_once.get((round_id, "")))
        return found is not None and (found or pause > _ONE_NIGHT)

    return is_over


def games_here(
    group: Group, zone: tzinfo | None, games: Sequence[GameRecord], *, only_played_here: bool
) -> Collection[int]:
    """Tells the reader of an export which of its games need no question."""
    stored = [g for g in stored_games(group).values() if not (only_played_here and g.origin.seats)]
    matcher = Matcher(games, stored, zone, is_export=True)
    matcher.by_round_ids(only_whole=False)
    matcher.by_points({player.name_key: player.id for player in players_of(group)}, ())
    return matcher.found.keys()


class Matcher:
    """Pairs a sheet's games with stored ones, one to one."""

    def __init__(
        self,
        games: Sequence[GameRecord],
        stored: Iterable[StoredGame],
        zone: tzinfo | None,
        is_export: bool,
    ) -> None:
        self.games, self.zone, self.is_export = games, zone, is_export
        self.free = dict.fromkeys(stored)
        self.found: dict[int, Match] = {}  # by the game's index in the sheet

    def by_round_ids(self, *, only_whole: bool) -> None:
        chains = {index: round_ids_of(game) for index, game in enumerate(self.games)}
        stored = [each for each in self.free if each.round_ids]
        ends = [(each, each.round_ids[-1]) for each in stored]
        self._take([(index, len(ids), ids[-1]) for index, ids in chains.items()], ends)
        if only_whole or not chains:
            return
        # An older copy stops in its last game, which must not then continue another that is alike.
        last, ids = len(chains) - 1, chains[len(chains) - 1]
        longer = [(each, ids[-1]) for each in stored if ids[-1] in each.round_ids]
        place = Origin.read(self.games[last].origin).place
        self._take([(last, len(ids), ids[-1])], [p for p in longer if p[0].origin.place == place])
        self._take(_beginnings(chains), ends)
        self._take([(last, len(ids), ids[-1])], longer)

    def by_points(self, players: Mapping[PlayerId, str], left_out: Collection[str]) -> None:
        """For games that were played here, and for sheets in which a name has changed."""
        chains = {
            index: _running_totals(_points_of(game), players)
            for index, game in enumerate(self.games)
            if index not in self.found and self.free
        }
        days = {self._day(self.games[index]) for index in chains}
        candidates = {
            each.id: each
            for each in self.free
            if each.id not in left_out
            and (each.round_count or each.finished)
            and not days.isdisjoint(self._days_around(each))
        }
        stored = {
            candidates[game.id]: _running_totals(_points_of(Snapshot(game)), {})
            for game in whole_games(list(candidates))
        }
        whole = [
            (index, len(chain), chain[-1])
            for index, chain in chains.items()
            if chain[-1] or self.is_export
        ]
        self._take(whole, [(each, chain[-1]) for each, chain in stored.items()], by_points=True)
        # Either may have gone on since, but that is too weak a sign for games without a date.
        dated = [(each, chain) for each, chain in stored.items() if each.dating != "unknown"]
        self._take(_beginnings(chains), [(e, chain[-1]) for e, chain in dated if not e.finished])
        own = [(each, key) for each, chain in dated if not each.origin.seats for key in chain]
        self._take(whole, own)

    def lookalikes(self, left_out: Iterable[StoredGame]) -> Iterator[int]:
        """New games that have the day and the seats of a stored one which is left over."""
        others = self.free.keys() - set(left_out)
        nights = {(self._day(each), each.origin.seats) for each in others if not each.is_deleted}
        for index, game in enumerate(self.games):
            night = self._day(game), Origin.read(game.origin).seats
            if index not in self.found and night[0] and night in nights:
                yield index

    def _day(self, game: GameRecord | StoredGame) -> date | None:
        return day_of(game.started_at, game.dating, self.zone)

    def _take(
        self,
        wanted: Iterable[tuple[int, int, Hashable]],
        offered: Iterable[tuple[StoredGame, Hashable]],
        by_points: bool = False,
    ) -> None:
        """A sheet's game wants a key, with its first so many rounds. It must also fit by a sign."""
        wanted = [each for each in wanted if each[0] not in self.found]
        keys = {key for _, _, key in wanted}
        by_sign: defaultdict[Hashable, list[StoredGame]] = defaultdict(list)
        for game, key in reversed([each for each in offered if each[1] in keys]):
            for sign in self._signs_of(game):
                by_sign[key, sign].append(game)
        for surest_first, (index, count, key) in product(range(3), wanted if by_sign else ()):
            sign = self._signs_for(self.games[index], count, by_points)[surest_first]
            candidates = by_sign.get((key, sign), [])
            while candidates and index not in self.found:
                if (game := candidates.pop()) in self.free:
                    del self.free[game]
                    self.found[index] = Match(game, count)

    def _signs_of(self, game: StoredGame) -> Iterator[Hashable]:
        for place in (game.origin.game_before, "anywhere"):
            yield place
            yield "undated" if game.dating == "unknown" else "dated", place
        yield from (day_of(at, game.dating, self.zone) for at in (game.started_at, game.first_date))
        yield from (("around", day) for day in self._days_around(game))

    def _signs_for(self, game: GameRecord, count: int, by_points: bool) -> Sequence[Hashable]:
        """Where both have a date, that decides. Otherwise a short game must follow the same one."""
        if self.is_export:  # its dates are the group's own, and its order is not a sheet's
            day = self._day(game)
            return [day, ("around", day), ("around", day)]
        has_hands = game.setup.method.needs_hands and game.setup.has_totals
        enough = _BEYOND_CHANCE if has_hands else _BEYOND_CHANCE_WITHOUT_HANDS
        before = Origin.read(game.origin).game_before
        place = "anywhere" if (has_hands if by_points else count >= enough) else before
        if (day := self._day(game)) is None:
            return before, ("undated", place), place
        return day, ("around", day), ("undated", place)

    def _days_around(self, game: StoredGame) -> set[date | None]:
        """A game with a time of day may have been written down in any zone."""
        if game.dating == "unknown":
            return {None}
        shifts = (-12, 0, 14) if game.dating == "time" else (0,)
        moments = product((game.started_at, game.first_date), shifts)
        return {(at + timedelta(hours=hours)).date() for at, hours in moments}


def _beginnings(chains: Mapping[int, Sequence[Hashable]]) -> Iterator[tuple[int, int, Hashable]]:
    """Of each game, the longest first."""
    for index, chain in chains.items():
        yield from ((index, n, chain[n - 1]) for n in range(len(chain) - 1, 0, -1) if chain[n - 1])


def _points_of(game: GameRecord | Snapshot) -> Sequence[Mapping[PlayerId, int]]:
    """By round. A bare result counts as one, in which a winner has 1 and the others −1."""
    if (result := game.setup.result) is None:
        return (game.outcome if isinstance(game, Snapshot) else game.outcome()).points or [{}]
    won = {each: 1 if each in result.get("winners", ()) else -1 for each in game.setup.names}
    return [result.get("totals", won)]


def _running_totals(
    points: Iterable[Mapping[PlayerId, int]], ids: Mapping[PlayerId, str]
) -> list[Hashable]:
    """Zeros are left out, since a sheet has a column also for those who were not there."""
    totals, chain = Counter[str](), list[Hashable]()
    for scored in points:
        totals.update({ids.get(player, player): each for player, each in scored.items()})
        chain.append(frozenset(each for each in totals.items() if each[1]))
    return chain


def linked_games(group: Group, stored: Mapping[str, StoredGame], known: Iterable[str]) -> list[str]:
    """The games of a sheet, from the ids or marks of some, where no import has kept their list.

    Such games were imported together, or one has the mark of the other above it.
    """
    query = select(ImportedGame.game_id, Import.id).join(Import).where(Import.sheet.is_not(None))
    query = query.where(Import.group_id == group.id)
    links: defaultdict[str, set[str]] = defaultdict(set)
    pairs = [
        (game.id, each)
        for game in stored.values()
        if game.origin.seats
        for each in (game.origin.game_before, mark(game.round_ids[-1]))
    ]
    for game_id, link in [*pairs, *db.session.execute(query)]:
        if game_id in stored:
            links[game_id].add(link)
            links[link].add(game_id)
    seen, waiting = set[str](), list(known)
    while waiting:
        seen.add(each := waiting.pop())
        waiting += links.pop(each, ())
    return sorted(seen & stored.keys(), key=lambda id: stored[id].first_date)


def players_by_mark(group: Group) -> dict[str, str]:
    """The id of the player whom a name stood for in an earlier sheet, by that name's mark."""
    query = select(Game.origin, Round.seats).join(Round).where(Round.position == 1)
    query = query.where(Game.group_id == group.id, Game.origin.is_not(None))
    return {
        each: player
        for origin, seats in db.session.execute(query.order_by(Game.started_at))
        for player, each in Origin.read(origin or "").seat_marks(seats).items()
    }
