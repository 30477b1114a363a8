"""A tournament in an archive. Its results follow from its games, and its links are left out."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from sqlalchemy import select

from ...actions.starting import LONGEST_TITLE
from ...rules.names import clean_line, clean_names
from ...store.database import db
from ...store.games import Game
from ...store.tournaments import HeatTable, Tournament
from ..origins import Origin
from .models import ArchivedTournament, invalid

HEAT_LISTS = ("present", "lot", "kept_despite")  # a heat's lists of players


def tournament_json(tournament: Tournament, names: Mapping[str, str]) -> dict[str, Any]:
    place = {each.player_id: index for index, each in enumerate(tournament.entrants)}
    query = select(Game.id, Game.origin).join(HeatTable).where(Game.deleted_at.is_(None))
    games = {
        game: Origin.read(origin or game).first_id
        for game, origin in db.session.execute(query.filter_by(tournament_id=tournament.id))
    }

    def places(players: Iterable[str]) -> list[int]:
        return [place[each] for each in players if each in place]

    def tables(heat: int) -> Iterable[dict[str, Any]]:
        before: Counter[int] = Counter()
        for table in tournament.tables:
            if table.heat == heat and table.seats:
                gap = {"number": table.number} if table.number > before[table.playoff] + 1 else {}
                before[table.playoff], game = table.number, games.get(table.game_id or "")
                yield {"tie_break": table.playoff, "seats": places(table.seats), "game": game} | gap

    numbers = asdict(tournament.format) | {"revision": tournament.revision}
    return {
        "origin": tournament.origin,
        "title": tournament.title,
        "started_at": tournament.started_at.isoformat(),
        "format": numbers.pop("kind"),
        **{name: number for name, number in numbers.items() if number},
        "game": {k: v for k, v in tournament.game_json.items() if k != "awards" or v},
        "players": [names[each] for each in place],
        "withdrawn": places(each.player_id for each in tournament.entrants if each.withdrawn),
        "heats_drawn": [
            {
                "final": heat.final,
                **{name: places(getattr(heat, name)) for name in HEAT_LISTS},
                "deadline": heat.deadline and heat.deadline.isoformat(),
                "tables": list(tables(heat.number)),
            }
            for heat in tournament.heats
        ],
    }


def checked_tournament(tournament: ArchivedTournament) -> ArchivedTournament:
    """With clean names, and a number for each table."""
    tournament.title = clean_line(tournament.title, LONGEST_TITLE, "title")
    tournament.players = clean_names(tournament.players)
    tournament.format()
    tournament.game.table_game().check()
    if any(heat.final for heat in tournament.heats[:-1]):
        raise invalid("heats_drawn")
    lists = [("withdrawn", tournament.withdrawn)]
    for heat in tournament.heats:
        seated = [seat for table in heat.tables if not table.playoff for seat in table.seats]
        if not seated or len(seated) != len(set(seated)):
            raise invalid("tables")
        lists += [(name, getattr(heat, name)) for name in HEAT_LISTS]
        before: Counter[int] = Counter()
        for table in heat.tables:
            before[table.playoff] = table.number = max(table.number, before[table.playoff] + 1)
            lists.append(("seats", table.seats))
    for name, places in lists:
        if max(places, default=0) >= len(tournament.players):
            raise invalid(name)
    return tournament
