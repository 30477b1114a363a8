"""The host's pages and a table's link, without JavaScript."""

from datetime import timedelta

import pytest

from scorekeeper.store.base import now
from tests.support.forms import soup, text
from tests.support.sharing import key_of, offered_link, watch_path
from tests.support.tournaments import Host, link_of, names, seating


def test_a_refused_form_says_why_and_keeps_what_was_pasted(client, link):
    pasted = "\n".join([*names(7), "Player 003"])
    page = client.press(f"{link}tournaments/new", "Draw the first heat", players=pasted)
    assert page.status_code == 422
    assert "Player 003 is there twice" in soup(page).select_one("#players-error").text
    assert soup(page).textarea.text.strip() == pasted


def test_a_tournament_is_played_with_forms_alone(app, api, client, link):
    chosen = {"players": "\n".join(names(6)), "format": "knockout", "advancing": "1", "rounds": "1"}
    page = client.press(f"{link}tournaments/new", "Draw the first heat", chosen).request.path
    for number, button in ((1, "Draw the final"), (2, None)):
        for card in soup(client.get(f"{page}/heats/{number}/cards")).select(".table-card"):
            phone, path = app.test_client(), "/t/" + card.select("p")[-1].text.split("/t/")[1]
            first = min(each.text for each in card.select("li"))
            seat = soup(phone.get(path)).find("a", {"aria-label": f"{first} went out"})
            result = phone.press(seat["href"], "Save round", pile="wild")
            assert f"Winner {first}" in text(result)
            assert key_of(link) not in result.text
            assert phone.get_cookie("scorekeeper_groups") is None
        if button:
            client.press(page, button)
    assert "Champion Player 001" in text(client.get(page))
    assert "1. Player 001 · Champion (50 points in the final) 🏆" in text(
        client.get(f"{page}/share")
    )
    assert "Player 001 won" in text(client.get(f"{link}tournaments"))
    assert api.send("GET", "tournaments?state=running").json == {"tournaments": []}


def test_a_table_cannot_move_its_end_or_change_its_players(api):
    table = Host(api).heat["tables"][0]
    game = f"{link_of(table)}api/games/{table['game']}"
    before = api.get({"id": table["game"]})
    for method, path in [
        ("PUT", "/end"),
        ("POST", "/players"),
        ("PUT", "/rematch"),
        ("DELETE", ""),
    ]:
        sent = api.client.open(game + path, method=method, json={"rounds": 9, "player": "North"})
        assert sent.status_code in (404, 405)
    moved = before | {"end": before["end"] | {"rounds": 9}}
    moved = {key: moved[key] for key in ("end", "agreed_end", "ended_by_hand", "tie_break")}
    assert "Only the host" in api.client.put(f"{game}/earlier-end", json=moved).json["error"]
    assert api.client.get(game).json == before | {"url": f"{table['link']}games/{table['game']}"}


def test_the_hosts_own_browser_brings_no_key_to_a_tables_link(api, client, link):
    host = Host(api)
    table = host.heat["tables"][0]
    token = soup(client.get(f"{host.page}/players")).find("input", {"name": "csrf_token"})["value"]
    client.post(f"{host.page}/players", data={"player": "North", "csrf_token": token})
    assert key_of(link) not in client.get(link_of(table)).text
    came_from = {"Referer": f"http://localhost{host.page}"}
    refused = client.post(f"{link_of(table)}games/{table['game']}/end", headers=came_from)
    assert (refused.status_code, key_of(link) in refused.text) == (400, False)


def test_a_replaced_link_stops_and_the_new_one_scores_the_same_game(api, client):
    host = Host(api)
    old, other = host.heat["tables"]
    client.press(f"{host.page}/heats/1/tables/1", "Replace the link")
    assert host.heat["tables"][1] == other
    assert client.get(f"{link_of(old)}api/games/{old['game']}/revision").status_code == 404
    host.play(host.heat["tables"][0])
    assert api.get({"id": old["game"]})["finished"]


def test_the_host_sees_what_a_correction_would_change_and_is_asked_again_after_another(api, client):
    host = Host(api, format="knockout", advancing=2)
    host.play_heat()
    table = host.heat["tables"][0]
    first, second, third, fourth = sorted(table["players"])
    client.press(host.page, "Draw the final")
    host.correct(table, [first, third, second, fourth])
    assert "The final would be drawn differently now" in text(client.get(host.page))
    asked = client.get(f"{host.page}/heats/2/change")
    assert f"Would get a seat {third} Would lose their seat {second}" in text(asked)
    host.correct(table, [first, fourth, second, third])
    asked = client.press(asked, "Seat them anew")
    assert "changed again" in text(asked)
    assert second in seating(host.heat)[0]
    assert "would be drawn" not in text(client.press(asked, "Seat them anew"))
    assert fourth in seating(host.heat)[0]


