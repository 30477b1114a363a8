"""Starting and deleting a tournament, and who is in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import select

from ...rules.names import clean_line, clean_name, clean_names
from ...rules.tournaments.formats import (
    Kind,
    TableGame,
    check_playable,
    chosen_format,
)
from ...store.base import new_id, now
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group, Player, players_of, writing
from ...store.tournament_snapshot import TournamentSnapshot
from ...store.tournaments import Entrant, Tournament
from ..attendance import add_entrant, give_seat_back, was_ever_drawn, withdraw_entrant
from ..errors import Clash, Conflict, Missing
from ..joining import Joiner, forget_if_unused, join_game
from ..players import player_in
from ..starting import LONGEST_TITLE, find_or_add_players, names_by_id
from .draws import add_heat
from .editing import editing, tell_overviews
from .reseating import reseat
from .tables import Say, update_games


@dataclass(frozen=True)
class TournamentPlan:
    """A number that is None gets its usual value."""

    title: str
    players: Sequence[str]  # names or ids
    format: str = Kind.LEAGUE
    table_size: int | None = None
    heats: int | None = None
    finalists: int | None = None
    advancing: int | None = None
    game: TableGame = field(default_factory=TableGame)


def start_tournament(group: Group, plan: TournamentPlan, say: Say = str) -> Tournament:
    """With its first heat drawn."""
    title, count = clean_line(plan.title, LONGEST_TITLE, "title"), len(plan.players)
    # With too few names, it is their number that needs mending, and not the finalists'.
    chosen = chosen_format(
        plan.format, max(count, 2), plan.table_size, plan.heats, plan.finalists, plan.advancing
    )
    plan.game.check()
    with writing(group):
        known = players_of(group)
        by_id = names_by_id(known)
        names = clean_names(by_id.get(each, each) for each in plan.players)
        check_playable(chosen, count)
        players = find_or_add_players(group, names, known, at_one_table=False)
        db.session.flush()
        tournament_id = new_id()
        tournament = Tournament(
            id=tournament_id,
            origin=tournament_id,
            group_id=group.id,
            title=title,
            format=chosen,
            game=plan.game,
            entrants=[Entrant(player_id=each.id, position=n) for n, each in enumerate(players)],
        )
        db.session.add(tournament)
        add_heat(group, TournamentSnapshot(tournament), [], say)
    return tournament


def rename_tournament(group: Group, tournament_id: str, title: str) -> None:
    """Games that have been drawn keep their titles."""
    with editing(group, tournament_id) as snapshot:
        snapshot.tournament.title = clean_line(title, LONGEST_TITLE, "title")
        tell_overviews(snapshot.tournament)


def enter(group: Group, tournament_id: str, player: str, say: Say = str) -> Player:
    """By name or id. They play from the next draw on, or take their seat again at once."""
    with editing(group, tournament_id) as snapshot:
        tournament, known = snapshot.tournament, list(snapshot.players.values())
        name = clean_name(names_by_id(known).get(player, player), "player")
        (found,) = find_or_add_players(group, [name], known)
        db.session.flush()
        entrant = tournament.entrant(found.id)
        if entrant and not entrant.withdrawn:
            return found
        is_new = not any(found.id in heat.seated for heat in snapshot.played)
        if is_new and snapshot.entry == "closed":
            raise Conflict("It is too late to enter: only the final is left.", code=Clash.FINISHED)
        cannot_wait = is_new and _cannot_wait(snapshot)
        if entrant:
            _add_again_if_removed(group, snapshot, found.id)
            entrant.withdrawn = False
            give_seat_back(tournament, found.id)
        else:
            add_entrant(tournament, found.id)
        if cannot_wait:
            tournament.heats[-1].kept_despite = []
            reseat(group, tournament_id, len(snapshot.heats), say=say)
        tell_overviews(tournament)
    return found


def _add_again_if_removed(group: Group, snapshot: TournamentSnapshot, player: str) -> None:
    """Puts a no-show who was removed on the board back at their table, if it has not begun."""
    latest = snapshot.tables[-1].stored.stage
    tables = [each for each in snapshot.tables if each.stored.stage == latest]
    if not any(player in table.players for table in tables):
        for table in tables:
            if player in table.stored.seats and table.state == "playing" and not table.has_begun:
                join_game(group, table.stored.game_id or "", Joiner(player))


def _cannot_wait(snapshot: TournamentSnapshot) -> bool:
    """Whether a newcomer must be seated in a knockout's heat that is drawn but has not begun.

    From the next draw on, they would sit straight in the final, or add a heat unannounced.
    """
    chosen, count = snapshot.format, snapshot.going_on_count
    if chosen.kind is Kind.LEAGUE or snapshot.heats[-1].has_begun:
        return False
    with_them = chosen.heats_for(count + 1)
    return not with_them or (with_them > chosen.heats_for(count) and snapshot.entry == "open")


def withdraw(group: Group, tournament_id: str, player_id: str) -> str:
    """They leave their table and later draws, and keep their results. Returns their name.

    Someone who was never drawn leaves no trace, as their name may have been mistyped.
    """
    with editing(group, tournament_id) as snapshot:
        tournament, player = snapshot.tournament, player_in(group, player_id)
        entrant = tournament.entrant(player.id)
        if entrant is None:
            raise Missing("%(name)s is not in this tournament.", name=player.name)
        if not was_ever_drawn(tournament, player.id):
            tournament.entrants.remove(entrant)
            forget_if_unused(player)
            tell_overviews(tournament)
        elif not entrant.withdrawn:
            withdraw_entrant(tournament, entrant)
            tell_overviews(tournament)
        return player.name


def delete_tournament(group: Group, tournament_id: str) -> None:
    """Games that have begun stay in the history. The others go with it."""
    with editing(group, tournament_id, even_deleted=True) as snapshot:
        tournament = snapshot.tournament
        if not tournament.deleted_at:
            tournament.deleted_at = now()
            unplayed = [table for table in snapshot.playing if not table.has_begun]
            update_games(unplayed, deleted_at=tournament.deleted_at)
            update_games(snapshot.tables)  # they are tables no more
            tell_overviews(tournament)


def restore_tournament(group: Group, tournament_id: str) -> None:
    with editing(group, tournament_id, even_deleted=True) as snapshot:
        tournament = snapshot.tournament
        if tournament.deleted_at:
            query = select(Game.id).filter_by(group_id=group.id, deleted_at=tournament.deleted_at)
            went_with_it = set(db.session.scalars(query))
            tables = [each for each in snapshot.tables if each.stored.game_id in went_with_it]
            update_games(tables, deleted_at=None)
            update_games(snapshot.tables)  # they are tables again
            tournament.deleted_at = None
            tell_overviews(tournament)
