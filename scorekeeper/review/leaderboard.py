"""Everyone's games, wins, rounds and rating."""

from collections.abc import Sequence
from dataclasses import dataclass

from .ratings import rating_trails
from .results import Result

FEWEST_GAMES = 5


@dataclass
class Line:
    player: str
    trail: list[float]  # the rating after each game
    wins: int = 0
    rounds_played: int = 0
    rounds_won: int = 0
    rank: int = 0

    @property
    def games(self) -> int:
        return len(self.trail)

    @property
    def rating(self) -> int:
        return round(self.trail[-1])

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def provisional(self) -> bool:
        return self.games < FEWEST_GAMES


def leaderboard(results: Sequence[Result]) -> list[Line]:
    """Best first, and players with too few games after the others. Equal ratings share a rank."""
    lines = {player: Line(player, trail) for player, trail in rating_trails(results).items()}
    for result in results:
        for player, _, _, won, rounds_played, rounds_won in result.finishes:
            line = lines[player]
            line.wins += won
            line.rounds_played += rounds_played
            line.rounds_won += rounds_won
    ordered = sorted(lines.values(), key=lambda line: (line.provisional, -line.rating, -line.wins))
    ranks: dict[tuple[bool, int], int] = {}
    for position, line in enumerate(ordered, 1):
        line.rank = ranks.setdefault((line.provisional, line.rating), position)
    return ordered
