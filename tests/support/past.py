"""Games of the past, written down in a line each, and a small history made of them."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from scorekeeper.actions.rounds import add_round
from scorekeeper.actions.starting import Plan, add_game
from scorekeeper.rules.ends import End
from scorekeeper.rules.entries import Entry, read_entry
from scorekeeper.rules.game import Method
from scorekeeper.store.groups import players_of, writing
from scorekeeper.store.snapshot import Snapshot, settle

THREE = ["North", "East", "South"]


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def past_game(group, start, *rounds, players=THREE, method="A", dating="time", pace=10, **plan):
    """Each round is who went out and a dict of hands, or a pile. It takes `pace` minutes.

    Unless the plan says otherwise, the game ends with its last round.
    """
    clock = utc(start) if isinstance(start, str) else start
    plan.setdefault("end", End(rounds=len(rounds) or 1))
    with writing(group):
        game = add_game(group, Plan(players, Method(method), **plan), clock)
        game.dating = dating
        for out, left in rounds:
            clock += timedelta(minutes=pace)
            add_to(game, out, left, clock)
        settle(game)
    return game


def add_to(game, out, left, clock=None):
    snapshot = Snapshot(game)
    entry = Entry(out, left) if isinstance(left, dict) else Entry(out, pile=left)
    leftovers = read_entry(snapshot.setup, snapshot.table, entry)
    add_round(game, str(uuid4()), snapshot.table, leftovers, clock or game.started_at)


def won_by(group, winner, start, **options):
    return past_game(group, start, (winner, 10), **options)


def ids_of(group):
    return {player.name: player.id for player in players_of(group)}


def names_of(group):
    return {player.id: player.name for player in players_of(group)}


def small_history(group):
    """Worked out on paper. Totals are North, East, South, and West where West played.

    6 March 2020
      first   A       0/90/0, 0/90/30, 62/90/30, 137/90/30   North, from 90 behind, by 47
      second  B-hand  0/20/9, 5/20/59                        North, by 15
      third   A       0/0/12/0                               South, by 12; the others share second
    13 March 2020
      fourth  B-seat  1/0/3, 1/2/6, 2/2/9                    North and East share the win
      fifth   A       0/400/0, unfinished
    """
    return [
        past_game(
            group,
            "2020-03-06 18:00",
            ("East", {"North": "wild skip", "South": "+2"}),
            ("South", {"North": "9 1", "East": "skip"}),
            ("North", {"East": "wild 7", "South": "5"}),
            ("North", {"East": "skip", "South": "+4 5"}),
        ),
        past_game(
            group,
            "2020-03-06 20:00",
            ("North", {"East": "skip", "South": "9"}),
            ("East", {"North": "5", "South": 50}),
            method="B-hand",
        ),
        past_game(group, "2020-03-07 01:00", ("South", "7 5"), players=[*THREE, "West"]),
        past_game(
            group, "2020-03-13 18:00", ("East", {}), ("North", {}), ("East", {}), method="B-seat"
        ),
        past_game(group, "2020-03-13 19:00", ("East", {"North": 200, "South": 200}), end=End(500)),
    ]
