"""A tournament: who entered, and each draw. Its results are those of its tables' games."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypedDict

from sqlalchemy import JSON, ForeignKey, String, and_, bindparam, exists, func, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from ..rules.ends import End
from ..rules.game import Method
from ..rules.tournaments.formats import Format, Kind, TableGame
from .base import Base, new_id, now
from .database import db
from .games import Game, Participant
from .groups import COLOURS, Group, Player, new_key, players_of


def _tournament_id() -> Mapped[str]:
    return mapped_column(ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True)


class Entrant(Base):
    __tablename__ = "tournament_entrants"

    tournament_id: Mapped[str] = _tournament_id()
    player_id: Mapped[str] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    position: Mapped[int]  # in the order of entering
    withdrawn: Mapped[bool] = mapped_column(default=False)


class Heat(Base):
    """The final is the last heat."""

    __tablename__ = "tournament_heats"

    tournament_id: Mapped[str] = _tournament_id()
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    final: Mapped[bool]
    # With these two, the draw can be held against results that were corrected since.
    present: Mapped[list[str]] = mapped_column(JSON)  # entered and not withdrawn at the draw
    lot: Mapped[list[str]] = mapped_column(JSON)  # those level at the cut, in the order drawn
    # Who would come, go or be level, when the host last chose to keep the seats.
    kept_despite: Mapped[list[str]] = mapped_column(JSON, default=list)
    deadline: Mapped[datetime | None]  # of its clock


class Arrival(TypedDict):
    """How someone came to a table through its board."""

    turn: int  # 1 for their first move in this heat
    was: str  # to the tournament, until then: a "stranger", "withdrawn" or "present"


class Seated(NamedTuple):
    id: str
    name: str
    colour: int


class HeatTable(Base):
    __tablename__ = "tournament_tables"

    tournament_id: Mapped[str] = _tournament_id()
    heat: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # 0 for the heat itself, and from 1 for each extra round that settles a tie after it.
    playoff: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    seats: Mapped[list[str]] = mapped_column(JSON)  # as drawn; empty once the table is closed
    # These two are for Undo: who was added on the board, and who had finished the game and
    # withdrawn before it was reopened.
    arrivals: Mapped[dict[str, Arrival]] = mapped_column(JSON, default=dict, server_default="{}")
    excused: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    # Null where an archive came without the game, which had been deleted.
    game_id: Mapped[str | None] = mapped_column(
        ForeignKey("games.id", ondelete="SET NULL"), unique=True
    )
    token: Mapped[str] = mapped_column(String(64), unique=True, default=new_key)

    # Only so that a new game is inserted before its table.
    game: Mapped[Game | None] = relationship(lazy="raise")

    @property
    def stage(self) -> tuple[int, int]:
        return self.heat, self.playoff

    @property
    def is_closed(self) -> bool:
        """A reseating needed it no more. Its link stays, for rounds that still wait on a phone."""
        return not self.seats

    def turn_of(self, player: str) -> int:
        """Of a player's tables in one heat, they came last to that with the highest turn."""
        if player in self.arrivals:
            return self.arrivals[player]["turn"]
        return 0 if player in self.seats else -1

    def in_colours(self, players: Iterable[Player]) -> dict[str, Seated]:
        """A tournament has more players than colours, so some borrow a free one at this table."""
        order = [*self.seats, *self.arrivals]
        in_turn = sorted(players, key=lambda p: ([*order, p.id].index(p.id), p.id))
        taken = {each.colour for each in in_turn}
        free = (colour for colour in range(COLOURS) if colour not in taken)
        owners = {each.colour: each for each in reversed(in_turn)}
        return {
            p.id: Seated(p.id, p.name, p.colour if owners[p.colour] is p else next(free, p.colour))
            for p in in_turn
        }


class Tournament(Base):
    __tablename__ = "tournaments"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=new_id)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    # The id that it first had. It tells the tournament when an archive comes again.
    origin: Mapped[str] = mapped_column(String(32))
    revision: Mapped[int] = mapped_column(default=0)  # raised by every write but those to games
    title: Mapped[str]
    kind: Mapped[str] = mapped_column(String(16))
    table_size: Mapped[int]
    heat_count: Mapped[int]
    finalists: Mapped[int]
    advancing: Mapped[int]
    game_json: Mapped[dict[str, Any]] = mapped_column("game", JSON)
    seed: Mapped[str] = mapped_column(String(32), default=new_id)
    started_at: Mapped[datetime] = mapped_column(default=now)
    deleted_at: Mapped[datetime | None]

    entrants: Mapped[list[Entrant]] = relationship(
        order_by=Entrant.position, cascade="all, delete-orphan", passive_deletes=True
    )
    heats: Mapped[list[Heat]] = relationship(
        order_by=Heat.number, cascade="all, delete-orphan", passive_deletes=True
    )
    tables: Mapped[list[HeatTable]] = relationship(
        order_by=(HeatTable.heat, HeatTable.playoff, HeatTable.number),
        cascade="all, delete-orphan",
        passive_deletes=True,
    )

    @property
    def format(self) -> Format:
        return Format(
            Kind(self.kind), self.table_size, self.heat_count, self.finalists, self.advancing
        )

    @format.setter
    def format(self, chosen: Format) -> None:
        self.kind, self.table_size = chosen.kind.value, chosen.table_size
        self.heat_count, self.finalists = chosen.heats, chosen.finalists
        self.advancing = chosen.advancing

    @property
    def game(self) -> TableGame:
        stored, end = self.game_json, self.game_json["end"]
        method, awards = Method(stored["method"]), tuple(stored.get("awards") or ()) or None
        return replace(TableGame(**stored), method=method, end=end and End(**end), awards=awards)

    @game.setter
    def game(self, game: TableGame) -> None:
        self.game_json = vars(game) | {"end": game.end and vars(game.end)}

    @property
    def present(self) -> list[str]:
        return [each.player_id for each in self.entrants if not each.withdrawn]

    def entrant(self, player: str) -> Entrant | None:
        return next((each for each in self.entrants if each.player_id == player), None)

    def takes_players(self, table: HeatTable) -> bool:
        """The final and a tie-break are only for those who were drawn for them."""
        return not (table.playoff or self.heats[table.heat - 1].final)

    def out_before(self, heat: int) -> set[str]:
        """In a knockout: who sat in an earlier heat, and was not drawn for this one."""
        if self.kind != Kind.KNOCKOUT or heat == 1:
            return set()
        earlier = {p for t in self.tables if t.heat < heat for p in (*t.seats, *t.arrivals)}
        return earlier - {p for t in self.tables if t.heat == heat for p in t.seats}


