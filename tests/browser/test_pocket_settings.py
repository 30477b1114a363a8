"""The pocket edition's settings, its separate groups, and a game that is sent to a friend."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pocket import open_pocket, pocket_host, read_copy, saved_file

# Leaves the one game in localStorage too, where the release before kept it.
AS_RELEASED = """() => new Promise((done) => {
  indexedDB.open("scorekeeper").onsuccess = ({ target }) => {
    const records = target.result.transaction("records").objectStore("records");
    records.get(IDBKeyRange.bound("pocket:game:", "pocket:game;")).onsuccess = ({ target }) =>
      done(localStorage.setItem(`scorekeeper:2:pocket:${target.result[0]}`, target.result[1]));
  };
})"""


@pytest.fixture
def site(tmp_path):
    with pocket_host(tmp_path / "site") as host:
        yield host


def start(phone, *names):
    phone.tap("New game")
    phone.type_names(*names)
    phone.tap("Start game")


def fill(phone, **fields):
    for label, text in fields.items():
        phone.page.get_by_label(label, exact=True).fill(text)


def link_of_game(phone):
    phone.open_menu()
    phone.tap("Send this game")
    link = phone.page.get_by_label("The game’s link").input_value()
    phone.tap("Back")
    return link


def test_a_game_goes_to_a_friend_and_comes_back(new_phone, site):
    phone, friend = open_pocket(new_phone(), site), new_phone()
    start(phone, "North", "East")
    phone.tap("North went out", "7", "Save round")
    first = link_of_game(phone)

    friend.page.goto(first[:-20])
    friend.sees("This link was cut short or altered.")
    friend.page.get_by_label("The game’s link").fill(f"Look: {first}.")
    friend.tap("Open")
    friend.sees("Nothing is stored yet.")
    friend.assert_accessible()
    assert not [key for key in friend.stored_keys() if key.startswith("game:")]
    friend.tap("Play on")
    friend.sees_totals(7, 0)
    friend.tap("East went out", "9", "Save round")

    phone.page.goto(link_of_game(friend))
    phone.sees("This is a later version")
    phone.tap("Play on")
    phone.sees_totals(7, 9)
    phone.page.goto(first)
    phone.sees("This phone has this game already")
    phone.tap("Open", "North went out", "1", "Save round")
    friend.tap("North went out", "2", "Save round")
    phone.page.goto(link_of_game(friend))
    phone.tap("Choose what to keep")
    phone.page.get_by_label("Keep both").check()
    phone.tap("Save")
    phone.sees_totals(9, 9)
    phone.tap("Undo")
    expect(phone.page.get_by_role("link", name="Resume round 4")).to_have_count(1)
    phone.sees("North 8")


def test_a_game_that_comes_back_is_offered_to_the_group_that_holds_it(phone, site):
    start(open_pocket(phone, site), "North", "East")
    phone.tap("North went out", "7", "Save round")
    link = link_of_game(phone)
    phone.tap("All games", "Settings", "Groups")
    phone.page.get_by_label("Name of the new group").fill("Friends")
    phone.tap("Start the group")
    phone.page.wait_for_url(lambda url: "group=pocket-" in url)
    phone.page.goto(link)
    phone.sees("This phone has this game already")
    phone.tap("Friends")
    phone.sees("Nothing is stored yet.")


def test_house_rules_count_in_new_games_and_travel_in_a_copy(new_phone, site):
    phone, other = (open_pocket(new_phone(), site) for _phone in range(2))
    phone.tap("Settings", "Bonuses and penalties")
    fill(phone, Reason="Slow", Points="5")
    phone.tap("Save", "Back", "Card values")
    phone.page.get_by_role("link", name="Classic").tap()
    fill(phone, Skip="25")
    phone.page.get_by_label("Hide Reverse").check()
    phone.assert_accessible()
    phone.tap("Add a card")
    fill(phone, Name="Aussetzen", Points="75")
    phone.tap("Save")
    phone.sees("“Aussetzen” already means the card Skip.")
    fill(phone, Name="Dragon")
    phone.tap("Save")
    phone.sees("75 points")
    start(open_pocket(phone, site), "North", "East", "South")
    phone.page.goto(phone.page.url.split("#")[0] + "#/seasons/new")
    fill(phone, **{"Name": "Holiday", "First day": "2020-01-01", "Last day": "2099-01-01"})
    phone.tap("Save")
    phone.sees("No finished games yet")
    open_pocket(phone, site).tap("Settings", "Players")
    phone.page.get_by_label("Player", exact=True).select_option(label="South")
    phone.page.get_by_role("checkbox", name="Retired").check()
    phone.assert_accessible()
    phone.tap("Save")

    read_copy(other, saved_file(phone, "Save a copy"))
    other.sees("Settings that were missing here were added.")
    other.sees("Holiday")
    other.tap("New game")
    expect(other.page.locator(".known .pill")).to_have_text(["North", "East"])
    other.tap("Same players", "Start game", "North went out", "Dragon", "Skip")
    other.sees_sum(100)
    expect(other.control("Reverse")).to_have_count(0)


def test_groups_keep_their_games_apart_and_one_goes_only_when_asked(phone, site):
    page = open_pocket(phone, site).page
    start(phone, "North", "East")
    link = link_of_game(phone)
    page.evaluate(AS_RELEASED)
    open_pocket(phone, site).sees("North 0")
    expect(page.get_by_role("group", name="Groups")).to_have_count(0)
    phone.tap("Settings", "Groups")
    page.get_by_label("Name of the new group").fill("Friends")
    phone.tap("Start the group")
    phone.sees("Start a game with everyone’s names.")
    start(phone, "South", "West")
    phone.reload()
    phone.sees_totals(0, 0)
    open_pocket(phone, site).sees("South 0")
    phone.does_not_see("North")
    page.goto(link)
    phone.sees("Nothing is stored yet.")
    # A simulated tap that loads another page may never be acknowledged.
    page.get_by_role("button", name="Our games").click()
    phone.sees("This phone has this game already")

    phone.tap("Back", "Settings", "Groups")
    page.get_by_text("Delete this group").tap()
    phone.tap("Delete “Our games”")
    phone.sees("Tick the box first.")
    phone.sees("1 game has no saved copy yet.")
    phone.assert_accessible()
    copy = json.loads(saved_file(phone, "Save a copy").read_bytes())
    assert [each["name"] for each in copy["players"]] == ["North", "East"]
    page.get_by_label("Delete its 1 game for good").check()
    phone.tap("Delete “Our games”")
    phone.sees("South 0")
    assert len([key for key in phone.stored_keys() if key.startswith("game:")]) == 1
    expect(page.get_by_role("group", name="Groups")).to_have_count(0)
    page.goto(page.url.split("?")[0] + "?group=pocket")
    phone.sees("Start a game with everyone’s names.")
    assert len([key for key in phone.stored_keys() if key.startswith("game:")]) == 1
