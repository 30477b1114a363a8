"""Tournaments where they meet the group's other features."""

import json
import re

import pytest

from scorekeeper.exchange.importing.undo import last_import, undo_import
from scorekeeper.store.groups import group_with_key
from scorekeeper.web.http.hosting import redact
from tests.support.api import Api, player_id
from tests.support.commands import run_in, run_on
from tests.support.exchanging import bring, exported, new_group, refusal
from tests.support.forms import text
from tests.support.sharing import key_of, watch_path
from tests.support.tournaments import Host, link_of, names, seating


def without_ids(value):
    if isinstance(value, list):
        return [without_ids(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {k: without_ids(v) for k, v in value.items() if k not in ("id", "url", "link", "game")}


@pytest.fixture
def host(api):
    """In its second heat, after a tie-break, a lot, a withdrawal and a newcomer."""
    host = Host(api, 12, format="knockout", advancing=2)
    for table in host.heat["tables"]:
        host.play(table, hands=[10, 10, 10])
    host.draw(tie="round")
    for table in host.heat["tie_breaks"][2:]:
        host.play(table, hands=[5, 9])
    host.send("PUT", "/heats/1/ended")
    host.send("DELETE", f"/players/{host.id_of('Player 001')}")
    host.send("POST", "/players", {"player": "North"})
    assert host.draw(tie="lot").status_code == 201
    host.send("PUT", "/heats/2/clock", {"minutes": 30})
    host.play(host.heat["tables"][0])
    return host


def export_of(app, link, ending="json"):
    with app.app_context():
        return exported(group_with_key(key_of(link)), ending)


def imported(app, file, into=None):
    """The host of the same tournament in another group."""
    with app.app_context():
        group = group_with_key(into.api.root.split("/")[2]) if into else new_group()
        bring(group, file)
        api = Api(app.test_client(), f"/g/{group.key}/")
    (listed,) = api.send("GET", "tournaments").json["tournaments"]
    copy = object.__new__(Host)
    copy.api, copy.id = api, listed["id"]
    return copy


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_tournament_survives_export_and_import_and_goes_on(app, link, host, ending):
    file = export_of(app, link, ending)
    copy = imported(app, file)
    assert without_ids(copy.get()) == without_ids(host.get())
    assert link_of(host.heat["tables"][0]).split("/")[2].encode() not in file
    assert imported(app, file, into=copy).get() == copy.get()
    copy.play(copy.heat["tables"][1])
    copy.draw(tie="lot")
    assert copy.play_to_the_end()["finished"]


def test_a_later_file_adds_its_heats_and_undo_takes_them_back(app, link, host):
    copy = imported(app, export_of(app, link))
    before = copy.get()
    host.play(host.heat["tables"][1])
    host.draw(tie="lot")
    host.play_heat()
    assert without_ids(imported(app, export_of(app, link), copy).get()) == without_ids(host.get())
    for left in (without_ids(before), {"error", "field"}):
        with app.app_context():
            group = group_with_key(copy.api.root.split("/")[2])
            undo_import(group, last_import(group).id)
        assert left in (without_ids(copy.get()), copy.get().keys())


@pytest.mark.parametrize(
    "damage",
    [
        {"players": ["North"]},
        {"heats_drawn": []},
        {"heats_drawn": [{"tables": [{"seats": [0, 0]}]}]},
    ],
)
def test_a_damaged_tournament_in_a_file_is_refused(app, link, host, damage):
    archive = json.loads(export_of(app, link))
    archive["sections"]["tournaments"][0] |= damage
    assert "is missing or not valid" in refusal(json.dumps(archive))


def test_a_tournament_and_its_links_survive_backup_and_restore(app, new_app, link, host, tmp_path):
    assert run_on(app, "backup", tmp_path / "cup.bak").exit_code == 0
    assert run_in(tmp_path / "restored", "restore", tmp_path / "cup.bak").exit_code == 0
    client = new_app(data_dir=tmp_path / "restored", database_url=None).test_client()
    assert client.get(f"{link}api/tournaments/{host.id}").json == host.get()
    assert client.get(link_of(host.heat["tables"][1])).status_code == 200


def test_a_guest_merged_into_a_regular_keeps_seats_and_places(api, host):
    regular, before = player_id(api.start(["South", "West"]), "South"), host.get()
    guest = host.heat["by_lot"][0]
    merged = api.send("POST", f"players/{host.id_of(guest)}/merge", {"into": regular})
    assert merged.status_code == 200
    renamed = json.loads(json.dumps(before).replace(guest, "South"))
    assert host.get()["heats"] == renamed["heats"]
    assert sorted(host.get()["standings"], key=str) == sorted(
        ({**e, "id": regular} if e["name"] == "South" else e for e in renamed["standings"]), key=str
    )


def test_two_entrants_cannot_be_merged(api):
    host = Host(api)
    one, other = (host.id_of(seats[0]) for seats in seating(host.heat))
    refused = api.send("POST", f"players/{one}/merge", {"into": other})
    assert "both entered one tournament" in refused.json["error"]


def test_a_deleted_game_counts_for_nobody_and_can_be_played_anew_after_an_import(app, api, link):
    host = Host(api, heats=1)
    host.play_heat()
    table, before = host.heat["tables"][0], host.get()
    api.send("DELETE", f"games/{table['game']}")
    counted = {each["name"] for each in host.get()["standings"] if each["games"]}
    assert counted == set(host.heat["tables"][1]["players"])
    assert "The host has deleted" in text(api.client.get(link_of(table)))
    assert "Heat 1 · Table 1 has no result" in text(api.client.get(host.page))
    copy = imported(app, export_of(app, link))
    api.client.press(f"{host.page}/heats/1/tables/1", "Bring it back")
    assert host.get() == before

    assert copy.heat["tables"][0]["game"] is None
    page = copy.api.root.replace("api/", f"tournaments/{copy.id}/heats/1/tables/1")
    copy.api.client.press(page, "Start its game anew")
    copy.play(copy.heat["tables"][0])
    assert without_ids(copy.get()) == without_ids(before)


def test_closed_tables_and_players_moved_on_a_board_survive_an_import(app, api, link):
    host = Host(api, 12)
    for name in host.heat["tables"][1]["players"]:
        host.withdraw(name)
    first, third = host.send("PUT", "/heats/1/change").json["heats"][0]["tables"]
    host.join(third, first["players"][0])
    host.join(first, "North")
    host.play_heat()
    copy = imported(app, export_of(app, link))
    assert without_ids(copy.get()) == without_ids(host.get())
    assert len(copy.draw().json["heats"][1]["tables"]) == 3


def test_an_entrant_who_is_removed_from_their_game_stays_in_the_tournament(api):
    host = Host(api)
    table = host.heat["tables"][0]
    api.send("DELETE", f"games/{table['game']}/players/{host.id_of(table['players'][0])}")
    assert len(host.get()["standings"]) == 8


def test_tables_and_guests_flood_neither_the_groups_page_nor_new_game(api, client, link):
    own = api.start(["North", "East"], method="B-seat")
    host = Host(api, players=["North", *names(199)])
    host.play(host.heat["tables"][0])
    group = api.send("GET", "group").json
    assert [each["name"] for each in group["players"]] == ["East", "North"]
    assert [each["id"] for each in group["running"] + group["recent"]] == [own["id"]]
    assert group["last_game"]["id"] == own["id"]
    for path in ("", "new"):
        assert "Player 0" not in client.get(link + path).text
    assert "Cup Heat 1" in text(client.get(link))
    tables = re.findall(r"Cup · Heat 1 · Table (\d+)", text(client.get(f"{link}history")))
    assert tables == [str(number) for number in range(1, 21)]
    api.start(["North", "Player 007"])
    assert "Player 007" in [each["name"] for each in api.send("GET", "group").json["players"]]


def test_the_watch_link_shows_the_tournament_until_another_game_is_played(api, client, link):
    host, watch = Host(api), watch_path(client, link)
    assert "2 tables are still playing" in text(client.get(watch))
    stamp = client.get(f"{watch}api/tournaments/{host.id}/revision").text
    api.play(api.start())
    assert client.get(f"{watch}api/tournaments/{host.id}/revision").text != stamp
    page = client.get(watch)
    assert "North" in text(page)
    assert f"{watch}tournaments/{host.id}" in page.text


def test_a_deleted_tournament_keeps_its_played_games_and_comes_back_whole(api, client, link):
    host = Host(api)
    played, unplayed = host.heat["tables"]
    host.play(played)
    before = host.get()
    deleted = client.press(f"{host.page}/settings", "Delete tournament")
    assert [each["id"] for each in api.send("GET", "games").json["games"]] == [played["game"]]
    assert client.get(link_of(played)).status_code == host.send("GET").status_code == 404
    client.press(deleted, "Undo")
    assert host.get() == before
    assert client.get(link_of(unplayed)).status_code == 200


def test_replacing_the_groups_link_replaces_those_of_its_tables(api, client, link):
    table = Host(api).heat["tables"][0]
    client.press(f"{link}settings", "Replace the link")
    assert client.get(link_of(table)).status_code == 404


def test_a_tables_link_is_hidden_in_logs():
    assert redact("GET /t/mistyped/api/games") == "GET /t/[hidden]/api/games"


def test_a_tables_link_does_not_name_the_rematch_of_its_game(api, client):
    host = Host(api)
    table = host.heat["tables"][0]
    host.play(table)
    rematch = api.send("PUT", f"games/{table['game']}/rematch").json["id"]
    assert api.get({"id": table["game"]})["rematch"] == rematch
    for path in ("", f"api/games/{table['game']}"):
        answer = client.get(link_of(table) + path)
        assert (answer.status_code, rematch in answer.text) == (200, False)


def test_tables_that_played_on_paper_give_their_results_and_get_their_date(api, client):
    host = Host(api, 32, table_size=16, heats=1, finalists=2)

    def give_results():
        for table in host.heat["tables"]:
            url = f"{link_of(table)}api/games/{table['game']}/result"
            assert client.put(url, json={"winners": [min(table["players"])]}).status_code == 200
            api.send("PUT", f"games/{table['game']}/details", {"started_at": "2024-03-01T19:00Z"})

    winners = sorted(map(min, seating(host.heat)))
    give_results()
    assert "has no result" not in text(client.get(host.page))
    host.draw()
    assert sorted(*seating(host.heat)) == winners
    give_results()
    assert host.get()["champions"] == winners[:1]
    assert api.send("GET", "tournaments?state=running").json["tournaments"] == []
    assert json.loads(api.send("GET", "export.json").data)["version"] == 3


def test_tables_score_the_finishing_order_by_the_hosts_awards_also_after_an_import(app, api, link):
    Host(api, game={"method": "places", "awards": [1, 2, 3, 4], "rounds": 1})
    file = export_of(app, link)
    assert json.loads(file)["version"] == 3
    copy = imported(app, file)
    for table in copy.heat["tables"]:
        played = copy.api.put({"id": table["game"]}, number=1, order=table["players"]).json
        assert [each["total"] for each in played["standings"]] == [1, 2, 3, 4]
        assert played["winners"] == table["players"][:1]
    assert copy.draw().status_code == 201
    assert copy.api.get({"id": copy.heat["tables"][0]["game"]})["awards"] == [1, 2, 3, 4]
