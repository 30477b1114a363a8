import pytest

from tests.support.api import REFERENCE_HANDS, player_id, totals
from tests.support.forms import soup, text


@pytest.fixture
def game(api):
    return api.start()


def typed(game, out="North", **hands):
    fields = {f"hand_{player_id(game, name)}": hand for name, hand in hands.items()}
    return fields | {"out": player_id(game, out)}


def new_round(client, game):
    return client.get(f"{game['url']}/rounds/new")


def test_a_typed_round_is_saved_once_and_can_be_undone(client, api, game):
    form = new_round(client, game)
    for _ in range(2):
        board = client.press(form, "Save round", typed(game, **REFERENCE_HANDS))
    assert totals(api.get(game))["North"] == 164
    undone = client.press(board, "Undo")
    assert api.get(game)["rounds"] == []
    client.press(undone, "Undo")
    assert totals(api.get(game))["North"] == 164


def test_an_unknown_card_is_named_beside_its_hand(client, api, game):
    fields = typed(game, **REFERENCE_HANDS | {"South": "3 skpi"})
    page = soup(client.press(new_round(client, game), "Save round", fields))
    south = f"hand_{player_id(game, 'South')}"
    assert "“skpi”" in page.find(id=f"{south}-error").text
    assert page.find(id=south)["value"] == "3 skpi"
    assert api.get(game)["rounds"] == []


def test_more_copies_than_the_deck_holds_take_one_more_press(client, api, game):
    warned = client.press(new_round(client, game), "Save round", typed(game), pile="wild " * 5)
    assert "5 × Wild, and the deck has 4" in text(warned)
    assert api.get(game)["rounds"] == []
    client.press(warned, "Save round")
    assert totals(api.get(game))["North"] == 250


def test_a_correction_starts_from_the_stored_hands(client, api, game):
    round_id = api.play(game, hands=REFERENCE_HANDS | {"West": 5})["rounds"][0]["id"]
    client.press(f"{game['url']}/rounds/{round_id}", "Save round", typed(game, South="1"))
    assert totals(api.get(game))["North"] == 77 + 1 + 5


@pytest.mark.parametrize("was", [{"hands": REFERENCE_HANDS | {"West": 5}}, {"pile": "7 skip 12"}])
def test_a_correction_can_be_undone(client, api, game, was):
    before = api.play(game, **was)["rounds"][0]
    fields = typed(game, "East", North="1", East="", South="2", West="3") | {"pile": ""}
    board = client.press(f"{game['url']}/rounds/{before['id']}", "Save round", fields)
    assert totals(api.get(game))["East"] == 6
    client.press(board, "Undo")
    assert api.get(game)["rounds"] == [before | {"version": 3}]


def test_an_undo_does_not_overwrite_a_later_correction(client, api, game):
    round_id = api.play(game, pile=10)["rounds"][0]["id"]
    board = client.press(f"{game['url']}/rounds/{round_id}", "Save round", pile="20")
    api.put(game, round_id, version=2, out="North", pile=30)
    assert "saved differently in the meantime" in text(client.press(board, "Undo"))
    assert totals(api.get(game))["North"] == 30


def test_a_correction_that_changes_nothing_offers_no_undo(client, api, game):
    round_id = api.play(game, pile=10)["rounds"][0]["id"]
    assert "Undo" not in text(client.press(f"{game['url']}/rounds/{round_id}", "Save round"))


def test_a_form_that_another_phone_overtook_shows_both_and_loses_neither(client, api, game):
    form = new_round(client, game)
    api.play(game, "East", pile=33)
    refused = client.press(form, "Save round", typed(game), pile="50")
    assert refused.status_code == 409
    assert "East went out One pile 33 points" in text(refused)
    client.press(refused, "Save round")
    assert totals(api.get(game)) == {"North": 50, "East": 33, "South": 0, "West": 0}


def test_a_stale_correction_overwrites_only_on_the_second_press(client, api, game):
    round_id = api.play(game, pile=10)["rounds"][0]["id"]
    form = client.get(f"{game['url']}/rounds/{round_id}")
    api.put(game, round_id, version=1, out="North", pile=20)
    refused = client.press(form, "Save round", pile="30")
    assert totals(api.get(game))["North"] == 20
    client.press(refused, "Save round")
    assert totals(api.get(game))["North"] == 30


def test_a_correction_of_a_round_deleted_meanwhile_can_be_added_anew(client, api, game):
    round_id = api.play(game, pile=10)["rounds"][0]["id"]
    form = client.get(f"{game['url']}/rounds/{round_id}")
    api.delete(game, round_id)
    refused = client.press(form, "Save round", pile="30")
    assert "has been deleted" in text(refused)
    client.press(refused, "Save round")
    assert totals(api.get(game))["North"] == 30


def test_a_typed_round_overrules_the_open_round_only_after_showing_it(client, api, game):
    api.put(game, to="open-round", number=1, out="East", hands={"West": "skip"})
    refused = client.press(new_round(client, game), "Save round", typed(game), pile="50")
    assert "East went out" in text(refused)
    client.press(refused, "Save round")
    assert totals(api.get(game))["North"] == 50


def test_an_order_is_typed_corrected_and_undone(client, api):
    game = api.start(method="places", awards=[3, 1, 0, -2], deck="flip")
    north, south = player_id(game, "North"), player_id(game, "South")
    gap = client.press(new_round(client, game), "Save round", {"out": north, "later-1": south})
    assert "without a gap" in text(gap)
    twice = client.press(gap, "Save round", {"later-0": south})
    assert "South is in the order twice" in text(twice)
    board = client.press(twice, "Save round", {"later-1": ""})
    assert "★ North +3 East −2 South +1 West −2" in text(board)
    edit = f"{game['url']}/rounds/{api.get(game)['rounds'][0]['id']}"
    corrected = client.press(edit, "Save round", nobody_out="y")
    [saved] = api.get(game)["rounds"]
    assert (saved["nobody_out"], saved["order"]) == (True, ["North", "South"])
    client.press(corrected, "Undo")
    [saved] = api.get(game)["rounds"]
    assert (saved["out"], saved["order"]) == ("North", ["North", "South"])


def test_a_round_that_nobody_wins_is_typed_and_comes_back_by_undo(client, api, game):
    assert "Nobody won" in text(client.press(new_round(client, game), "Save round", out="nobody"))
    edit = f"{game['url']}/rounds/{api.get(game)['rounds'][0]['id']}"
    client.press(client.press(edit, "Save round", typed(game, **REFERENCE_HANDS)), "Undo")
    assert api.get(game)["rounds"][0]["nobody_out"]
