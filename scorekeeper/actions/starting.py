"""Starting a game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from ..rules.decks import Deck
from ..rules.ends import End, check_end, default_end
from ..rules.game import DEFAULT_METHOD, Awards, KnownResult, Method, Presence
from ..rules.messages import Refusal, excerpt
from ..rules.names import clean_line, clean_names, name_key
from ..rules.results import renamed
from ..rules.seating import check_options, check_player_count, team_numbers
from ..store.base import new_id, now
from ..store.database import db, transaction
from ..store.decks import deck_for_new_game, keep_deck
from ..store.games import Dating, Game, Participant, find_game
from ..store.groups import Group, Player, best_colour, players_of, writing
from ..store.snapshot import settle
from .editing import editing, next_change
from .errors import Missing
from .imported_games import claim_imported
from .made_up_ids import MADE_UP_ID, keep_apart, unknown_ids
from .results import give_result

LONGEST_TITLE = 60


@dataclass(frozen=True)
class Plan:
    players: Sequence[str]  # names or ids, in seat order
    method: Method = DEFAULT_METHOD
    deck: str = "classic"
    end: End | None = None  # None is the method's default; End() is no end
    rotating: bool = False
    knockout: bool = False
    teams: Sequence[Sequence[str]] = ()
    dealer: str | None = None  # default: the last seat
    title: str = ""
    new_players: Mapping[str, str] = field(default_factory=dict)  # names, by ids made up offline
    cards: Deck | None = None  # as it was played; default: the group's copy of `deck` today
    awards: Awards | None = None
    result: KnownResult | None = None  # for a game that has been played already
    dating: Dating = "time"


def start_game(group: Group, plan: Plan) -> Game:
    with writing(group):
        game = add_game(group, plan, now())
        settle(game)
    return game


def start_own_game(
    group: Group,
    game_id: str,
    plan: Plan,
    started_at: datetime | None = None,
    rematch_of: str | None = None,
) -> tuple[Game, bool]:
    """Start a game under the sender's id, unless the group has it. Also says whether it is new."""
    if not MADE_UP_ID.fullmatch(game_id):
        raise Refusal("A game's id must have 32 hex digits.", field="id")
    with writing(group):
        claim_imported(group, game_id, plan.players, plan.new_players)
        if game := find_game(group, game_id, even_deleted=True):
            return game, False
        if db.session.get(Game, game_id):
            raise Missing("This group has no such game. It may have been deleted.")
        is_id = rematch_of and MADE_UP_ID.fullmatch(rematch_of)
        old = find_game(group, rematch_of or "", even_deleted=True) if is_id else None
        game = add_game(group, plan, not_in_the_future(started_at or now(), plan.dating), game_id)
        if old:
            _keep_phones(old, game)
        settle(game)
        if old and not (old.rematch_id and find_game(group, old.rematch_id)):
            old.rematch_id = game.id
            old.revision += 1
    return game, True


def not_in_the_future(started_at: datetime, dating: Dating) -> datetime:
    """A day stands at noon UTC, which may still be to come when that day has begun."""
    return min(started_at, now() + timedelta(days=0 if dating == "time" else 2))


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
    return find_or_start_rematch(group, game_id)[0]


def find_or_start_rematch(group: Group, game_id: str) -> tuple[Game, bool]:
    """Also says whether the rematch is new."""
    with editing(group, game_id) as old:
        if running := _running_rematch(old):
            return running, False
        new = add_game(group, plan_like(old), now())
        _keep_phones(old, new)
        settle(new)
        old.rematch_id = new.id
    return new, True


def _keep_phones(old: Game, new: Game) -> None:
    phones = {each.player.id for each in old.participants if each.has_phone}
    for participant in new.participants:
        participant.has_phone = participant.player.id in phones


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
    options = game.agreed_end, game.rotating, game.knockout
    return Plan(names, Method(game.method), game.deck, *options, teams, awards=game.awards)


