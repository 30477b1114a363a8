from datetime import timedelta
from uuid import uuid4

import pytest

from scorekeeper.store.database import db
from scorekeeper.store.games import Game
from tests.support.api import REFERENCE_HANDS, player_id, totals

REFERENCE = {"number": 1, "out": "North", "hands": REFERENCE_HANDS}


@pytest.mark.parametrize(
    ("method", "points"),
    [("A", [164, 0, 0, 0]), ("B-hand", [0, 77, 12, 75]), ("B-seat", [0, 2, 3, 4])],
)
def test_the_reference_round(api, method, points):
    (played,) = api.play(api.start(method=method))["rounds"]
    assert list(played["points"].values()) == points
    assert played["hands"]["East"] == {"cards": ["7", "skip", "wild"], "loose": 0, "points": 77}


def test_hands_may_be_points_cards_or_a_pile_and_players_ids(api):
    game = api.start()
    hands = {player_id(game, "East"): 77, "south": {"cards": ["3", "9"]}, "West": 0}
    api.play(game, player_id(game, "North"), hands)
    assert totals(api.play(game, pile="7 skip"))["North"] == 89 + 27


def test_a_repeat_records_one_round_whatever_its_number_or_the_games_state(api):
    game, round_id = api.start(rounds=1), uuid4()
    assert api.put(game, round_id, **REFERENCE).status_code == 201
    revision = api.get(game)["revision"]
    again = api.put(game, round_id, **REFERENCE | {"number": 9, "version": 7})
    assert again.status_code == 200
    assert (len(again.json["rounds"]), again.json["revision"]) == (1, revision)


def test_a_correction_needs_the_current_version(api):
    game = api.play(api.start(target=100))
    round_id = game["rounds"][0]["id"]
    assert game["winners"] == ["North"]
    correction = {"number": 1, "out": "East", "pile": 30}
    for stale in ({}, {"version": 2}):
        refused = api.put(game, round_id, **correction, **stale)
        assert (refused.status_code, refused.json["code"]) == (409, "changed")
        assert totals(refused.json["game"])["North"] == 164
    corrected = api.put(game, round_id, **correction, version=1).json
    assert (corrected["rounds"][0]["version"], corrected["finished"]) == (2, False)
    assert totals(corrected) == {"East": 30, "North": 0, "South": 0, "West": 0}


def test_later_rounds_move_up_and_a_late_repeat_never_revives_a_deleted_one(api):
    game = api.play(api.start())
    round_id = game["rounds"][0]["id"]
    api.play(game, "East", pile=9)
    for _ in range(2):
        rounds = api.delete(game, round_id).json["rounds"]
        assert [(each["number"], each["out"]) for each in rounds] == [(1, "East")]
    assert api.put(game, round_id, **REFERENCE).json["code"] == "deleted"
    restored = api.delete(game, round_id, to="deleted-rounds").json
    assert [each["out"] for each in restored["rounds"]] == ["North", "East"]


@pytest.mark.parametrize(
    ("options", "body", "code"),
    [
        ({}, REFERENCE, "duplicate"),
        ({}, {"number": 1, "out": "North", "pile": 164}, "duplicate"),
        ({}, {"number": 1, "out": "North", "pile": 163}, "taken"),
        ({}, REFERENCE | {"number": 3}, "ahead"),
        ({"rounds": 1}, REFERENCE | {"number": 2}, "finished"),
        ({}, REFERENCE | {"number": 2, "seats": []}, "reseated"),
    ],
)
def test_a_new_round_that_does_not_fit_is_a_conflict(api, options, body, code):
    game = api.play(api.start(**options))
    response = api.put(game, **body)
    assert (response.status_code, response.json["code"]) == (409, code)
    assert response.json["game"] == game


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"hands": {"East": 1, "West": 1}}, "hands", "South"),
        ({"hands": REFERENCE_HANDS | {"South": " "}}, "hands", "South"),
        ({"hands": REFERENCE_HANDS | {"South": "skpi"}}, "hands", "Skip"),
        ({"hands": REFERENCE_HANDS | {"South": -5}}, "hands", "negative"),
        ({"hands": REFERENCE_HANDS | {"South": 10_000}}, "hands", "9999"),
        ({"hands": REFERENCE_HANDS | {"South": 7.5}}, "hands", "whole"),
        ({"hands": REFERENCE_HANDS | {"South": {"cards": ["flip"]}}}, "hands", "flip"),
        ({"hands": REFERENCE_HANDS | {"North": "7"}}, "hands", "North went out"),
        ({"hands": REFERENCE_HANDS | {"east": "7"}}, "hands", "twice"),
        ({"pile": 5}, "pile", "Winner takes all"),
        ({"out": "Nobody"}, "out", "Nobody"),
        ({"number": None}, "number", "number"),
        ({"side": "dark"}, "side", "Flip"),
        ({"age": -1}, "age", "seconds"),
    ],
)
def test_bad_content_is_refused_with_its_cause(api, change, field, cause):
    game = api.start(method="B-hand")
    response = api.put(game, **REFERENCE | change)
    assert (response.status_code, response.json["field"]) == (422, field)
    assert cause in response.json["error"]
    assert api.get(game) == game


def test_the_time_of_entry_decides_the_end_and_not_the_time_of_arrival(api, app):
    game = api.start(minutes=10)
    with app.app_context():
        stored = db.session.get(Game, game["id"])
        stored.started_at -= timedelta(minutes=11)
        stored.deadline -= timedelta(minutes=11)
        db.session.commit()
    assert not api.play(game, age=90)["finished"]
    assert api.play(game, age=30)["winners"] == ["North"]


def test_every_change_raises_the_polled_revision(api, client):
    game = api.start()
    url = f"{api.games}/{game['id']}/revision"
    before = client.get(url).json
    api.play(game)
    assert client.get(url).json == before + 1


def test_the_round_before_decides_the_number_when_an_earlier_one_is_deleted(api):
    game = api.play(api.play(api.start(), pile=1), pile=2)
    first, second = (each["id"] for each in game["rounds"])
    third = {"number": 3, "after": second, "out": "East", "pile": 3}
    api.delete(game, first)
    saved = api.put(game, **third).json["rounds"][-1]
    again = api.put(game, **third).json
    assert (saved["number"], again["code"], again["round"]) == (2, "duplicate", saved["id"])


def test_a_delete_may_name_the_version_that_it_means(api):
    game = api.play(api.start())
    round_id = game["rounds"][0]["id"]
    api.put(game, round_id, version=1, out="East", pile=3)
    assert api.delete(game, f"{round_id}?version=1").json["code"] == "changed"
    assert api.delete(game, f"{round_id}?version=2").json["rounds"] == []
