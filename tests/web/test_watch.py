from datetime import timedelta

import pytest

from scorekeeper.actions.groups import home_group
from scorekeeper.store.base import now
from tests.support.api import board_path
from tests.support.forms import soup, text
from tests.support.past import past_game
from tests.support.sharing import key_of, watch_path
from tests.support.statements import before_each_statement


@pytest.fixture
def watch(client, link):
    return watch_path(client, link)


def rows(page):
    return [" ".join(row.get_text(" ").split()) for row in soup(page).select("tbody tr")]


def test_it_shows_places_leader_dealer_rounds_and_time(client, api, watch):
    api.play(api.play(api.start(minutes=45)), out="South", pile=20)
    page = client.get(watch)
    assert rows(page) == [
        "1 N North Leads +164 · 164",
        "2 S South · +20 20",
        "3 E East Deals · · 0",
        "3 W West · · 0",
    ]
    assert "Round 3" in soup(page).h1.text
    assert "45 min left" in text(page)


def test_it_shows_whose_hands_are_missing(client, api, watch):
    api.put(api.start(), to="open-round", number=1, out="North", hands={"East": "7"})
    assert rows(client.get(watch)) == [
        "1 N North Went out 0",
        "1 E East 0",
        "1 S South Hand missing 0",
        "1 W West Deals Hand missing 0",
    ]


def test_a_finished_game_shows_its_result(client, api, watch):
    api.play(api.start(method="B-hand", target=70))
    page = client.get(watch)
    assert "Winner North" in text(page)
    assert rows(page) == ["1 N North out 0", "2 S South 12 12", "3 W West 75 75", "4 E East 77 77"]


def test_the_groups_link_follows_play_and_a_games_link_stays(client, api, watch):
    assert "No game yet" in text(client.get(watch))
    first, second = api.start(["North", "East"]), api.start(["South", "West"])
    assert "South" in rows(client.get(watch))[0]
    api.play(first, pile=5)
    assert "North" in rows(client.get(watch))[0]
    assert "South" in rows(client.get(f"{watch}games/{second['id']}"))[0]


def test_a_deleted_game_gives_way_or_says_so(client, api, watch):
    api.start(["North", "East"])
    game = api.start(["South", "West"])
    client.press(board_path(game), "Delete game")
    assert "North" in rows(client.get(watch))[0]
    page = client.get(f"{watch}games/{game['id']}")
    assert page.status_code == 404
    assert "This game was deleted" in text(page)


def watched_id(client, watch, game):
    page = soup(client.get(f"{watch}games/{game['id']}"))
    revision = client.get(f"{watch}api/games/{game['id']}/revision").text
    assert page.main["data-revision"] == revision
    return revision.split("/")[1]


def rematch_of(client, api, game):
    return api.get({"id": client.press(board_path(game), "Rematch").request.path.split("/")[-1]})


def test_a_games_link_reaches_the_rematch_of_its_rematch(client, api, watch):
    first = api.play(api.start(rounds=1))
    second = api.play(rematch_of(client, api, first))
    assert watched_id(client, watch, first) == second["id"]
    third = rematch_of(client, api, second)
    assert watched_id(client, watch, first) == third["id"]
    assert "Game 3 · Wins: North 2" in text(client.get(f"{watch}games/{first['id']}"))


def test_a_deleted_rematch_gives_way_to_the_result_and_then_to_the_next_one(client, api, watch):
    first = api.play(api.start(rounds=1))
    deleted = rematch_of(client, api, first)
    client.delete(f"{api.games}/{deleted['id']}")
    assert {watched_id(client, watch, each) for each in (first, deleted)} == {first["id"]}
    again = rematch_of(client, api, first)
    assert {watched_id(client, watch, each) for each in (first, deleted)} == {again["id"]}


def test_a_rematch_gives_way_while_the_table_plays_on_in_the_game_before(client, api, watch):
    first = api.play(api.start(rounds=1))
    rematch = rematch_of(client, api, first)
    api.send("PUT", f"games/{first['id']}/end", {"rounds": 5})
    assert watched_id(client, watch, rematch) == rematch["id"]
    api.play(first)
    assert {watched_id(client, watch, each) for each in (first, rematch)} == {first["id"]}


def test_a_new_game_with_most_of_the_players_is_the_same_table(client, api, watch):
    first = api.play(api.start(rounds=1))
    api.start(["South", "West", "Southwest"])
    assert watched_id(client, watch, first) == first["id"]
    following = api.start(["North", "East", "South", "Northeast"])
    assert watched_id(client, watch, first) == following["id"]


@pytest.mark.parametrize(("minutes", "given_up"), [(1, False), (11, True)])
def test_an_unfinished_game_keeps_its_link_until_it_lies_idle(
    app, client, api, watch, minutes, given_up
):
    with app.app_context():
        old = {"id": past_game(home_group(), now() - timedelta(minutes=minutes)).id}
    new = api.start()
    assert watched_id(client, watch, old) == (new if given_up else old)["id"]


def test_the_poll_changes_with_each_change_and_matches_the_page(client, api, link, watch):
    def revision():
        answer = client.get(f"{watch}api/revision").text
        assert soup(client.get(watch)).main["data-revision"] == answer
        return answer

    def rename():
        client.press(f"{link}settings", "Save name", name="Friday")

    seen = [revision()]
    game = api.start()
    for change in (lambda: None, lambda: api.play(game), api.start, rename):
        change()
        seen.append(revision())
    assert len(set(seen)) == 5


def test_the_poll_is_one_query(app, client, api, watch):
    api.start()
    statements = []
    with before_each_statement(app, statements.append):
        client.get(f"{watch}api/revision")
    assert len([each for each in statements if each != "BEGIN"]) == 1


def test_a_token_shows_no_other_groups_game_and_is_no_key(client, link, watch):
    board = client.press("/new", "Start game", {"players-0": "East", "players-1": "West"})
    foreign = board.request.path.rpartition("/")[2]
    for path in (f"{watch}games/{foreign}", f"{watch}api/games/{foreign}/revision"):
        assert client.get(path).status_code == 404
    assert "No game yet" in text(client.get(watch))
    assert client.get(f"/g/{key_of(watch)}/").status_code == 404
    assert client.get(f"/w/{key_of(link)}/").status_code == 404


@pytest.mark.parametrize("method", ["GET", "POST", "PUT", "DELETE"])
def test_no_response_holds_the_key_even_for_a_browser_that_knows_it(
    client, api, link, watch, method
):
    game, deleted = api.play(api.start()), api.start()
    token = soup(client.get(board_path(deleted))).find(attrs={"name": "csrf_token"})["value"]
    # The redirect is not followed, so a toast with the key in its Undo is still waiting.
    assert client.post(f"{board_path(deleted)}/delete", data={"csrf_token": token}).location == link
    games = [f"games/{each}" for each in (game["id"], deleted["id"], "unknown")]
    paths = ["", "api/revision", "nothing", *games, *(f"api/{each}/revision" for each in games)]
    for url in (watch[:-1], "/w/unknown/", *(watch + path for path in paths)):
        response = client.open(url, method=method, headers={"Referer": f"http://localhost{link}"})
        assert key_of(link) not in response.text + str(response.headers)
        assert "Set-Cookie" not in response.headers
        assert method == "GET" or response.status_code in (308, 404, 405)
    assert api.get(game) == game


def test_totals_below_0_have_a_true_minus(client, api, watch):
    api.put(
        api.start(["North", "East"], method="zero-sum"), number=1, out="North", hands={"East": 7}
    )
    assert rows(client.get(watch)) == ["1 N North Leads Deals +7 7", "2 E East −7 −7"]
