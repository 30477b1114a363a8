"""No-shows and latecomers: the tables' boards and the tournament say the same."""

from itertools import chain
from uuid import uuid4

import pytest

from scorekeeper.rules.game import Method
from tests.support.forms import text
from tests.support.tournaments import Host, link_of, names, seating

LONG = {"method": "B-hand", "rounds": 3}


def withdrawn(host):
    return [each["name"] for each in host.get()["standings"] if each["withdrawn"]]


def test_someone_added_on_a_board_is_entered_and_drawn(api):
    host = Host(api)
    host.join(host.heat["tables"][0], "North")
    assert host.heat["change"] is None
    host.play_heat()
    assert "North" in chain(*seating(host.draw().json["heats"][1]))


def test_undo_of_adding_a_stranger_leaves_no_trace(api):
    host = Host(api)
    before, table = host.get(), host.heat["tables"][0]
    host.join(table, "Nroth")
    host.remove(table, "Nroth")
    assert host.get() == before
    assert "Nroth" not in api.send("GET", "players").text


@pytest.mark.parametrize("has_left", [False, True])
def test_adding_someone_from_another_table_moves_them_and_undo_takes_it_back(api, has_left):
    host = Host(api, game=LONG)
    first, second = host.heat["tables"]
    mover = first["players"][0]
    if has_left:
        host.set_presence(first, mover, "left")
    before = host.get()
    host.join(second, mover)
    assert (mover in host.sitting(first), mover in host.sitting(second)) == (False, True)
    assert (withdrawn(host), host.heat["change"]) == ([], None)
    assert "plays at table 2" in host.set_presence(first, mover, "playing").json["error"]
    host.remove(second, mover)
    assert (host.get(), mover in host.sitting(first)) == (before, not has_left)


def test_a_heat_counts_once_for_someone_who_fills_in_at_a_second_table(api):
    host = Host(api)
    first, second = host.heat["tables"]
    host.play(first)
    host.join(second, winner := min(first["players"]))
    host.play(second, [winner, *second["players"]])
    own = next(each for each in host.get()["standings"] if each["name"] == winner)
    assert (own["games"], own["place_points"]) == (1, 100)


def test_leaving_on_a_board_is_withdrawing_and_coming_back_is_entering(api):
    host = Host(api, game=LONG)
    table = host.heat["tables"][0]
    host.play(table)
    host.set_presence(table, table["players"][0], "resting")
    assert withdrawn(host) == []
    host.set_presence(table, table["players"][0], "left")
    assert withdrawn(host) == table["players"][:1]
    host.set_presence(table, table["players"][0], "playing")
    assert withdrawn(host) == []


@pytest.mark.parametrize("method", Method)
def test_whoever_is_withdrawn_leaves_their_table_and_cannot_win_there(api, method):
    host = Host(api, game={"method": method, "rounds": 3})
    table = host.heat["tables"][0]
    host.play(table)
    host.play(table)
    host.withdraw(leader := min(table["players"]))
    assert leader not in host.sitting(table)
    host.play(table)
    ended = api.get({"id": table["game"]})
    assert (ended["finished"], ended["standings"][-1]["name"]) == (True, leader)


def test_whoever_is_brought_back_has_their_seat_unless_they_missed_a_round(api):
    host = Host(api, game=LONG)
    table = host.heat["tables"][0]
    player = table["players"][0]
    for missed_a_round in (False, True):
        host.withdraw(player)
        if missed_a_round:
            host.play(table)
        host.enter(player)
        assert (player in host.sitting(table), withdrawn(host)) == (not missed_a_round, [])


def test_a_no_show_who_was_removed_on_the_board_can_be_brought_back_to_it(api):
    host = Host(api)
    table = host.heat["tables"][0]
    for _twice in range(2):
        host.remove(table, late := table["players"][0])
        assert withdrawn(host) == [late]
        host.enter(late)
        assert (late in host.sitting(table), withdrawn(host)) == (True, [])


def test_a_round_in_which_the_leaver_has_entered_their_hand_is_finished_with_it(api):
    host = Host(api, game=LONG)
    table = host.heat["tables"][0]
    game, round_id = {"id": table["game"]}, uuid4()
    out, leaver, absent, last = table["players"]
    api.put(game, round_id, to="open-round", number=1, out=out, hands={leaver: 5})
    host.withdraw(leaver)
    host.withdraw(absent)
    saved = api.put(game, round_id, to="open-round", number=1, out=out, hands={last: 9}).json
    assert saved["rounds"][0]["points"] == {out: 0, leaver: 5, absent: 0, last: 9}
    assert host.sitting(table) == [out, last]


def test_a_winner_who_has_gone_keeps_the_win_unless_the_table_plays_on(api):
    host = Host(api, game=LONG)
    table = host.heat["tables"][0]
    game, winner = {"id": table["game"]}, min(table["players"])
    host.play(table)
    api.send("PUT", f"games/{game['id']}/ended")
    host.withdraw(winner)
    for plays_on in (False, True):
        api.send("DELETE", f"games/{game['id']}/ended")
        assert winner not in host.sitting(table)
        if plays_on:
            host.play(table)
        ended = api.send("PUT", f"games/{game['id']}/ended").json
        assert (winner in ended["winners"]) is not plays_on