def test_a_table_that_a_correction_reopens_holds_up_the_next_draw(api, client):
    host = Host(api, game={"method": "B-hand", "target": 30})
    host.play_heat()
    table = host.heat["tables"][0]
    host.draw()
    host.play_heat()
    stale = client.get(host.page)
    host.correct(table, sorted(table["players"]), hands=[1, 2, 3])
    said = text(client.press(stale, "Draw heat 3"))
    assert "Heat 1 · Table 1 is running again" in said
    assert "Table 1 of heat 1 is still playing" in said
    assert "running again" not in text(client.press(host.page, "End game now"))
    assert host.draw().status_code == 201


def test_the_group_shows_the_champion_for_a_day(api, client, link, monkeypatch):
    Host(api, heats=1).play_to_the_end()
    for hours, champions in ((23, [["Player 001"]]), (25, [])):
        later = now() + timedelta(hours=hours)
        monkeypatch.setattr("scorekeeper.store.tournaments.now", lambda later=later: later)
        listed = api.send("GET", "tournaments?state=current").json["tournaments"]
        assert [each["champions"] for each in listed] == champions
        assert ("Cup Player 001 won" in text(client.get(link))) is bool(champions)


def test_withdrawing_can_be_undone(api, client):
    host = Host(api)
    page = client.press(f"{host.page}/players", "Withdraw")
    assert "Player 001 Withdrawn" in text(page)
    assert "Withdrawn" not in text(client.press(page, "Undo"))


def test_inviting_to_a_table_offers_its_own_link_and_not_the_groups(api, client, link):
    table = Host(api).heat["tables"][1]
    page = client.get(f"{link}games/{table['game']}/invite", follow_redirects=True)
    assert link_of(table) in offered_link(page, "table")


def test_the_plain_pages_under_a_tables_link_lead_nowhere_else(api, client):
    host = Host(api, game={"target": 500, "method": "B-hand"})
    table = host.heat["tables"][0]
    host.play(table)
    api.send("POST", f"games/{table['game']}/players", {"player": "North"})
    for _running_and_ended in range(2):
        seen, waiting = set(), {link_of(table)}
        while waiting:
            seen.add(path := waiting.pop())
            assert path.startswith(link_of(table))
            page = client.get(path)
            assert page.status_code == 200, path
            waiting |= {each["href"] for each in soup(page).select("a[href^='/']")} - seen
        assert len(seen) > 2
        api.send("PUT", f"games/{table['game']}/ended")


def test_the_podium_has_everyone_who_shares_a_place(api, client):
    host = Host(api, heats=1)
    host.play_heat()
    host.draw()
    host.play(final := host.heat["tables"][0], hands=[10, 20, 20])
    steps = soup(client.get(host.page)).select(".podium .step")
    first, second, *third = sorted(final["players"])
    shown = [sorted(each.text for each in step.select("strong")) for step in steps]
    assert shown == [[first], [second], third]


def test_the_standings_keep_who_goes_on_during_a_tie_break(api, client):
    host = Host(api, format="knockout", advancing=2)
    tied, clear = host.heat["tables"]
    host.play(tied, hands=[10, 10, 30])
    host.play(clear)
    host.draw(tie="round")
    standings = soup(client.get(host.page)).select_one(".ranks").text
    assert [standings.count(each) for each in ("Goes on", "Level at the cut", "Table")] == [3, 2, 0]


def test_the_standings_say_over_whom_a_player_is_ahead(api, client):
    host = Host(api, game={"method": "B-hand", "rounds": 2})
    one, other = host.heat["tables"]
    host.play(one)
    host.play(one)
    host.play(other)
    api.send("PUT", f"games/{other['game']}/ended")
    ahead = f"{min(one['players'])} Ahead of {min(other['players'])} on rounds won"
    assert ahead in text(client.get(host.page))


@pytest.mark.parametrize("size", [4, 10])
def test_no_two_at_a_table_share_a_colour(api, client, size):
    host = Host(api, 40, table_size=size)
    cards = soup(client.get(host.page)).select(".table-seats")
    for table, card in zip(host.heat["tables"], cards, strict=True):
        colours = [each["colour"] for each in api.get({"id": table["game"]})["players"]]
        assert len(set(colours)) == size
        assert [each["class"] for each in card.select("li")] == [[f"colour-{n}"] for n in colours]


def test_a_tables_plain_result_leads_back_and_its_watch_page_has_no_tally(api, client, link):
    host = Host(api)
    host.play_heat()
    game = host.heat["tables"][0]["game"]
    result = soup(client.get(f"{link}games/{game}"))
    assert [each["href"] for each in result.select(".dock .primary")] == [host.page]
    watched = client.get(f"{watch_path(client, link)}games/{game}")
    assert (watched.status_code, soup(watched).select(".tonight")) == (200, [])