def add_game(group: Group, plan: Plan, started_at: datetime, game_id: str | None = None) -> Game:
    """For use inside a transaction, which must `settle` the game before it ends."""
    known = players_of(group)
    new_players = keep_apart(plan.players, plan.new_players, known)
    made_up = unknown_ids(plan.players, new_players, known)
    plan = _with_names_for_ids(plan, {**new_players, **names_by_id(known)})
    names = clean_names(plan.players)
    check_player_count(len(names))
    check_options(plan.method, knockout=plan.knockout, rotating=plan.rotating, awards=plan.awards)
    deck = plan.cards or deck_for_new_game(group, plan.deck)
    end = plan.end or default_end(plan.method, deck, len(names), plan.rotating)
    check_end(end, plan.knockout)
    players = find_or_add_players(group, names, known, made_up)
    return seat_game(group, plan, players, deck, end, started_at, game_id)


def seat_game(
    group: Group,
    plan: Plan,
    players: list[Player],
    deck: Deck,
    end: End,
    started_at: datetime,
    game_id: str | None = None,
) -> Game:
    """`add_game` for a plan that is checked, and whose players, deck and end are at hand."""
    teams = team_numbers([player.name for player in players], plan.teams)
    game = Game(
        id=game_id or new_id(),
        group_id=group.id,
        revision=0,
        ancestry=next_change(),
        title=clean_line(plan.title, LONGEST_TITLE, "title"),
        method=plan.method.value,
        rotating=plan.rotating,
        knockout=plan.knockout,
        awards=plan.awards,
        agreed_end=end,
        limits=end.counted_from(started_at),
        ended_by_hand=False,
        dealer_id=_first_dealer(players, plan.dealer).id,
        started_at=started_at,
        dating=plan.dating,
        last_played_at=started_at,
        participants=[
            Participant(player=player, seat=seat, team=team, start=0, presence=Presence.PLAYING)
            for seat, (player, team) in enumerate(zip(players, teams, strict=True))
        ],
        all_rounds=[],
    )
    keep_deck(game, deck)
    if plan.result is not None:
        give_result(game, plan.result)
    db.session.add(game)
    return game


def find_or_add_players(
    group: Group,
    names: Sequence[str],
    known: list[Player],
    made_up: Mapping[str, str] | None = None,
    *,
    at_one_table: bool = True,
) -> list[Player]:
    """Each id in `made_up` becomes its player's id, or else one of their former ids."""
    made_up = made_up or {}
    free = {key: each for key, each in made_up.items() if not db.session.get(Player, each)}
    by_key = {player.name_key: player for player in known}
    in_group = Counter(player.colour for player in known)
    at_table = {by_key[key].colour for key in map(name_key, names) if key in by_key}
    for name in names:
        if (key := name_key(name)) not in by_key:
            colour = best_colour(at_table if at_one_table else (), in_group)
            at_table.add(colour)
            in_group[colour] += 1
            by_key[key] = Player(
                id=free.get(key) or new_id(),
                group_id=group.id,
                name=name,
                name_key=key,
                colour=colour,
                former_ids=[],
            )
            db.session.add(by_key[key])
    for key, player_id in made_up.items():
        if by_key[key].id != player_id:
            by_key[key].former_ids = [*by_key[key].former_ids, player_id]
    return [by_key[name_key(name)] for name in names]


def names_by_id(players: Sequence[Player]) -> dict[str, str]:
    """The id of a merged player stands for the one who remains."""
    return {each: player.name for player in players for each in (player.id, *player.former_ids)}


def _with_names_for_ids(plan: Plan, names: Mapping[str, str]) -> Plan:
    return replace(
        plan,
        players=[names.get(each, each) for each in plan.players],
        teams=[[names.get(each, each) for each in team] for team in plan.teams],
        dealer=plan.dealer and names.get(plan.dealer, plan.dealer),
        result=plan.result and renamed(plan.result, names),
    )


def _first_dealer(players: list[Player], name: str | None) -> Player:
    if name is None:
        return players[-1]
    for player in players:
        if player.name_key == name_key(name):
            return player
    raise Refusal("%(name)s is not in this game.", field="dealer", name=excerpt(name))
