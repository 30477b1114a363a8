import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.sharing import watch_path
from tests.support.tournaments import Host, link_of

TV = {"size": (1920, 1080), "is_mobile": False, "has_touch": False}
NAMES = ["North", "East", "South", "West", "Leeward", "Windward"]


def cards(host):
    """The path and the seats on each card."""
    host.tap("Table cards")
    host.sees("Put one card on each table")
    found = [
        (
            urlsplit(card.locator(".card-address").inner_text()).path,
            card.locator("li").all_inner_texts(),
        )
        for card in host.page.locator(".table-card").all()
    ]
    host.tap("Back")
    return found


def win(phone, name):
    phone.tap(f"{name} went out")
    phone.pause()
    phone.tap("7")
    while phone.control("Next").count():
        phone.tap("Next", "7")
    phone.tap("Save round")
    expect(phone.page.get_by_role("heading", name=f"Winner {name}")).to_be_visible()


def test_a_tournament_runs_from_pasted_names_to_the_podium(new_phone, client, link):
    host, phone = new_phone().open(link), new_phone()
    host.tap("Settings", "Tournaments", "New tournament")
    field = host.page.get_by_label
    field("Title").fill("Spring Cup")
    field("Players", exact=True).fill("\n".join(NAMES))
    field("The best of each table go on").check()
    field("Rounds").fill("1")
    host.assert_accessible()
    host.tap("Draw the first heat", "Clock and end", "Start the clock")
    host.sees("2 tables are still playing")
    tv = new_phone(**TV).open(watch_path(client, link))
    expect(tv.page.get_by_role("timer")).to_contain_text("19:")

    (first, first_seats), (second, second_seats) = cards(host)
    win(phone.open(first), first_seats[0])
    tv.sees("1 table is still playing")
    win(phone.open(second), second_seats[0])
    host.sees("are level for 1 seat")
    host.assert_accessible()
    host.tap("Draw lots")
    tv.sees("Seated by lot")
    tv.assert_accessible()

    ((final, finalists),) = cards(host)
    assert {first_seats[0], second_seats[0]} < set(finalists)
    win(phone.open(final), first_seats[0])
    for screen in (host, tv):
        champion = screen.page.get_by_role("heading", name=f"Champion {first_seats[0]}")
        expect(champion).to_be_visible()
    host.tap("Share")
    assert f"1. {first_seats[0]}" in host.page.get_by_label("As text").input_value()


def test_all_phones_of_a_table_enter_their_own_hands_through_its_link(new_phone, api):
    table = Host(api, players=NAMES, game={"target": 500}).heat["tables"][0]
    phones = {name: new_phone().open(f"{link_of(table)}#join") for name in table["players"]}
    for name, phone in phones.items():
        with phone.page.expect_response("**/phones/*"):
            phone.tap(name)
    winner, *others = phones
    phones[winner].pause()
    phones[winner].tap(f"{winner} went out")
    for name in others:
        phones[name].tap("7")
        phones[name].page.get_by_role("button", name=re.compile("^Save (hand|round)")).tap()
    phones[winner].sees_totals(14, 0, 0)
    phones[winner].open_menu()
    menu = phones[winner].page.get_by_role("navigation", name="Menu")
    assert menu.locator("a, button").all_inner_texts() == [
        "Nobody won this round",
        "Which player am I?",
        "End game now",
    ]


def test_rounds_that_waited_through_a_reseating_reach_the_new_link_or_the_host(new_phone, api):
    host = Host(api, players=NAMES)
    kept, closed = host.heat["tables"]
    phones = [new_phone(host="localhost").open(link_of(each)) for each in (kept, closed)]
    with phones[0].offline(), phones[1].offline():
        for phone, table in zip(phones, (kept, closed), strict=True):
            win(phone, table["players"][0])
        host.withdraw(kept["players"][2])
        host.withdraw(closed["players"][2])
        host.send("PUT", "/heats/1/change")
    phones[0].sees("To send it, scan the new card")
    phones[0].assert_accessible()
    phones[0].open(link_of(host.heat["tables"][0])).tap("Save as played")
    phones[1].sees("The host has this table’s rounds")
    expect(phones[0].page.locator("#board-main:not(.unsent)")).to_be_visible()
    assert [len(api.get({"id": each["game"]})["rounds"]) for each in (kept, closed)] == [1, 1]


