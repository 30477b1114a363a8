"""A phone sends the start of a game that the group has imported from a file already."""

from collections.abc import Mapping, Sequence

from sqlalchemy import delete, insert, select, update

from ..rules.names import name_key
from ..store.base import Base, now
from ..store.database import db
from ..store.games import Game
from ..store.groups import Group, players_of
from ..store.imports import keep_through_undo


def claim_imported(
    group: Group, game_id: str, seats: Sequence[str], names: Mapping[str, str]
) -> None:
    """Makes the imported game the sender's, under the ids that the sender has for it.

    For use inside a transaction. `names` are those of the player ids in `seats`.
    """
    query = select(Game).filter_by(group_id=group.id, origin=game_id)
    if db.session.get(Game, game_id) is None and (game := db.session.scalar(query.limit(1))):
        _learn_ids(group, game, seats, names)
        _move(game, game_id)
    keep_through_undo(group, game_id)


def _learn_ids(group: Group, game: Game, seats: Sequence[str], names: Mapping[str, str]) -> None:
    """The file of an earlier release had no ids. A player who was renamed since has their seat."""
    known = {each for player in players_of(group) for each in (player.id, *player.former_ids)}
    players = {each.player.id: each.player for each in game.participants}
    by_name = {player.name_key: player for player in players.values()}
    first_seats = game.all_rounds[0].seats if game.all_rounds else list(players)
    for sent, seated in zip(seats, first_seats, strict=False):
        if sent in names and sent not in known:
            player = by_name.get(name_key(names[sent]), players[seated])
            player.former_ids = [*player.former_ids, sent]


def _move(game: Game, game_id: str) -> None:
    db.session.flush()
    db.session.expunge(game)
    run, games = db.session.connection().execute, Base.metadata.tables["games"]
    row = run(select(games).filter_by(id=game.id)).one()._asdict()
    run(insert(games), row | {"id": game_id, "origin": None, "changed_at": now()})
    keys = (key for table in Base.metadata.tables.values() for key in table.foreign_keys)
    for column in (*(key.parent for key in keys if key.references(games)), games.c.rematch_id):
        run(update(column.table).where(column == game.id).values({column: game_id}))
    run(delete(games).filter_by(id=game.id))
