"""A game as a whole, the group, its players and its statistics, through the API."""

import json
import re

import pytest

from tests.support.api import PLAYERS, player_id


def test_a_game_is_ended_and_reopened(api):
    game = api.play(api.start())
    ended = api.send("PUT", f"games/{game['id']}/ended").json
    assert (ended["ended_by_hand"], ended["winners"]) == (True, ["North"])
    assert api.send("DELETE", f"games/{game['id']}/ended").json["finished"] is False


def test_a_deleted_game_is_gone_until_it_is_brought_back(api):
    game = api.play(api.start())
    path = f"games/{game['id']}"
    assert api.send("DELETE", path).json["deleted"] is True
    assert api.send("GET", path).status_code == 404
    assert api.send("GET", f"{path}?even_deleted=true").json["rounds"] == game["rounds"]
    assert api.send("DELETE", f"deleted-{path}").json["deleted"] is False
    assert api.get(game)["rounds"] == game["rounds"]


def test_asking_twice_for_the_rematch_gives_one_game(api):
    game = api.start(method="B-hand", rounds=3)
    first, again = (api.send("PUT", f"games/{game['id']}/rematch") for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    assert (api.get(game)["rematch"], first.json["end"]) == (first.json["id"], game["end"])


def test_a_title_and_a_note_are_changed_one_at_a_time(api):
    path = f"games/{api.start(title='Camp')['id']}/details"
    assert api.send("PUT", path, {"note": "It rained."}).json["title"] == "Camp"
    assert api.send("PUT", path, {"title": "Lake", "note": "x" * 1001}).json["field"] == "note"
    game = api.send("PUT", path, {}).json
    assert (game["title"], game["note"]) == ("Camp", "It rained.")


def test_by_id_no_name_stands_for_a_player_in_a_game_or_its_conflict(api):
    game = api.start(method="B-hand")
    api.play(game, adjustments=[{"player": "East", "points": 5}])
    api.delete(game, api.play(game)["rounds"][1]["id"])
    api.send("POST", f"games/{game['id']}/players", {"player": "Centre"})
    api.put(game, to="open-round", number=2, out="East", hands={"North": 5})
    api.send("PUT", f"games/{game['id']}/ended")
    record = api.send("GET", f"games/{game['id']}?by=id").json
    assert record["open_round"]["out"] == player_id(game, "East")
    assert api.get(game)["open_round"] is None
    assert (
        api.send("PUT", f"games/{game['id']}/dealer?by=id", {"dealer": "x"}).json["game"] == record
    )
    assert api.send("GET", "games?by=id").json["games"] == [record]
    for each in (*record["players"], *record["standings"]):
        del each["name"]
    assert not [name for name in [*PLAYERS, "Centre"] if name in json.dumps(record)]


def test_one_request_tells_a_phone_all_about_its_group(api):
    finished, running = api.play(api.start(), pile=500), api.start(["North", "Centre"])
    api.send("PUT", "decks/classic/cards/skip", {"points": 25})
    group = api.send("GET", "group").json
    assert group["players"] == api.send("GET", "players").json["players"]
    assert group["decks"] == api.send("GET", "decks").json["decks"]
    assert (group["last_game"], group["now"] > running["started_at"]) == (running, True)
    assert [each["id"] for each in group["running"]] == [running["id"]]
    (recent,) = group["recent"]
    assert (recent["revision"], recent["round_count"]) == (finished["revision"], 1)
    assert [(each["name"], each["total"]) for each in recent["players"] if each["won"]] == [
        ("North", 500)
    ]


def test_a_player_is_renamed_recoloured_and_retired_and_boards_hear_of_it(api):
    game = api.start()
    path = f"players/{player_id(game, 'North')}"
    api.send("PUT", path, {"name": "Centre", "colour": 7})
    player = api.send("PUT", path, {"retired": True}).json
    assert (player["name"], player["colour"], player["retired"]) == ("Centre", 7, True)
    assert api.get(game)["revision"] > game["revision"]


@pytest.mark.parametrize("change", [{"name": "east"}, {"name": " "}, {"colour": 16}])
def test_a_refused_change_to_a_player_changes_nothing_at_all(api, change):
    path = f"players/{player_id(api.start(), 'North')}"
    before = api.send("GET", path).json
    response = api.send("PUT", path, change | {"retired": True})
    assert (response.status_code, response.json["field"]) == (422, *change)
    assert api.send("GET", path).json == before


def test_a_merged_players_id_leads_to_the_one_who_remains(api):
    game, misspelt = api.start(), api.start(["Nroth", "East"])
    going, staying = player_id(misspelt, "Nroth"), player_id(game, "North")
    merged = api.send("POST", f"players/{going}/merge", {"into": staying}).json
    assert (merged["name"], merged["former_ids"]) == ("North", [going])
    assert api.send("GET", f"players/{going}").json == merged
    met = api.send("POST", f"players/{staying}/merge", {"into": player_id(game, "East")})
    assert (met.status_code, met.json["field"]) == (422, "into")


def test_the_leaderboard_and_the_records_count_the_finished_games_of_a_period(api):
    game = api.play(api.start(target=100))
    api.play(api.start(), "East", pile=300)
    best = api.send("GET", "leaderboard").json["leaderboard"][0]
    assert [best[key] for key in ("name", "rank", "games", "wins")] == ["North", 1, 1, 1]
    hand = next(
        each for each in api.send("GET", "records").json["records"] if each["kind"] == "hand"
    )
    assert (hand["size"], hand["players"][0]["name"], hand["game"]) == (77, "East", game["id"])
    assert api.send("GET", "leaderboard?period=1999&zone=Asia/Tokyo").json["leaderboard"] == []


@pytest.mark.parametrize("query", ["period=soon", "zone=Mars", "zone=../x", "zone=Europe", "zone="])
def test_an_unknown_period_or_zone_is_named(api, query):
    response = api.send("GET", f"records?{query}")
    assert (response.status_code, response.json["field"]) == (422, query.partition("=")[0])


def test_the_export_is_the_pages(api, client, link):
    api.play(api.start())
    assert (
        api.send("GET", "export.json").json["games"]
        == client.get(f"{link}export.json").json["games"]
    )
    sheets = api.send("GET", "export.csv?language=de"), client.get(f"{link}export.csv?language=de")
    assert {each.mimetype for each in sheets} == {"text/csv"}
    assert len({re.sub(r"exported_at[^,]*", "", each.text) for each in sheets}) == 1


def test_a_bodys_faults_are_worded_in_the_readers_language(api):
    response = api.client.post(api.games, json={}, headers={"Accept-Language": "de"})
    assert response.json == {"error": "„players“ fehlt.", "field": "players"}
