"""A rating from places alone, so that all methods and table sizes compare."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .results import Finish, Result

if TYPE_CHECKING:
    from openskill.models import BradleyTerryPart

START = 1000
POINTS_PER_SKILL = 20
GAMES_A_STRETCH = 50

Skill = tuple[float, float]  # openskill's mu and sigma
Skills = tuple[tuple[str, Skill], ...]


def rating_trails(results: Sequence[Result]) -> dict[str, list[float]]:
    """Each player's rating after each of their games."""
    skills: Skills = ()
    trails: dict[str, list[float]] = {}
    for first in range(0, len(results), GAMES_A_STRETCH):
        games = tuple(tuple(each.finishes) for each in results[first : first + GAMES_A_STRETCH])
        skills, stretch = _rate_stretch(skills, games)
        for player, ratings in stretch.items():
            trails.setdefault(player, []).extend(ratings)
    return trails


# openskill would be most of a leaderboard's time. This is keyed by its whole input, so it cannot
# go stale in any process: after a correction, that stretch and the later ones are new questions.
@lru_cache(maxsize=400)
def _rate_stretch(
    before: Skills, games: tuple[tuple[Finish, ...], ...]
) -> tuple[Skills, Mapping[str, Sequence[float]]]:
    skills = dict(before)
    trails: dict[str, list[float]] = {}
    for finishes in games:
        for player, skill in _rate_game(skills, finishes).items():
            skills[player] = skill
            trails.setdefault(player, []).append(START + POINTS_PER_SKILL * skill[0])
    return tuple(skills.items()), trails


def _rate_game(skills: Mapping[str, Skill], finishes: Sequence[Finish]) -> dict[str, Skill]:
    model = _model()
    sides: dict[tuple[int, object], list[str]] = {}
    for finish in finishes:
        sides.setdefault((finish.place, finish.side), []).append(finish.player)
    newcomer = model.mu, model.sigma
    teams = [[model.rating(*skills.get(p, newcomer)) for p in side] for side in sides.values()]
    if len(teams) > 1:
        teams = model.rate(teams, ranks=[place for place, _ in sides])
    return {
        player: (rating.mu, rating.sigma)
        for side, team in zip(sides.values(), teams, strict=True)
        for player, rating in zip(side, team, strict=True)
    }


@cache
def _model() -> "BradleyTerryPart":
    """This model moves a rating as far at a table of ten as at a table of two."""
    from openskill.models import BradleyTerryPart  # slow to import, and most starts never rate

    # openskill adds up a team's skills. From zero, a larger team is not taken for a better one.
    return BradleyTerryPart(mu=0)
