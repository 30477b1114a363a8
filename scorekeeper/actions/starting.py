"""Starting a game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ..rules.decks import deck_named
from ..rules.ends import End, check_end, default_end
from ..rules.game import Method, Presence
from ..rules.messages import Refusal, excerpt
from ..rules.names import clean_line, clean_names, name_key
from ..rules.seating import check_options, check_player_count, team_numbers
from ..store.base import new_id, now
from ..store.database import db, transaction
from ..store.games import Game, Participant
from ..store.groups import COLOURS, Group, Player, players_of, writing
from ..store.snapshot import settle
from .editing import editing

LONGEST_TITLE = 60


@dataclass(frozen=True)
class Plan:
    players: Sequence[str]  # names or ids, in seat order
    method: Method = Method.A
    deck: str = "classic"
    end: End | None = None  # None is the method's default; End() is no end
    rotating: bool = False
    knockout: bool = False
    teams: Sequence[Sequence[str]] = ()
    dealer: str | None = None  # default: the last seat
    title: str = ""


def start_game(group: Group, plan: Plan) -> Game:
    with writing(group):
        game = add_game(group, plan, now())
        settle(game)
    return game


def start_game_in_new_group(plan: Plan) -> tuple[Group, Game]:
    with transaction():
        group = Group()
        db.session.add(group)
        db.session.flush()
        game = add_game(group, plan, now())
        settle(game)
    return group, game


def rematch(group: Group, game_id: str) -> Game:
    """The same table again. Asking twice gives the same game."""
    with editing(group, game_id) as old:
        new = _running_rematch(old)
        if new is None:
            new = add_game(group, plan_like(old), now())
            phones = {each.player.id for each in old.participants if each.has_phone}
            for participant in new.participants:
                participant.has_phone = participant.player.id in phones
            settle(new)
            old.rematch_id = new.id
    return new


def _running_rematch(game: Game) -> Game | None:
    """A phone that slept may be several games behind the table."""
    later: Game | None = game
    while later and later.rematch_id:
        later = db.session.get(Game, later.rematch_id)
        if later and not (later.deleted_at or later.finished):
            return later
    return None


def plan_like(game: Game) -> Plan:
    """The game's settings, for those who are still at the table."""
    staying = [each for each in game.participants if each.presence != Presence.LEFT]
    numbers = sorted({each.team for each in staying if each.team is not None})
    teams = [[each.player.name for each in staying if each.team == n] for n in numbers]
    names = [each.player.name for each in staying]
    method = Method(game.method)
    return Plan(names, method, game.deck, game.agreed_end, game.rotating, game.knockout, teams)


def add_game(group: Group, plan: Plan, started_at: datetime) -> Game:
    """For use inside a transaction, which must `settle` the game before it ends."""
    known = players_of(group)
    plan = _with_names_for_ids(plan, known)
    names = clean_names(plan.players)
    check_player_count(len(names))
    check_options(plan.method, knockout=plan.knockout, rotating=plan.rotating)
    deck = deck_named(plan.deck)
    end = plan.end or default_end(plan.method, deck, len(names), plan.rotating)
    check_end(end, plan.knockout)
    teams = team_numbers(names, plan.teams)
    players = find_or_add_players(group, names, known)
    game = Game(
        id=new_id(),
        group_id=group.id,
        revision=0,
        title=clean_line(plan.title, LONGEST_TITLE, "title"),
        method=plan.method.value,
        rotating=plan.rotating,
        knockout=plan.knockout,
        deck=deck.code,
        card_values=deck.with_values(group.card_values.get(deck.code, {})).values,
        agreed_end=end,
        limits=end.counted_from(started_at),
        ended_by_hand=False,
        dealer_id=_first_dealer(players, plan.dealer).id,
        started_at=started_at,
        last_played_at=started_at,
        participants=[
            Participant(player=player, seat=seat, team=team, start=0, presence=Presence.PLAYING)
            for seat, (player, team) in enumerate(zip(players, teams, strict=True))
        ],
        all_rounds=[],
    )
    db.session.add(game)
    return game


def find_or_add_players(group: Group, names: Sequence[str], known: list[Player]) -> list[Player]:
    """A new player gets a colour that is free at this table and rare in the group."""
    by_key = {player.name_key: player for player in known}
    in_group = Counter(player.colour for player in known)
    at_table = {by_key[key].colour for key in map(name_key, names) if key in by_key}
    for name in names:
        if name_key(name) not in by_key:
            colour = min(range(COLOURS), key=lambda each: (each in at_table, in_group[each]))
            at_table.add(colour)
            player = Player(
                id=new_id(), group_id=group.id, name=name, name_key=name_key(name), colour=colour
            )
            by_key[player.name_key] = player
            db.session.add(player)
    return [by_key[name_key(name)] for name in names]


def names_by_id(players: Sequence[Player]) -> dict[str, str]:
    """The id of a merged player stands for the one who remains."""
    return {each: player.name for player in players for each in (player.id, *player.former_ids)}


def _with_names_for_ids(plan: Plan, known: list[Player]) -> Plan:
    names = names_by_id(known)
    return replace(
        plan,
        players=[names.get(each, each) for each in plan.players],
        teams=[[names.get(each, each) for each in team] for team in plan.teams],
        dealer=plan.dealer and names.get(plan.dealer, plan.dealer),
    )


def _first_dealer(players: list[Player], name: str | None) -> Player:
    if name is None:
        return players[-1]
    for player in players:
        if player.name_key == name_key(name):
            return player
    raise Refusal("%(name)s is not in this game.", field="dealer", name=excerpt(name))
