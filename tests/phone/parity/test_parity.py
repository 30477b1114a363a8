"""The phone's rules against Python's, on generated games."""

import json
import sys
import unicodedata
from contextlib import nullcontext
from pathlib import Path
from random import Random

import pytest

from scorekeeper.actions import editing, joining
from scorekeeper.actions.starting import Plan, find_or_add_players, start_game
from scorekeeper.rules.game import Method
from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.names import name_key
from scorekeeper.store.database import db
from scorekeeper.store.groups import players_of
from scorekeeper.store.snapshot import Snapshot
from scorekeeper.web.api.game_json import game_json
from tests.phone.parity import reference
from tests.phone.parity.players import Players
from tests.support.node import run_node

BATCHES, GAMES_IN_A_BATCH = 4, 500
NAMES = [f"{seat} {n}" for seat in ("North", "East", "South", "West") for n in range(1, 6)]


def as_json(players):
    return [{"id": each.id, "name": each.name, "colour": each.colour} for each in players]


def on_the_phone(question, data):
    return json.loads(
        run_node(Path(__file__).with_name("phone.ts"), question, input=json.dumps(data))
    )


@pytest.fixture
def generate(group, monkeypatch):
    """Plays a game through the real actions. For speed, it stays in the session, uncommitted."""
    start_game(group, Plan(NAMES[:6]))
    start_game(group, Plan(NAMES[6:]))
    everyone = sorted(as_json(players_of(group)), key=lambda each: each["name"])
    current = {}

    def find_game(_group, game_id, *, even_deleted):
        return current[game_id] if even_deleted or not current[game_id].deleted_at else None

    monkeypatch.setattr(editing, "writing", nullcontext)
    monkeypatch.setattr(joining, "writing", nullcontext)
    monkeypatch.setattr(editing, "find_game", find_game)
    # No game here is a tournament's table, so the query for that is spared.
    for module in ("actions.attendance", "store.snapshot"):
        monkeypatch.setattr(f"scorekeeper.{module}.table_with_game", lambda _game_id: None)

    def generate(seed):
        db.session.rollback()
        players = Players(Random(seed), everyone)
        first = players.start()
        try:
            game = current[first["game"]] = reference.start(group, first)
        except Refusal as refusal:
            return {"seed": seed, "steps": [{"command": first, **refused(refusal)}]}
        db.session.flush()
        with db.session.no_autoflush:
            return {"seed": seed, "steps": play(group, game, players, first)}

    return generate


def refused(refusal):
    return {"refusal": reference.refused(refusal)}


def play(group, game, players, first):
    now = Snapshot(game)
    steps = [{"command": first, "board": reference.board(now)}]
    length = players.random.choice([6, 10, 14, 28])
    midway = players.random.randrange(length)
    while len(steps) < length or not game.finished:
        if len(steps) < length:
            command = players.next_command(now)
        else:
            command = {"type": "restore" if game.deleted_at else "end"}
        step = {"command": command, **attempt(group, game, command)}
        if "refusal" not in step:
            now = Snapshot(game)
            step["board"] = reference.board(now)
        if len(steps) == midway:
            step |= in_full(now, players.clock)
        steps.append(step)
        if game.rounds and not game.finished and players.sometimes(0.005):
            # Imported rounds may lack a dealer.
            players.random.choice(game.rounds).dealer_id = None
            now = Snapshot(game)
            step["imported"] = game_json(now, "", by_id=True)
    steps[-1] |= in_full(now, players.clock)
    return steps


def attempt(group, game, command):
    # An end is tried out before it is refused, which a rollback would take back.
    before = game.limits, game.ended_by_hand, game.tie_break
    try:
        reference.act(group, game.id, command)
    except Refusal as refusal:
        game.limits, game.ended_by_hand, game.tie_break = before
        return refused(refusal)
    if command["type"] in ("join", "withdraw"):
        db.session.flush()
    return {}