_LIVE = and_(Tournament.id == HeatTable.tournament_id, Tournament.deleted_at.is_(None))
# For a query of games: the tournament's page lists these, and the group's page does not.
IS_A_TABLE = exists().where(HeatTable.game_id == Game.id, _LIVE)

_FINAL_PLAYED = exists().where(
    and_(Heat.tournament_id == Tournament.id, Heat.final),
    and_(HeatTable.tournament_id == Tournament.id, HeatTable.heat == Heat.number),
    and_(Game.id == HeatTable.game_id, Game.participants.any(Participant.won)),
    Game.deleted_at.is_(None),
)
_WITH_GAME = select(HeatTable).join(Tournament, _LIVE).where(HeatTable.game_id == bindparam("id"))
_WITH_TOKEN = (
    select(Group, HeatTable.game_id)
    .join(Tournament, Tournament.group_id == Group.id)
    .join(HeatTable, _LIVE)
    .where(HeatTable.token == bindparam("token"), HeatTable.game_id.is_not(None))
    .where(Group.deleted_at.is_(None))
)
_REVISION_AT_TABLE = (
    _WITH_TOKEN.with_only_columns(Game.revision)
    .join(Game, Game.id == HeatTable.game_id)
    .where(Game.id == bindparam("game_id"))
)
_GAMES_REVISED = select(func.coalesce(func.sum(Game.revision), 0)).where(
    HeatTable.tournament_id == Tournament.id, Game.id == HeatTable.game_id
)
_STAMP = select(Tournament.revision, _GAMES_REVISED.scalar_subquery()).where(
    Tournament.id == bindparam("id"), Tournament.group_id == bindparam("group_id")
)


def find_tournament(group: Group, tournament_id: str) -> Tournament | None:
    """Deleted or not."""
    return db.session.scalar(select(Tournament).filter_by(id=tournament_id, group_id=group.id))


def tournaments_of(group: Group, state: str = "") -> list[Tournament]:
    """Newest first: all, those "running", or the "current" ones, with the last day's finished."""
    query, over = select(Tournament).filter_by(group_id=group.id), _FINAL_PLAYED
    if state == "current":
        over = over.where(Game.last_played_at < now() - timedelta(days=1))
    if state:
        query = query.where(Tournament.deleted_at.is_(None), ~over)
    return list(db.session.scalars(query.order_by(Tournament.started_at.desc(), Tournament.id)))


def table_with_game(game_id: str) -> HeatTable | None:
    return db.session.scalar(_WITH_GAME, {"id": game_id})


def table_with_token(token: str) -> tuple[Group, str] | None:
    """The group and the game's id."""
    row = db.session.execute(_WITH_TOKEN, {"token": token}).first()
    return (row[0], row[1]) if row and row[1] else None


def revision_at_table(token: str, game_id: str) -> int | None:
    with db.engine.connect() as connection:
        return connection.scalar(_REVISION_AT_TABLE, {"token": token, "game_id": game_id})


def stamp_of(group: Group, tournament_id: str) -> str | None:
    """Changes with every write to the tournament or to one of its games."""
    row = db.session.execute(_STAMP, {"id": tournament_id, "group_id": group.id}).first()
    return f"{row[0]}.{row[1]}" if row else None


def regulars_of(group: Group) -> list[Player]:
    """The group's players without its guests, who have played only in tournaments."""
    elsewhere = exists().where(
        and_(Participant.player_id == Entrant.player_id, Game.id == Participant.game_id),
        Game.deleted_at.is_(None),
        ~exists().where(HeatTable.game_id == Participant.game_id),
    )
    entered = select(Entrant.player_id).join(Tournament).where(Tournament.group_id == group.id)
    guests = set(db.session.scalars(entered.where(~elsewhere)))
    return [player for player in players_of(group) if player.id not in guests]


def is_an_entrant(player: Player) -> bool:
    return bool(db.session.scalar(select(exists().where(Entrant.player_id == player.id))))


def replace_table_links(group: Group) -> None:
    """For use inside a transaction."""
    query = select(HeatTable).join(Tournament).where(Tournament.group_id == group.id)
    for table in db.session.scalars(query):
        table.token = new_key()
