"""Heats as they were played, and who has earned a seat in the next one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from ..game import PlayerId
from ..ranking import Finish, Ranking, Tally, place_points, rank, tally
from .formats import Format, Kind, places_to_win

Scores = Mapping[PlayerId, Fraction | int]  # more is better


@dataclass(frozen=True)
class PlayedTable:
    seats: Sequence[PlayerId]  # as drawn, and then moved or added on the boards
    finishes: Sequence[Finish] = ()  # as its game stands; none if it has no round, or is deleted
    playing: bool = False


@dataclass(frozen=True)
class PlayedHeat:
    tables: Sequence[PlayedTable]
    final: bool = False
    # Each is one more round, at one table or several, for those level at the cut after this heat.
    playoffs: Sequence[Sequence[PlayedTable]] = ()
    added: Sequence[PlayerId] = ()  # on a board, without having been drawn

    @property
    def seated(self) -> list[PlayerId]:
        return [player for table in self.tables for player in table.seats]


@dataclass(frozen=True)
class Tie:
    players: Sequence[PlayerId]
    places: int  # how many of them can go on


@dataclass
class Cut:
    through: list[PlayerId] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)

    @property
    def tied(self) -> list[PlayerId]:
        return [player for tie in self.ties for player in tie.players]

    @property
    def size(self) -> int:
        return len(self.through) + sum(tie.places for tie in self.ties)


@dataclass(frozen=True)
class Change:
    """How a heat would differ if it were drawn today."""

    coming: Sequence[PlayerId]
    going: Sequence[PlayerId]
    ties: Sequence[Tie]


def cut_after(
    chosen: Format,
    heats: Sequence[PlayedHeat],
    present: Sequence[PlayerId],
    lot: Sequence[PlayerId] = (),
) -> Cut:
    """Who plays in the heat after these. The next best takes the place of anyone not `present`.

    `lot` is an order of players, which settles any tie between them.
    """
    if not heats or (chosen.kind is Kind.LEAGUE and len(heats) < chosen.heats):
        return Cut(list(present))
    deciders: list[Scores] = [
        _place_points_at([table for table in tables if not table.playing])
        for tables in heats[-1].playoffs
    ]
    deciders.append({player: -index for index, player in enumerate(lot)})
    cut = Cut()
    for scores, places in _contests(chosen, heats, present):
        tie = _take_best(scores, places, cut)
        for decider in deciders:
            if tie and decider.keys() >= set(tie.players):
                tie = _take_best({each: decider[each] for each in tie.players}, tie.places, cut)
        cut.ties += [tie] if tie else []
    return cut


def change_to(heat: PlayedHeat, cut: Cut) -> Change | None:
    seated, in_reach = set(heat.seated), {*cut.through, *cut.tied, *heat.added}
    coming = [each for each in cut.through if each not in seated]
    going = [each for each in heat.seated if each not in in_reach]
    return Change(coming, going, cut.ties) if coming or going or cut.ties else None


def tallies_of(tables: Collection[PlayedTable], players: Sequence[PlayerId]) -> list[Tally]:
    tallies = tally(table.finishes for table in tables)
    return [tallies.get(player) or Tally(player) for player in players]


def _contests(
    chosen: Format, heats: Sequence[PlayedHeat], present: Sequence[PlayerId]
) -> Iterator[tuple[Scores, int]]:
    """Those who compete with each other, and for how many places."""
    if chosen.kind is Kind.LEAGUE:
        tallies = tallies_of([table for heat in heats for table in heat.tables], present)
        ranked = rank(tallies, Ranking.PLACES)
        yield {each.tally.player: -each.place for each in ranked}, chosen.finalists
        return
    tables, staying = heats[-1].tables, set(present)
    points = _place_points_at(tables)
    sizes = [len(table.seats) for table in tables]
    for table, places in zip(tables, places_to_win(sizes, chosen.advancing), strict=True):
        yield {each: points[each] for each in table.seats if each in staying}, places
    ever_seated = {player for heat in heats for player in heat.seated}
    newcomers = [each for each in present if each not in ever_seated]
    yield dict.fromkeys(newcomers, 0), len(newcomers)


def _place_points_at(tables: Sequence[PlayedTable]) -> Scores:
    """Whoever had a seat and played no round comes last."""
    points: dict[PlayerId, Fraction | int] = {each: -1 for table in tables for each in table.seats}
    for table in tables:
        points |= place_points(table.finishes)
    return points


def _take_best(scores: Scores, places: int, cut: Cut) -> Tie | None:
    """Adds those who are surely through to the cut. Returns those level across the last place."""
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    if not 0 < places < len(order) or scores[order[places - 1]] != scores[order[places]]:
        cut.through += order[:places]
        return None
    level = scores[order[places]]
    ahead = [each for each in order if scores[each] > level]
    cut.through += ahead
    return Tie([each for each in order if scores[each] == level], places - len(ahead))