def in_full(snapshot, clock):
    game = game_json(snapshot, "", by_id=True)
    return {"game": game, "now": clock.isoformat(), "offers": reference.offers(snapshot, clock)}


def features_of(game):
    """So that a generator which stops reaching a rule is noticed."""
    last = game["steps"][-1]["game"]
    rounds, players = last["rounds"], last["players"]
    found = {step["command"]["type"] for step in game["steps"] if "board" in step}
    found |= {step["refusal"]["code"] for step in game["steps"] if "refusal" in step}
    found |= set(game["steps"][-1].get("board", {}).get("endings", []))
    marks = {
        "knocked out": any(each["knocked_out"] for each in players),
        "team": any(each["team"] for each in players),
        "leaver": any(each["presence"] == "left" for each in players),
        "offered start": any(each["start_follows"] and each["start"] for each in players),
        "rotating": last["rotating"] and rounds,
        "own card": any("dragon" in h["cards"] for r in rounds for h in r["hands"].values()),
        "adjustment": any(each["adjustments"] for each in rounds),
        "pinned dealer": any(each["dealer_chosen"] for each in rounds),
        "tie break": last["tie_break"],
        "awards": last["awards"] and any(len(each["order"]) > 2 for each in rounds),
        "start below 0": any(each["start_follows"] and each["start"] < 0 for each in players),
        last["method"]: rounds,
        f"nobody wins {last['method']}": any(each["nobody_out"] for each in rounds),
        "known winners": "winners" in (last["result"] or {}),
        "known totals": "totals" in (last["result"] or {}),
        "last place": last["last_place"],
        "full table": len(players) >= 16 and rounds,
    }
    return found - {None} | {name for name, holds in marks.items() if holds}


FEATURES = {
    *("knocked out", "team", "leaver", "offered start", "rotating", "own card", "adjustment"),
    *("pinned dealer", "tie break", "take-back-one-more-round", "target", "rounds", "time", "hand"),
    *("save-round", "correct-round", "delete-round", "restore-round", "share-hands", "join"),
    *("deleted", "changed", "finished", "duplicate", "taken", "ahead", "reseated", "round_open"),
    *("out_differs", "hand_differs", "awards", "start below 0", *Method),
    *(f"nobody wins {method}" for method in Method),
    *("set-result", "set-date", "known winners", "known totals", "last place", "full table"),
}


@pytest.mark.parametrize("batch", range(BATCHES))
def test_the_phone_plays_every_game_as_python_does(generate, batch):
    # Kept as text, or the garbage collector would walk through every game again and again.
    games, whole, steps, seen = [], 0, 0, set()
    while whole < GAMES_IN_A_BATCH:
        game = generate(f"{batch}-{len(games)}")
        games.append(json.dumps(game))
        steps += len(game["steps"])
        if "game" in game["steps"][-1]:
            whole += 1
            seen |= features_of(game)
    assert FEATURES - seen == set()
    assert on_the_phone("games", games) == steps


def test_names_are_the_same_on_the_phone_exactly_when_they_are_in_python():
    characters = map(chr, range(sys.maxunicode))
    letters = [each for each in characters if unicodedata.category(each) in ("Lu", "Ll", "Lt")]
    names = [*letters, "ss", "Straße", " STRASSE ", "ΟΔΟΣ", "οδος", "e\u0301", "i\u0307"]

    def first_equals(keys):
        first = {}
        return [first.setdefault(key, name) for name, key in zip(names, keys, strict=True)]

    assert first_equals(on_the_phone("nameKeys", names)) == first_equals(map(name_key, names))


def test_new_players_get_the_same_colours(group):
    for names in (NAMES[:3], NAMES[2:7], [NAMES[0], *NAMES[6:]], ["North", NAMES[0], "East"]):
        known = players_of(group)
        phones = on_the_phone("colours", {"names": names, "known": as_json(known)})
        assert phones == [each.colour for each in find_or_add_players(group, names, known)]
