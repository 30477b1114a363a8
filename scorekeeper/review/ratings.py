"""A rating from places alone, so that all methods and table sizes compare."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .results import Result

if TYPE_CHECKING:
    from openskill.models import BradleyTerryPart

START = 1000
POINTS_PER_SKILL = 20

Skill = tuple[float, float]  # openskill's mu and sigma
Sides = tuple[tuple[Skill, ...], ...]

# openskill adds up a team's skills. From zero, a larger team is not taken for a better one.
_NEWCOMER: Skill = (0.0, 25 / 3)


def rating_trails(results: Iterable[Result]) -> dict[str, list[float]]:
    """Each player's rating after each of their games."""
    skills: dict[str, Skill] = {}
    trails: dict[str, list[float]] = {}
    for result in results:
        sides: dict[tuple[int, object], list[str]] = {}
        for player, team, place, *_ in result.finishes:
            sides.setdefault((place, player if team is None else team), []).append(player)
        before = tuple([tuple([skills.get(p, _NEWCOMER) for p in side]) for side in sides.values()])
        after = _rated(before, tuple([place for place, _ in sides]))
        for side, new_skills in zip(sides.values(), after, strict=True):
            for player, skill in zip(side, new_skills, strict=True):
                skills[player] = skill
                trails.setdefault(player, []).append(START + POINTS_PER_SKILL * skill[0])
    return trails


# openskill is most of a leaderboard's time. This is keyed by its whole input, so it cannot go
# stale: after a correction, that game and the later ones simply ask something else.
@lru_cache(maxsize=20_000)
def _rated(sides: Sides, places: tuple[int, ...]) -> Sides:
    if len(sides) < 2:
        return sides
    model = _model()
    teams = [[model.rating(*skill) for skill in side] for side in sides]
    rated = model.rate(teams, ranks=list(places))
    return tuple(tuple((each.mu, each.sigma) for each in team) for team in rated)


@cache
def _model() -> "BradleyTerryPart":
    """This model moves a rating as far at a table of ten as at a table of two."""
    from openskill.models import BradleyTerryPart  # slow to import, and most starts never rate

    return BradleyTerryPart()