def test_a_tables_link_has_the_saved_bonuses_and_can_undo_all_that_it_does(new_phone, api):
    api.send(
        "PUT", "bonuses", {"bonuses": [{"reason": "Forgot UNO", "points": 10, "helps": False}]}
    )
    host = Host(api, players=NAMES, game={"method": "B-hand", "target": 500})
    table = host.heat["tables"][0]
    host.play(table, hands=[0, 9])
    phone = new_phone().open(link_of(table))

    def does(name, *, finished):
        with phone.page.expect_response(lambda answer: answer.request.method != "GET") as sent:
            phone.pause()
            phone.tap(name)
        assert sent.value.json()["finished"] is finished

    phone.open_menu()
    does("End game now", finished=True)
    does("Undo", finished=False)
    does("Undo", finished=True)
    does("One more round", finished=False)
    does("Undo", finished=True)
    does("Undo", finished=False)
    does("Undo", finished=True)
    does("Play on", finished=False)
    phone.pause()
    phone.tap(f"{table['players'][0]} went out")
    phone.page.get_by_role("button", name=re.compile("bonus", re.I)).tap()
    phone.sees("Forgot UNO: +10")


def test_the_hosts_phone_keeps_a_tournament_apart_from_the_groups_own_games(phone, api, link):
    api.play(api.start(["Zenith", "Nadir"]), "Zenith", pile=500)
    host = Host(api, players=NAMES)
    first, second = host.heat["tables"]
    host.play(first)
    phone.open(f"{link}games/{second['game']}")
    with phone.offline():
        phone.open_menu()
        phone.tap("Players and seats")
        phone.page.locator(".chair-name").first.tap()
        phone.tap("Leave")
    with phone.page.expect_response("**/presence*"):
        phone.page.evaluate("dispatchEvent(new Event('online'))")
    assert [e["name"] for e in host.get()["standings"] if e["withdrawn"]] == second["players"][:1]
    with phone.page.expect_response("**/presence*"):
        phone.tap("Undo")
    assert not any(each["withdrawn"] for each in host.get()["standings"])

    host.play(second)
    phone.open(f"{link}games/{second['game']}").sees("To the tournament")
    phone.does_not_see(re.compile("Rematch|Wins tonight"))
    phone.open(link).sees("Zenith won")
    phone.does_not_see("Table 2")
    phone.tap("New game")
    phone.sees("Nadir")
    phone.does_not_see(second["players"][0])
    phone.open(f"{link}history").sees("Table 2")
    expect(phone.page.locator(".night-winner")).to_have_text(["Zenith won the night"])


@pytest.mark.parametrize(("players", "least_text"), [(11, 36), (200, 16)])
def test_few_tables_fill_a_tv_and_fifty_fit_it(new_phone, client, api, link, players, least_text):
    host = Host(api, players)
    tv = new_phone(**TV).open(watch_path(client, link))
    host.play(host.heat["tables"][0])
    tv.sees("Finished")
    last = tv.page.locator(".heat-table").last
    expect(last).to_be_in_viewport(ratio=1)
    assert last.evaluate("table => table.getBoundingClientRect().bottom") > 1000
    assert last.evaluate("table => parseFloat(getComputedStyle(table).fontSize)") >= least_text


def test_a_board_takes_a_move_back_and_offers_no_seat_in_the_final(new_phone, api, link):
    host = Host(api, 9, table_size=3, heats=1)
    _, second, third = host.heat["tables"]
    for name in third["players"][:2]:
        host.withdraw(name)
    phone = new_phone().open(f"{link}games/{third['game']}/table")
    phone.tap("Add a player")
    phone.page.get_by_label("Name", exact=True).fill(second["players"][0])
    for name, seated in (("Add to the game", 2), ("Undo", 3)):
        with phone.page.expect_response(lambda answer: answer.request.method != "GET"):
            phone.pause()
            phone.tap(name)
        assert len(host.sitting(second)) == seated

    host.play(host.heat["tables"][0])
    host.play(second)
    host.send("PUT", "/heats/1/ended")
    (final,) = host.draw(tie="lot").json["heats"][1]["tables"]
    host.withdraw(replaced := final["players"][0])
    host.send("PUT", "/heats/2/change")
    phone.open(f"{link}games/{final['game']}/table").sees("Only those who were drawn")
    expect(phone.control("Add a player")).to_have_count(0)
    host.play(host.heat["tables"][0])
    (champion,) = host.get()["champions"]
    phone.open(f"{link}games/{final['game']}").sees("Totals after each round")
    expect(phone.page.locator(".places")).not_to_contain_text(replaced)
    expect(phone.page.locator("tr.start", has_text=replaced)).to_have_count(0)
    phone.open(link).sees(f"{champion} won")
