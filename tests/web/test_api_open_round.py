from uuid import uuid4

import pytest

from tests.support.api import totals


@pytest.fixture
def game(api):
    return api.start()


@pytest.fixture
def share(api, game):
    opened = uuid4()

    def share(round_id=opened, number=1, out="North", replaces=None, **hands):
        body = {"number": number, "out": out, "hands": hands, "replaces": replaces}
        return api.put(game, round_id, to="open-round", **body)

    return share


def test_the_last_hand_saves_the_round(share):
    share(East="7 skip wild")
    waiting = share(uuid4(), South=12).json
    assert (list(waiting["open_round"]["hands"]), waiting["rounds"]) == (["East", "South"], [])
    saved = share(West="+2 +4 0 5").json
    assert (saved["open_round"], totals(saved)["North"]) == (None, 164)
    assert saved["rounds"][0]["id"] == waiting["open_round"]["id"]


def test_a_different_hand_replaces_only_the_one_that_was_seen(share):
    share(East=7)
    assert share(East="7").status_code == 200
    assert share(East=8).json["code"] == "hand_differs"
    assert share(East=8, replaces={"out": "North", "hands": {"East": 6}}).status_code == 409
    replaced = share(East=8, replaces={"out": "North", "hands": {"East": 7}}).json
    assert replaced["open_round"]["hands"]["East"]["points"] == 8


def test_changing_who_went_out_keeps_the_other_hands(share):
    share(East=7, South=12)
    assert share(out="East").json["code"] == "out_differs"
    changed = share(out="East", replaces={"out": "North"}).json["open_round"]
    assert (changed["out"], list(changed["hands"])) == ("East", ["South"])


def test_a_whole_round_must_agree_with_the_hands_that_are_in(api, game, share):
    share(East=7)
    assert api.put(game, number=1, out="North", pile=90).json["code"] == "hand_differs"
    assert api.play(game, hands={"East": 7, "South": 1, "West": 1})["open_round"] is None


def test_a_late_hand_never_slides_into_the_next_round(api, game, share):
    share(East=1, South=2, West=3)
    share(uuid4(), number=2)
    assert share(East=1).json["code"] == "duplicate"
    assert share(number=2, East=9).json["code"] == "taken"
    assert api.get(game)["open_round"]["hands"] == {}


def test_a_late_hand_does_not_reopen_a_cancelled_round(api, game, share):
    round_id = share().json["open_round"]["id"]
    assert api.delete(game, round_id, to="open-round").json["open_round"] is None
    assert share(East=7).json["code"] == "cancelled"
    share(uuid4())
    assert api.delete(game, round_id, to="open-round").json["open_round"] is not None
