"""A group's seasons in an archive. Their standings follow from the games."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic import Field

from ...actions.seasons import SeasonPlan
from ...rules.days import day_named
from ...rules.names import name_key
from ...rules.ranking import Ranking
from ...store.base import Base
from ...store.database import db
from ...store.groups import Group
from ...store.seasons import Season, seasons_of
from ..archive.models import Part, checked
from ..model import Found


class ArchivedSeason(Part):
    name: str
    first: str = Field(alias="from")
    last: str = Field(alias="to")
    by: Ranking = Field(default=Ranking.WINS, strict=False)
    zone: str = "UTC"


def write(group: Group) -> list[dict[str, Any]]:
    return [
        {
            "name": season.name,
            "from": season.first_day.isoformat(),
            "to": season.last_day.isoformat(),
            "by": season.ranking,
            "zone": season.zone,
        }
        for season in seasons_of(group)
    ]


def read(item: object) -> SeasonPlan:
    season = checked(ArchivedSeason, item, "seasons")
    first, last = day_named(season.first, "from"), day_named(season.last, "to")
    return SeasonPlan(season.name, first, last, season.by, season.zone).checked()


def store(group: Group, items: Sequence[SeasonPlan], found: Found) -> list[Base]:
    """A season whose name the group has already stays as it is here."""
    names = {name_key(season.name) for season in seasons_of(group)}
    added: list[Base] = []
    for plan in items:
        if name_key(plan.name) not in names:
            names.add(name_key(plan.name))
            added.append(Season(group_id=group.id, **asdict(plan)))
    db.session.add_all(added)
    return added