def test_a_leaving_that_arrives_after_the_player_has_played_on_withdraws_nobody(api):
    host = Host(api)
    table = host.heat["tables"][0]
    host.play_heat()
    host.draw()
    host.play_heat()
    api.send("PUT", f"games/{table['game']}/end", {"rounds": 2})
    assert host.set_presence(table, table["players"][0], "left").status_code == 200
    assert withdrawn(host) == []


def test_nobody_enters_a_knockout_when_only_the_final_is_left(api):
    host = Host(api, format="knockout", advancing=1)
    host.play_heat()
    assert (host.get()["entry"], host.enter("North").json["code"]) == ("closed", "finished")
    host.draw()
    assert host.join(host.heat["tables"][0], "North").json["code"] == "finished"
    assert "North" not in api.send("GET", "players").text


@pytest.mark.parametrize("advancing", [1, 2])
def test_whoever_enters_just_before_the_last_heat_begins_must_play_it(api, client, advancing):
    host = Host(api, 7, format="knockout", advancing=advancing)
    entered = client.press(f"{host.page}/players", "Enter the tournament", player="North")
    assert "North has entered, and sits at table 2" in text(entered)
    assert len(host.play_to_the_end()["heats"]) == 2


def test_a_table_that_keeps_its_game_gets_the_title_and_end_of_its_new_seats(api):
    host = Host(api, 6, format="knockout", game={"method": "B-seat", "rotating": True})
    for name in host.heat["tables"][1]["players"][:2]:
        host.withdraw(name)
    (table,) = host.send("PUT", "/heats/1/change").json["heats"][0]["tables"]
    game, usual = api.get({"id": table["game"]}), api.start(method="B-seat", rotating=True)
    assert (game["title"], game["end"]) == ("Cup · Final", usual["end"])


def test_the_host_is_told_first_where_an_entry_would_add_a_heat(api, client):
    host = Host(api, 14, format="knockout", advancing=2)
    before_the_heat = client.get(f"{host.page}/players")
    host.play_heat()
    asked = client.press(before_the_heat, "Enter the tournament", player="North")
    assert "would add a heat" in text(asked)
    assert (host.get()["entry"], len(host.get()["standings"])) == ("adds_heat", 14)
    assert "North has entered" in text(client.press(asked, "Enter and add a heat"))


