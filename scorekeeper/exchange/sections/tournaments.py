"""A group's tournaments in an archive. Their results follow from the games, and links are new."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from sqlalchemy import select

from ...actions.starting import LONGEST_TITLE
from ...rules.ends import End
from ...rules.game import DEFAULT_METHOD, Method
from ...rules.names import clean_line, clean_names, name_key
from ...rules.seating import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.tournaments.formats import MOST_ENTRANTS, Format, TableGame, chosen_format
from ...store.base import Base, new_id
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group, players_of
from ...store.tournaments import Entrant, Heat, HeatTable, Tournament, tournaments_of
from ..archive.models import ArchivedEnd, Id, Moment, Part, Place, checked, invalid
from ..model import Found
from ..origins import Origin

_LISTS = ("present", "lot", "kept_despite")  # a heat's lists of players


def _distinct(places: list[int]) -> list[int]:
    if len(set(places)) < len(places):
        raise ValueError
    return places


Count = Annotated[int, Field(ge=0, lt=100_000)]
Places = Annotated[list[Place], AfterValidator(_distinct)]  # in the tournament's `players`


class ArchivedTable(Part):
    playoff: Count = Field(default=0, alias="tie_break")
    seats: Places
    game: str = ""


class ArchivedHeat(Part):
    final: bool = False
    present: Places = Field(default_factory=list)
    lot: Places = Field(default_factory=list)
    kept_despite: Places = Field(default_factory=list)
    deadline: Moment | None = None
    tables: list[ArchivedTable]


class ArchivedTableGame(Part):
    method: Method = Field(default=DEFAULT_METHOD, strict=False)
    deck: str = "classic"
    end: ArchivedEnd | None = None
    rotating: bool = False
    knockout: bool = False
    awards: list[int] | None = None


class ArchivedTournament(Part):
    origin: Id
    title: str = ""
    started_at: Moment
    kind: str = Field(alias="format")
    table_size: Count | None = None
    heat_count: Count | None = Field(default=None, alias="heats")
    finalists: Count | None = None
    advancing: Count | None = None
    game: ArchivedTableGame = Field(default_factory=ArchivedTableGame)
    players: list[str] = Field(max_length=5 * MOST_ENTRANTS)
    withdrawn: Places = Field(default_factory=list)
    heats: list[ArchivedHeat] = Field(alias="heats_drawn", min_length=1)

    def format(self) -> Format:
        numbers = self.table_size, self.heat_count, self.finalists, self.advancing
        return chosen_format(self.kind, len(self.players), *numbers)

    def table_game(self) -> TableGame:
        game = self.game
        end = End(game.end.target, game.end.rounds, game.end.minutes) if game.end else None
        awards = None if game.awards is None else tuple(game.awards)
        return TableGame(game.method, game.deck, end, game.rotating, game.knockout, awards)


def write(group: Group) -> list[dict[str, Any]]:
    tournaments = [each for each in reversed(tournaments_of(group)) if not each.deleted_at]
    names = {player.id: player.name for player in players_of(group)} if tournaments else {}
    return [_written(each, names) for each in tournaments]


def _written(tournament: Tournament, names: dict[str, str]) -> dict[str, Any]:
    place = {each.player_id: index for index, each in enumerate(tournament.entrants)}
    query = select(Game.id, Game.origin).join(HeatTable).where(Game.deleted_at.is_(None))
    games = {
        game: Origin.read(origin or game).first_id
        for game, origin in db.session.execute(query.filter_by(tournament_id=tournament.id))
    }

    def places(players: Sequence[str]) -> list[int]:
        return [place[each] for each in players if each in place]

    chosen = asdict(tournament.format)
    return {
        "origin": tournament.origin,
        "title": tournament.title,
        "started_at": tournament.started_at.isoformat(),
        "format": chosen.pop("kind"),
        **{name: number for name, number in chosen.items() if number},
        "game": {k: v for k, v in tournament.game_json.items() if k != "awards" or v},
        "players": [names[each] for each in place],
        "withdrawn": places([each.player_id for each in tournament.entrants if each.withdrawn]),
        "heats_drawn": [
            {
                "final": heat.final,
                **{name: places(getattr(heat, name)) for name in _LISTS},
                "deadline": heat.deadline and heat.deadline.isoformat(),
                "tables": [
                    {
                        "tie_break": table.playoff,
                        "seats": places(table.seats),
                        "game": games.get(table.game_id or ""),
                    }
                    for table in tournament.tables
                    if table.heat == heat.number
                ],
            }
            for heat in tournament.heats
        ],
    }


def read(item: object) -> ArchivedTournament:
    tournament = checked(ArchivedTournament, item, "tournaments")
    tournament.title = clean_line(tournament.title, LONGEST_TITLE, "title")
    tournament.players = clean_names(tournament.players)
    tournament.format()
    tournament.table_game().check()
    if any(heat.final for heat in tournament.heats[:-1]):
        raise invalid("heats_drawn")
    lists = [("withdrawn", tournament.withdrawn)]
    for heat in tournament.heats:
        if not all(FEWEST_PLAYERS <= len(table.seats) <= MOST_PLAYERS for table in heat.tables):
            raise invalid("seats")
        seated = [seat for table in heat.tables if not table.playoff for seat in table.seats]
        if not seated or len(seated) != len(set(seated)):
            raise invalid("tables")
        lists += [(name, getattr(heat, name)) for name in _LISTS]
        lists += [("seats", table.seats) for table in heat.tables]
    for name, places in lists:
        if max(places, default=0) >= len(tournament.players):
            raise invalid(name)
    return tournament


def store(group: Group, items: Sequence[ArchivedTournament], found: Found) -> list[Base]:
    """A tournament that the group has already gains what the file has drawn since."""
    known = {each.origin: each for each in tournaments_of(group)}
    taken = {table.game_id for each in known.values() for table in each.tables}
    added: list[Base] = []
    for record in {each.origin: each for each in items}.values():
        ids = [found.players.get(name_key(name), "") for name in record.players]
        # Where two of its players became one here, its draws make no sense.
        if not all(ids) or len(set(ids)) < len(ids):
            continue
        tournament = known.get(record.origin)
        if tournament is None:
            tournament = Tournament(
                id=new_id(),
                group_id=group.id,
                origin=record.origin,
                title=record.title,
                started_at=record.started_at,
                format=record.format(),
                game=record.table_game(),
            )
            db.session.add(tournament)
            added.append(tournament)
        elif _goes_on_from(record, tournament, found):
            tournament.revision += 1
        else:
            continue
        added += _add_entrants(tournament, record, ids)
        added += _add_heats(tournament, record, ids, found, taken)
    return added


def _goes_on_from(record: ArchivedTournament, tournament: Tournament, found: Found) -> bool:
    """Whether the file has later heats, and the same games in the latest heat that is here."""
    latest = len(tournament.heats)
    if tournament.deleted_at or tournament.heats[-1].final or len(record.heats) <= latest:
        return False
    here = {table.game_id for table in tournament.tables if table.heat == latest}
    there = {found.games.get(table.game) for table in record.heats[latest - 1].tables}
    return here - {None} <= there


def _add_entrants(tournament: Tournament, record: ArchivedTournament, ids: list[str]) -> list[Base]:
    entrants = {each.player_id: each for each in tournament.entrants}
    added: list[Base] = []
    for place, player in enumerate(ids):
        if player not in entrants:
            entrants[player] = Entrant(player_id=player, position=len(entrants))
            tournament.entrants.append(entrants[player])
            added.append(entrants[player])
        entrants[player].withdrawn = place in record.withdrawn
    return added


def _add_heats(
    tournament: Tournament,
    record: ArchivedTournament,
    ids: list[str],
    found: Found,
    taken: set[str | None],
) -> list[Base]:
    """Also the tie-breaks after the latest heat that is here."""
    latest, added = len(tournament.heats), list[Base]()
    here = {(table.heat, table.playoff) for table in tournament.tables}
    for number, heat in enumerate(record.heats, 1):
        if number > latest:
            lists = {name: [ids[each] for each in getattr(heat, name)] for name in _LISTS}
            tournament.heats.append(
                Heat(number=number, final=heat.final, deadline=heat.deadline, **lists)
            )
            added.append(tournament.heats[-1])
        for playoff in sorted({table.playoff for table in heat.tables}):
            if number < latest or (number, playoff) in here:
                continue
            for index, table in enumerate((t for t in heat.tables if t.playoff == playoff), 1):
                game_id = found.games.get(table.game)
                stored = HeatTable(heat=number, playoff=playoff, number=index)
                stored.seats = [ids[each] for each in table.seats]
                stored.game_id = None if game_id in taken else game_id
                taken.add(game_id)
                tournament.tables.append(stored)
                added.append(stored)
    return added
