import pytest

from tests.support.api import board_path, player_id
from tests.support.forms import soup, text


def test_an_end_by_hand_names_the_winner_and_play_on_just_reopens(client, api):
    game = api.play(api.start())
    result = client.press(game["url"], "End game now")
    assert "Winner North" in text(result)
    assert "Round 2" in text(client.press(result, "Play on"))


def test_a_rematch_keeps_the_end_that_was_agreed_before_playing_on(client, api):
    game = api.play(api.start(), pile=523)
    api.send("PUT", f"games/{game['id']}/end", {"target": 600})
    assert api.play(game, pile=77)["finished"]
    assert "to 500" in text(client.press(game["url"], "Rematch"))


def test_a_tie_names_both_winners(client, api):
    game = api.play(api.start(rounds=2), pile=9)
    api.play(game, "East", pile=9)
    assert "Tie North and East" in text(client.get(game["url"]))


def test_two_taps_on_rematch_make_one_game(client, api):
    result = client.get(api.play(api.start(), pile=500)["url"])
    first, second = (client.press(result, "Rematch").request.path for _ in range(2))
    assert first == second
    assert len(client.get(api.games).json["games"]) == 2


def test_a_deleted_game_is_gone_until_undo(client, api):
    game = api.play(api.start())
    group_page = client.press(game["url"], "Delete game")
    assert client.get(api.games).json["games"] == []
    assert client.get(game["url"]).status_code == 404
    client.press(group_page, "Undo")
    assert api.get(game)["rounds"] == game["rounds"]


def test_a_stale_button_changes_nothing_and_says_so(client, api):
    game = api.start()
    response = client.press(game["url"], "Delete game", csrf_token="old")
    assert (response.status_code, "stale" in text(response)) == (400, True)
    assert api.get(game) == game


def test_the_groups_page_shows_running_games_then_new_game_then_past_ones(client, api, link):
    api.play(api.start(), pile=500)
    api.start()
    page = text(client.get(link))
    assert page.index("Resume round 1") < page.index("New game") < page.index("North won")


def test_a_knockout_that_leaves_one_player_seated_leads_to_the_seats(client, api):
    game = api.start(["North", "East", "South"], method="B-hand", knockout=True, target=50)
    south = f"{api.games}/{game['id']}/players/{player_id(game, 'South')}/presence"
    api.play(game, "South", {"North": 1, "East": 40})
    client.put(south, json={"presence": "resting"})
    api.play(game, hands={"East": 10})
    board = client.get(game["url"])
    assert "bring someone back" in text(board)
    assert not soup(board).select("a.seat")


@pytest.mark.parametrize(
    "screen",
    [
        "table",
        "table/join",
        "table/x/start",
        "change-end",
        "play-on",
        "details",
        "rules",
        "date",
        "result",
    ],
)
def test_a_screen_of_the_app_says_that_it_needs_javascript_and_leads_back(client, api, screen):
    board = board_path(api.start())
    page = soup(client.get(f"{board}/{screen}"))
    assert page.find(id="boot")
    assert "needs JavaScript" in page.noscript.text
    assert page.find("a", string="Back to the game")["href"] == board
    client.press(board, "Delete game")
    assert client.get(f"{board}/{screen}").status_code == 404


def test_a_late_joiners_start_has_its_own_line(client, api):
    game = api.play(api.start(["North", "East"], method="B-hand"), hands={"East": 15})
    api.send("POST", f"games/{game['id']}/players", {"player": "South"})
    assert soup(client.get(game["url"])).select_one("li.start p").text.strip() == "South 15"


def test_a_round_names_its_winner_and_everyone_who_scored(client, api):
    game = api.play(api.start(method="zero-sum"), hands={"East": 1200, "South": 0, "West": 5})
    scores = soup(client.get(game["url"])).select(".plain-rounds p span")
    assert [each.text for each in scores] == ["★ North +1205", "East −1200", "West −5"]
