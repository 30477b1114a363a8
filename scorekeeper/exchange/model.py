"""Games apart from any database: what every reader gives, and every writer takes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, tzinfo
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from ..rules.ends import End
from ..rules.game import Leftovers, Offer, PlayedRound, PlayerId, Setup, Table
from ..rules.messages import Text
from ..rules.replay import Outcome, replay
from ..store.database import db
from ..store.games import Dating, Game, TieBreak
from ..store.groups import Group
from ..store.snapshot import setup_of

BATCH = 200


@dataclass(frozen=True, slots=True)
class RoundRecord:
    id: str
    table: Table
    leftovers: Leftovers
    entered_at: datetime
    version: int = 1
    circle: Sequence[PlayerId] = ()  # see `Round.circle`
    dealer_chosen: bool = False


@dataclass(frozen=True)
class GameRecord:
    """In a record read from a file, a player's id is the `name_key` of the name there."""

    origin: str  # see origins.py
    setup: Setup
    rounds: Sequence[RoundRecord]
    started_at: datetime
    dating: Dating
    agreed_end: End
    dealer: PlayerId
    title: str = ""
    note: str = ""
    dealer_chosen: bool = False
    tie_break: TieBreak | None = None
    offers: Mapping[PlayerId, Offer] = field(default_factory=dict)  # also those not taken
    ancestry: str = ""  # see rules/ancestry.py; a sheet or an earlier release gives none
    split_from: str | None = None  # see `Game.split_from`

    def outcome(self) -> Outcome:
        played = [PlayedRound(each.table, each.leftovers, each.entered_at) for each in self.rounds]
        return replay(self.setup, played)


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    colour: int | None = None
    retired: bool = False
    ids: Sequence[str] = ()  # all that they have had anywhere, their own first
    former_names: Sequence[str] = ()


@dataclass(frozen=True)
class SheetFacts:
    """What the planner must know of a score sheet besides its games."""

    memory: dict[str, Any]  # how it was read, which is stored with the import
    earlier: Mapping[str, Any] | None = None  # as stored with its last import, if it is known
    read_anew: bool = False  # one of the answers of that time is now another
    zone: tzinfo | None = None  # of whoever brings it; None is this computer's
    is_export: bool = False  # the app's own, without its last column

    @property
    def is_surely_known(self) -> bool:
        """By a stored import, and not only by the first row of one of the group's games."""
        return "skipped" in (self.earlier or {})


@dataclass(frozen=True)
class Contents:
    """The games that were read from one file."""

    games: Sequence[GameRecord]
    players: Mapping[PlayerId, PlayerRecord]
    notes: Sequence[Text] = ()  # what the reader passed over or had to decide
    sheet: SheetFacts | None = None


def day_of(started_at: datetime, dating: Dating, zone: tzinfo | None) -> date | None:
    """A game that has only a day stands at noon UTC, and has that day in every zone."""
    if dating == "unknown":
        return None
    return started_at.astimezone(zone if dating == "time" else UTC).date()


def record_of(game: Game) -> GameRecord:
    setup = setup_of(game)

    def still_here(players: Sequence[PlayerId] | None) -> tuple[PlayerId, ...]:
        return tuple(each for each in players or () if each in setup.names)

    rounds = [
        RoundRecord(
            *(each.id, each.table, each.leftovers, each.entered_at, each.version),
            circle=still_here(each.circle),
            dealer_chosen=each.dealer_chosen,
        )
        for each in game.rounds
    ]
    offers = {
        each.player.id: Offer(
            game.rounds_up_to(offer["after"]), still_here(offer["among"]), offer["target"]
        )
        for each in game.participants
        if (offer := each.offer)
    }
    return GameRecord(
        game.origin or game.id,
        setup,
        rounds,
        game.started_at,
        game.dating,
        game.agreed_end,
        game.dealer_id,
        game.title,
        game.note,
        game.dealer_chosen,
        _without_deleted_rounds(game, game.tie_break),
        offers,
        game.ancestry,
        game.split_from,
    )


def _without_deleted_rounds(game: Game, tie_break: TieBreak | None) -> TieBreak | None:
    if tie_break is None:
        return None
    count = game.rounds_up_to(tie_break["after"])
    after = game.rounds[count - 1].id if count else None
    earlier = _without_deleted_rounds(game, tie_break["earlier"])
    return {**tie_break, "after": after, "earlier": earlier}


def whole_games(ids: Sequence[str]) -> Iterator[Game]:
    """With players and rounds, in the order of `ids`, holding only a few at a time."""
    parts = map(selectinload, (Game.participants, Game.all_rounds, Game.digest))
    query = select(Game).options(*parts)
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        games = {game.id: game for game in db.session.scalars(query.where(Game.id.in_(batch)))}
        yield from (games[each] for each in batch if each in games)


def game_ids(group: Group) -> Sequence[str]:
    """Oldest first, without the deleted ones."""
    query = select(Game.id).filter_by(group_id=group.id, deleted_at=None)
    return db.session.scalars(query.order_by(Game.started_at, Game.id)).all()
