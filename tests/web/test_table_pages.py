import pytest

from tests.support.api import PLAYERS, board_path, player_id, totals
from tests.support.forms import soup, text
from tests.support.playing import PAIRED, TEN


def table(game):
    return f"{board_path(game)}/table"


def offers(client, game, name):
    chair = soup(client.get(table(game))).find(id=f"chair-{player_id(game, name)}")
    return {each.text: each["formaction"] for each in chair("button")} if chair else {}


def post(client, game, url):
    token = soup(client.get(f"{board_path(game)}/details")).find(attrs={"name": "csrf_token"})
    return client.post(url, data={"csrf_token": token["value"]}, follow_redirects=True)


def state(game):
    return [(each["name"], each["presence"]) for each in game["players"]], game["dealer"]


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("Sit out", "East sits out"),
        ("Leave", "East has left"),
        ("Deal next", "East deals"),
        ("4", "East is in seat 4"),
    ],
)
def test_each_change_is_one_button_and_can_be_undone(client, api, label, said):
    game = api.start()
    page = post(client, game, offers(client, game, "East")[label])
    assert said in text(page)
    assert state(api.get(game)) != state(game)
    client.press(page, "Undo")
    assert state(api.get(game)) == state(game)


@pytest.mark.parametrize(("name", "seat"), [("East", "3"), ("West", "1")])
def test_undoing_a_move_also_restores_the_order_around_someone_who_is_away(client, api, name, seat):
    game = api.start()
    post(client, game, offers(client, game, "South")["Sit out"])
    before = state(api.get(game))
    page = post(client, game, offers(client, game, name)[seat])
    assert f"{name} is in seat {seat}" in text(page)
    client.press(page, "Undo")
    assert state(api.get(game)) == before


def test_whoever_has_left_is_only_offered_to_come_back(client, api):
    game = api.start()
    client.press(table(game), "Leave")
    assert list(offers(client, game, "North")) == ["Come back"]
    assert "North is back" in text(client.press(table(game), "Come back"))


def test_the_last_two_are_not_offered_to_go_and_a_stale_page_is_told_why(client, api):
    game = api.start(PLAYERS[:3])
    stale = offers(client, game, "East")["Leave"]
    client.press(table(game), "Sit out")
    assert list(offers(client, game, "East")) == ["Deal next", "2"]
    page = post(client, game, stale)
    assert page.status_code == 422
    assert "Players and seats" in text(page)
    assert "A game needs at least two players." in text(page)


def test_a_finished_game_and_an_open_round_offer_nothing_and_say_why(client, api):
    finished, shared = api.play(api.start(target=100)), api.start()
    api.put(shared, to="open-round", number=1, out="North", hands={"East": 5})
    for game, reason in [(finished, "This game is finished"), (shared, "Hands are coming in")]:
        page = client.get(f"{table(game)}/join", follow_redirects=True)
        assert reason in text(page)
        assert "Add a player" not in text(page)
        assert not soup(page)("button")


def test_a_full_table_offers_no_chair(client, api):
    said = text(client.get(table(api.start(TEN))))
    assert "The table is full" in said
    assert "Add a player" not in said


def test_a_button_needs_its_token(client, api):
    game = api.start()
    assert client.post(offers(client, game, "East")["Leave"]).status_code == 400


def test_a_deleted_game_has_no_table(client, api):
    game = api.start()
    client.press(board_path(game), "Delete game")
    assert client.get(table(game)).status_code == 404


def test_a_joiner_is_offered_the_worst_total_and_can_be_taken_back(client, api):
    game = api.play(api.start(method="B-hand"))
    page = client.press(f"{table(game)}/join", "Add to the game", player="Centre")
    assert totals(api.get(game))["Centre"] == 77
    client.press(page, "Undo")
    assert state(api.get(game)) == state(game)


def test_the_name_of_someone_who_was_there_from_the_start_offers_no_undo(client, api):
    page = client.press(f"{table(api.start())}/join", "Add to the game", player="east")
    assert "East is in this game already." in text(page)
    assert "Undo" not in text(page)


def test_a_known_player_joins_the_smallest_team_without_a_total_of_their_own(client, api):
    west = player_id(api.start(), "West")
    game = api.start(PLAYERS[:3], method="B-hand", teams=[PAIRED[0], ["East"]])
    api.play(game, "East", {"North": 5, "South": 6})
    client.press(f"{table(game)}/join", "Add to the game", known=west)
    assert totals(api.get(game)) == {"North": 11, "East": 0, "South": 11, "West": 0}


@pytest.mark.parametrize(
    ("start", "reason"), [("500", "would end the game"), ("many", "not a whole number")]
)
def test_a_bad_start_is_explained_beside_its_field_and_the_name_stays(client, api, start, reason):
    page = client.press(f"{table(api.start())}/join", "Add to the game", player="Up", start=start)
    assert reason in soup(page).find(id="start-error").text
    assert (page.status_code, soup(page).find(id="player")["value"]) == (422, "Up")


def test_only_a_latecomer_is_offered_another_starting_total(client, api):
    game = api.play(api.start())
    page = client.press(f"{table(game)}/join", "Add to the game", player="Centre", start="300")
    (link,) = soup(page).select("a[href$='/start']")
    client.press(link["href"], "Save", start="30")
    assert totals(api.get(game))["Centre"] == 30


def test_a_finished_game_takes_a_title_and_a_note_as_text(client, api):
    game = api.play(api.start(target=100))
    path = f"{board_path(game)}/details"
    client.press(path, "Save", title=" <b>Final</b> ", note="No stacking\r\n</textarea> 100%")
    assert api.get(game)["title"] == "<b>Final</b>"
    assert api.get(game)["revision"] == game["revision"] + 1
    assert soup(client.get(path)).find(id="note").text == "No stacking\n</textarea> 100%"


@pytest.mark.parametrize(("field", "typed"), [("title", "x" * 61), ("note", "x\n" * 501)])
def test_a_text_that_is_too_long_is_refused_beside_its_field(client, api, field, typed):
    page = client.press(f"{board_path(api.start())}/details", "Save", {field: typed})
    assert "Use at most" in soup(page).find(id=f"{field}-error").text
    assert typed in page.text