def test_a_no_show_moves_one_player_and_only_their_two_tables_change(api, client):
    host = Host(api, 17)
    before = host.heat["tables"]
    host.withdraw(before[4]["players"][0])
    mover = before[1]["players"][-1]
    asked = client.get(f"{host.page}/heats/1/change")
    assert f"{mover} From table 2 to table 5" in text(asked)
    client.press(asked, "Seat them anew")
    after = host.heat["tables"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [1, 0, 1, 1, 0]
    assert after[4]["players"] == host.sitting(after[4]) == [*before[4]["players"][1:], mover]


def test_a_no_show_that_moves_nobody_asks_the_host_nothing(api, client):
    host = Host(api, 13)
    host.withdraw(host.heat["tables"][0]["players"][0])
    assert "drawn differently" not in text(client.get(host.page))


def test_a_round_that_waited_through_a_reseating_arrives_by_the_new_link(api):
    host = Host(api, 17, game=LONG)
    old = host.heat["tables"][1]
    as_played = host.table_now(old)
    host.withdraw(host.heat["tables"][4]["players"][0])
    host.send("PUT", "/heats/1/change")
    assert api.client.get(link_of(old)).status_code == 404
    host.play(host.heat["tables"][1], old["players"], **as_played)
    assert api.get({"id": old["game"]})["rounds"][0]["seats"] == old["players"]


def test_whoever_is_moved_to_a_table_gains_nothing_from_a_round_that_they_missed(api):
    host = Host(api, 17, game=LONG)
    table = host.heat["tables"][4]
    host.withdraw(table["players"][0])
    as_played = host.table_now(table)
    host.send("PUT", "/heats/1/change")
    host.play(host.heat["tables"][4], table["players"][1:], **as_played)
    assert list(host.heat["tables"][4]["totals"].values()) == [0, 10, 10]


def test_a_table_is_seated_anew_although_no_shows_have_left_only_its_last_one_in(api):
    host = Host(api, 9, game={"method": "B-hand", "knockout": True, "target": 100})
    for name in host.heat["tables"][0]["players"][:2] + host.heat["tables"][1]["players"][:1]:
        host.withdraw(name)
    tables = host.send("PUT", "/heats/1/change").json["heats"][0]["tables"]
    assert [(each["state"], len(host.sitting(each))) for each in tables] == [("playing", 3)] * 2


def test_a_closed_table_can_only_send_its_rounds_to_the_host(api, client):
    host = Host(api, 6, game=LONG)
    kept, closed = host.heat["tables"]
    api.send("DELETE", f"games/{kept['game']}")
    assert client.delete(f"{link_of(kept)}api/deleted-games/{kept['game']}").status_code == 404
    as_played = host.table_now(closed)
    for name in closed["players"][:2]:
        host.withdraw(name)
    assert "Table 2 would close" in text(client.get(f"{host.page}/heats/1/change"))
    host.send("PUT", "/heats/1/change")
    assert seating(host.heat) == [[*kept["players"], closed["players"][2]]]
    assert "The host has closed this table" in text(client.get(link_of(closed)))
    client.delete(f"{link_of(closed)}api/deleted-games/{closed['game']}")
    host.play(closed, **as_played)
    assert "Heat 1 · Table 2 had begun before it was closed" in text(client.get(host.page))
    assert sorted(each["name"] for each in host.get()["standings"]) == names(6)
    host.send("PUT", "/heats/1/ended")
    assert host.draw().status_code == 201


def test_the_host_is_told_of_a_table_with_one_player_left(api, client):
    host = Host(api, table_size=2)
    host.play(host.heat["tables"][0])
    host.withdraw(host.heat["tables"][1]["players"][0])
    assert "Heat 1 · Table 2 has too few players left" in text(client.get(host.page))


def test_ending_all_tables_can_be_undone(api, client):
    host = Host(api, 12, game=LONG)
    api.send("PUT", f"games/{host.heat['tables'][0]['game']}/ended")
    before = host.get()
    ended = client.press(f"{host.page}/heats/1/clock", "End all tables now")
    assert {table["state"] for table in host.heat["tables"]} == {"finished"}
    client.press(ended, "Undo")
    assert host.get() == before


@pytest.mark.parametrize(("kind", "count"), [("league", 8), ("knockout", 8), ("knockout", 16)])
def test_whoever_is_out_cannot_be_added_on_a_board(api, kind, count):
    host = Host(api, count, format=kind, heats=1)
    host.play_heat()
    heat = host.draw().json["heats"][1]
    table, out = heat["tables"][0], max(set(names(count)) - set(chain(*seating(heat))))
    assert host.join(table, out).status_code == (409 if heat["final"] else 422)
    told = api.get({"id": table["game"]})["tournament"]
    assert told["takes_players"] is not heat["final"]
    assert heat["final"] or host.id_of(out) in told["out"]


def test_a_finalist_who_was_replaced_cannot_come_back_on_the_board(api):
    host = Host(api, heats=1)
    host.play_heat()
    final = host.draw().json["heats"][1]["tables"][0]
    host.withdraw(replaced := final["players"][0])
    host.send("PUT", "/heats/2/change")
    assert host.set_presence(final, replaced, "playing").json["code"] == "finished"
    assert api.get({"id": final["game"]})["tournament"]["out"] == [host.id_of(replaced)]


def test_a_tie_break_is_only_for_those_who_are_level(api, client):
    host = Host(api, format="knockout", advancing=2)
    first, second = host.heat["tables"]
    host.play(first, hands=[10, 10, 30])
    host.play(second)
    (tie_break,) = host.draw(tie="round").json["heats"][0]["tie_breaks"]
    assert host.join(tie_break, max(first["players"])).json["code"] == "finished"
    host.withdraw(tie_break["players"][0])
    assert "too few players left. Bring someone back" in text(client.get(host.page))


def test_undo_can_leave_one_player_at_a_table_again(api):
    host = Host(api, 9, table_size=3)
    _, second, third = host.heat["tables"]
    for name in third["players"][:2]:
        host.withdraw(name)
    before = host.get()
    host.join(third, mover := second["players"][0])
    assert host.remove(third, mover).status_code == 200
    host.set_presence(third, third["players"][0], "playing")
    assert host.set_presence(third, third["players"][0], "left").status_code == 200
    assert (host.get(), host.sitting(second)) == (before, second["players"])


def test_undo_of_a_mistyped_entry_leaves_no_trace_and_can_be_undone(api, client):
    host = Host(api)
    before = host.get()
    entered = client.press(f"{host.page}/players", "Enter the tournament", player="Nroth")
    undone = client.press(entered, "Undo")
    assert host.get() == before
    assert "Nroth" not in api.send("GET", "players").text
    assert "Nroth has entered" in text(client.press(undone, "Undo"))


@pytest.mark.parametrize("withdraws_first", [True, False])
def test_whoever_played_a_late_round_keeps_that_game_although_they_have_gone(api, withdraws_first):
    host = Host(api)
    table = host.heat["tables"][0]
    as_played, winner = host.table_now(table), min(table["players"])
    host.play_heat()
    host.draw()
    if withdraws_first:
        host.withdraw(winner)
    api.send("PUT", f"games/{table['game']}/end", {"rounds": 3})
    host.play(table, **as_played)
    host.withdraw(winner)
    host.send("PUT", "/heats/1/ended")
    assert api.get({"id": table["game"]})["winners"] == [winner]


def test_in_the_last_heat_the_host_is_told_that_a_latecomer_can_join_a_table(api, client):
    host = Host(api, heats=1)
    first, second = host.heat["tables"]
    host.play(first)
    assert "can still join a table" in text(client.get(f"{host.page}/players"))
    assert host.join(second, "North").status_code == 200
    host.play(second)
    assert "too late to enter" in text(client.get(f"{host.page}/players"))
