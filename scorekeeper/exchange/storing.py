"""Carries an import out, all or nothing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from ..actions.rounds import add_round
from ..actions.starting import Plan, add_game, find_or_add_players
from ..rules.game import Entrant, Leftovers, PlayerId, Table
from ..rules.messages import Refusal
from ..rules.names import name_key
from ..store.base import new_id
from ..store.database import db
from ..store.games import Game, Participant
from ..store.groups import Group, Player, players_of, writing
from ..store.snapshot import settle
from .planning import ImportPlan, Step, plan_import
from .records import BATCH, Contents, GameRecord, RoundRecord, whole_games

Players = Mapping[PlayerId, Player]  # by the file's id


class _Rehearsal(Exception):
    """Rolls the transaction back."""


@contextmanager
def importing(
    group: Group,
    contents: Contents,
    renames: Mapping[str, str],
    *,
    restore: bool = False,
    dry_run: bool = False,
) -> Iterator[ImportPlan]:
    """Inside, the games are stored and can be read. A dry run takes them back afterwards."""
    with suppress(_Rehearsal), writing(group):
        # Planned under the lock, so that the same file sent twice at once is stored once.
        plan = plan_import(group, contents, renames, restore=restore)
        with db.session.no_autoflush:
            _store(group, plan)
        yield plan
        if dry_run:
            raise _Rehearsal


def store_import(
    group: Group, contents: Contents, renames: Mapping[str, str], restore: bool = False
) -> ImportPlan:
    with importing(group, contents, renames, restore=restore) as plan:
        return plan


def _store(group: Group, plan: ImportPlan) -> None:
    group.name = group.name or plan.contents.group_name
    group.card_values = {**plan.contents.card_values, **group.card_values}
    steps = [step for step in plan.steps if step.changes_something]
    by_name = _add_players(group, plan, steps)
    for count, step in enumerate(steps, 1):
        players = {each: by_name[name_key(name)] for each, name in plan.names_in(step).items()}
        if step.game_id:
            game = next(whole_games([step.game_id]))
            _extend(game, step, players, from_sheet=bool(plan.contents.reading))
        else:
            game = _new_game(group, step.record, players, from_sheet=bool(plan.contents.reading))
            step.game_id = game.id
        settle(game)
        if count % BATCH == 0:
            db.session.flush()  # lets go of the games, so that memory stays level
    db.session.flush()


def _add_players(group: Group, plan: ImportPlan, steps: Sequence[Step]) -> dict[str, Player]:
    """All the group's players by `name_key`. Those who are here keep colour and retirement."""
    players = {player.name_key: player for player in players_of(group)}
    in_a_game = {player for game in plan.contents.games for player in game.setup.names}
    tables = [{each: plan.names[each]} for each in plan.names if each not in in_a_game]
    for table in [*map(plan.names_in, steps), *tables]:
        new = {each: name for each, name in table.items() if name_key(name) not in players}
        if not new:
            continue
        found = find_or_add_players(group, list(table.values()), list(players.values()))
        players.update((player.name_key, player) for player in found)
        for each, name in new.items():
            player, record = players[name_key(name)], plan.contents.players[each]
            player.retired = record.retired
            player.colour = player.colour if record.colour is None else record.colour
    db.session.flush()
    return players


def _new_game(group: Group, record: GameRecord, players: Players, *, from_sheet: bool) -> Game:
    setup = record.setup
    if from_sheet:
        names = [player.name for player in players.values()]
        game = add_game(group, Plan(names, setup.method, end=record.agreed_end), record.started_at)
    else:
        game = _as_archived(group, record, players)
    game.origin, game.dating = record.origin, record.dating
    game.title, game.note, game.ended_by_hand = record.title, record.note, setup.ended_by_hand
    _add_rounds(game, record.rounds, players)
    game.dealer_id = players[record.dealer].id
    return game


def _as_archived(group: Group, record: GameRecord, players: Players) -> Game:
    """No new game could start like this: with leavers, late joiners and old card values."""
    setup = record.setup
    game = Game(
        id=new_id(),
        group_id=group.id,
        revision=0,
        method=setup.method.value,
        rotating=setup.rotating,
        knockout=setup.knockout,
        deck=setup.deck.code,
        card_values=setup.deck.values,
        agreed_end=record.agreed_end,
        limits=setup.limits,
        started_at=record.started_at,
        participants=[
            _participant(entrant, players, seat) for seat, entrant in enumerate(setup.entrants)
        ],
        all_rounds=[],
    )
    db.session.add(game)
    return game


def _participant(entrant: Entrant, players: Players, seat: int) -> Participant:
    return Participant(
        player=players[entrant.id],
        seat=seat,
        team=entrant.team,
        start=entrant.start,
        presence=entrant.presence.value,
    )


def _extend(game: Game, step: Step, players: Players, *, from_sheet: bool) -> None:
    game.deleted_at = None
    comparison, setup = step.comparison, step.record.setup
    if comparison is None or not comparison.new_rounds:
        return
    _check_same_rules(game, step.record)
    here = {each.player.id: each for each in game.participants}
    follows_the_file = not from_sheet and not comparison.played_on
    for entrant in setup.entrants:
        if (participant := here.get(players[entrant.id].id)) is None:
            seat = max(each.seat for each in game.participants) + 1
            game.participants.append(_participant(entrant, players, seat))
        elif follows_the_file:
            participant.presence = entrant.presence.value
    _add_rounds(game, comparison.new_rounds, players)
    if follows_the_file:
        game.limits, game.dealer_id = setup.limits, players[step.record.dealer].id
    game.ended_by_hand = setup.ended_by_hand or (game.ended_by_hand and not follows_the_file)


def _check_same_rules(game: Game, record: GameRecord) -> None:
    """Rounds of another deck or method would break the stored game's replay."""
    setup = record.setup
    has_teams = any(each.team is not None for each in game.participants)
    theirs = (setup.method.value, setup.deck.code, setup.entrants[0].team is not None)
    if (game.method, game.deck, has_teams) != theirs:
        raise Refusal("The file continues a game that is here, but under other rules.")


def _add_rounds(game: Game, rounds: Sequence[RoundRecord], players: Players) -> None:
    ids = {each: player.id for each, player in players.items()}
    for each in rounds:
        table, left = each.table, each.leftovers
        seats, resting = (tuple(map(ids.__getitem__, who)) for who in (table.seats, table.resting))
        hands = {ids[player]: hand for player, hand in left.hands.items()}
        add_round(
            game,
            each.id,
            Table(seats, ids.get(table.dealer or ""), resting),
            Leftovers(ids.get(left.out or ""), hands, left.pile, left.side),
            each.entered_at,
        )
        game.all_rounds[-1].version = each.version
