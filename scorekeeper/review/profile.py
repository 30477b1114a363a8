"""One player's statistics."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..store.digests import Caught
from .results import Finish, Result

RECENT_GAMES = 10


@dataclass
class Duel:
    """The games against one opponent, by who was placed better. Games as partners are not in it."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass
class Average:
    hands: int = 0
    points: int = 0

    @property
    def value(self) -> float:
        return self.points / self.hands


@dataclass(frozen=True)
class Profile:
    recent: list[tuple[Result, Finish]]  # oldest first
    duels: list[tuple[str, Duel]]  # the most frequent opponent first
    leftovers: list[tuple[tuple[str, str], Average]]  # by method and deck, which do not add up
    cards: Counter[str]


def profile_of(player: str, results: Sequence[Result], hands: Mapping[str, Caught]) -> Profile:
    games = [(result, own) for result in results if (own := result.finish_of(player))]
    duels: defaultdict[str, Duel] = defaultdict(Duel)
    leftovers: defaultdict[tuple[str, str], Average] = defaultdict(Average)
    cards: Counter[str] = Counter()
    for result, own in games:
        for other in result.finishes:
            if other.side != own.side:
                duel = duels[other.player]
                duel.ahead += own.place < other.place
                duel.level += own.place == other.place
                duel.behind += own.place > other.place
        if caught := hands.get(result.id):
            average = leftovers[result.method, result.deck]
            average.hands += caught["hands"]
            average.points += caught["points"]
            cards.update(caught["cards"])
    return Profile(
        games[-RECENT_GAMES:],
        sorted(duels.items(), key=lambda item: -item[1].games),
        sorted(leftovers.items(), key=lambda item: item[0]),
        cards,
    )
