import pytest

from scorekeeper.rules.decks import DECKS
from tests.support.api import board_path, totals
from tests.support.forms import soup, text
from tests.support.playing import PAIRED


def rules(client, game):
    return client.get(f"{board_path(game)}/rules")


def test_own_values_score_new_games_until_the_printed_ones_are_back(client, api, link):
    path = f"{link}card-values/classic"
    assert "1 value of your own" in text(client.press(path, "Save", {"light.wild": "40"}))
    own = api.start()
    page = client.press(path, "Back to the printed values")
    assert totals(api.play(api.start()))["North"] == 164
    assert totals(api.play(own))["North"] == 154
    assert "Wild Printed: 50 40" in text(rules(client, own))
    client.press(page, "Undo")
    assert totals(api.play(api.start()))["North"] == 154


def test_an_emptied_field_means_the_printed_value_and_zero_means_zero(client, api, link):
    client.press(f"{link}card-values/classic", "Save", {"light.wild": "", "light.7": "0"})
    assert totals(api.play(api.start()))["North"] == 157


@pytest.mark.parametrize(("typed", "reason"), [("1000", "from 0 to 999"), ("4.5", "whole number")])
def test_a_bad_value_is_explained_in_sight_beside_its_card(client, link, typed, reason):
    page = soup(client.press(f"{link}card-values/flip", "Save", {"dark.7": typed}))
    error = page.find(id="dark.7-error")
    assert reason in error.text
    assert error.find_parent("details").has_attr("open")
    assert page.find(id="dark.7")["value"] == typed


def test_an_unknown_deck_is_not_found(client, link):
    assert client.get(f"{link}card-values/tarot").status_code == 404


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_the_rules_list_every_card_of_the_deck_and_its_caveats(client, api, deck):
    said = text(rules(client, api.start(deck=deck.code)))
    cards = [card for side in deck.sides.values() for card in side.values()]
    for card in cards:
        if card.kind.tone != "plain" and card.kind.code != "out":
            assert f"{card.kind.name} {card.points}" in said
    assert all(str(caveat) in said for caveat in deck.caveats)


@pytest.mark.parametrize(
    ("options", "sentence", "points"),
    [
        ({}, "The highest total wins", "+164 0 0 0"),
        ({"teams": PAIRED}, "A partner’s cards do not count", "+152 0 +152 0"),
        ({"method": "B-hand", "knockout": True}, "reaches 500 is knocked out", "0 +77 +12 +75"),
        ({"method": "B-seat"}, "ends after round 10", "0 +2 +3 +4"),
        ({"method": "B-seat", "rotating": True, "dealer": "East"}, "East deals", "0 +4 +1 +2"),
        ({"target": None}, "until someone ends it", "+164 0 0 0"),
    ],
)
def test_the_rules_explain_this_games_method_with_an_example(
    client, api, options, sentence, points
):
    page = rules(client, api.start(**options))
    assert sentence in text(page)
    assert [each.text for each in soup(page).select(".example b")] == points.split()
