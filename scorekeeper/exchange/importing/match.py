"""Finds the games of a score sheet that the group has already."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from sqlalchemy import select

from ...store.database import db
from ...store.games import Dating, Game
from ...store.groups import Group
from ...store.rounds import Round
from ..model import Contents, GameRecord
from ..origins import Origin, is_from_sheet, mark

# Two games alike in this many rounds are one game. Shorter ones must also follow the same game.
_BEYOND_CHANCE = 3
_MOST_TRIED = 50
SAME_DAY_IN_ANY_ZONE = timedelta(hours=15)


@dataclass
class StoredGame:
    id: str
    origin: Origin
    started_at: datetime
    dating: Dating
    rounds: int
    is_deleted: bool
    moved_from: datetime | None
    last_round: str = ""  # the last that came from a sheet, even if it was deleted since
    taken: bool = False

    def began_around(self, moment: datetime) -> bool:
        """By today's date or its first one, as the sheet may or may not have been corrected too."""
        dates = self.started_at, self.moved_from or self.started_at
        return any(abs(each - moment) <= SAME_DAY_IN_ANY_ZONE for each in dates)


@dataclass
class Recognition:
    ids: dict[int, str] = field(default_factory=dict)  # by the game's index in the file
    lookalikes: list[int] = field(default_factory=list)  # start like a stored game, then differ


def sheet_games(group: Group) -> list[StoredGame]:
    stored = _stored(group)
    _by_round(group, stored)
    return [each for each in stored if each.last_round]


def _stored(group: Group) -> list[StoredGame]:
    # A game that is there twice, once deleted, is found as the one that counts.
    query = (
        select(Game.id, Game.origin, Game.started_at, Game.dating, Game.round_count)
        .add_columns(Game.deleted_at.is_not(None), Game.moved_from)
        .filter_by(group_id=group.id)
        .order_by(Game.deleted_at.is_not(None), Game.started_at)
    )
    return [
        StoredGame(id, Origin.read(origin or id), *others)
        for id, origin, *others in db.session.execute(query)
    ]


def recognise(group: Group, contents: Contents) -> Recognition:
    stored, games = _stored(group), contents.games
    holding = _by_round(group, stored)
    ending_with, in_place = defaultdict(list), defaultdict(list)
    on_the_day: defaultdict[tuple[date, str] | None, list[StoredGame]] = defaultdict(list)
    for each in stored:
        if each.dating != "unknown":
            on_the_day[(each.moved_from or each.started_at).date(), each.origin.seats].append(each)
        ending_with[each.last_round].append(each)
        in_place[each.origin.place].append(each)
    found = Recognition()
    alike: dict[int, list[StoredGame]] = {}

    def take(index: int, candidates: list[StoredGame], *, anywhere: bool = False) -> bool:
        game = games[index]
        game_before = Origin.read(game.origin).game_before
        while candidates and candidates[0].taken:
            del candidates[0]
        for each in candidates:
            dated = "unknown" not in (each.dating, game.dating)
            if each.taken or (dated and not each.began_around(game.started_at)):
                continue
            if anywhere or dated or each.origin.game_before == game_before:
                each.taken, found.ids[index] = True, each.id
                return True
        return False

    # Whole games go first, so that none is claimed by a game that only starts like it.
    for index, game in enumerate(games):
        take(index, ending_with[game.rounds[-1].id], anywhere=len(game.rounds) >= _BEYOND_CHANCE)
    for index, game in enumerate(games):
        if index in found.ids:
            continue
        ids = [each.id for each in game.rounds]
        # An older copy stops in its last game, which must not then continue another that is alike.
        stops_in = holding[ids[-1]] if index == len(games) - 1 else []
        place = Origin.read(game.origin).place
        if take(index, [each for each in stops_in if each.origin.place == place]):
            continue
        grown = any(
            take(index, ending_with[ids[count - 1]], anywhere=count >= _BEYOND_CHANCE)
            for count in range(len(ids) - 1, 0, -1)
        )
        if grown or take(index, stops_in):
            continue
        signs = holding[ids[0]], in_place[place], on_the_day[_day_and_seats(game)]
        alike[index] = [each for sign in signs for each in sign[-_MOST_TRIED:]]
    # With its very first cell changed, a game is known only by the one that follows it.
    by_id = {each.id: each for each in stored}
    ending_in = {mark(each.last_round): each for each in stored}
    for index, candidates in alike.items():
        follower = by_id.get(found.ids.get(index + 1, ""))
        if follower and follower.origin.game_before in ending_in:
            candidates.append(ending_in[follower.origin.game_before])
        if any(not each.taken for each in candidates):
            found.lookalikes.append(index)
    return found


def _day_and_seats(game: GameRecord) -> tuple[date, str] | None:
    dated = game.dating != "unknown"
    return (game.started_at.date(), Origin.read(game.origin).seats) if dated else None


def _by_round(group: Group, stored: list[StoredGame]) -> defaultdict[str, list[StoredGame]]:
    """The games that hold each round from a sheet. Also notes each game's last such round."""
    games = {game.id: game for game in stored if game.origin.first_round}
    query = (
        select(Round.game_id, Round.id)
        .join(Game, Game.id == Round.game_id)
        .where(Game.group_id == group.id, Game.origin.is_not(None))
        .order_by(Round.position)
    )
    holding = defaultdict(list)
    for game_id, round_id in db.session.execute(query):
        if game_id in games and is_from_sheet(round_id):
            games[game_id].last_round = round_id
            holding[round_id].append(games[game_id])
    return holding
