import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.groups import home_group
from scorekeeper.actions.seasons import SeasonPlan, add_season
from scorekeeper.rules.ends import End
from tests.support.api import board_path, player_id
from tests.support.installing import visit
from tests.support.past import ids_of, past_game, small_history, utc, won_by
from tests.support.pocket import FOLDER, pocket_host

TEN = [f"North by northeast, and then {n}" for n in range(9)] + ["W" * 30]

_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, select")]
  .filter((node) => node.checkVisibility())
  .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 48)
  .map((node) => node.outerHTML.slice(0, 100))"""


@pytest.fixture
def games(app):
    with app.app_context():
        return [game.id for game in small_history(home_group())]


def ranking(phone):
    """Each row's name, and the figure that it is ranked by."""
    rows = phone.page.locator("a.standing")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(
        """(rows) => rows.map((row) => ["bdi", ".figure"]
          .map((part) => row.querySelector(part).lastChild.textContent).join(" "))"""
    )


def test_two_phones_agree_after_each_has_missed_the_others_changes(new_phone, api, link):
    first = api.play(api.start(["North", "East"], rounds=1), pile=5)
    running = api.start(["North", "East"], rounds=1)
    one, other = (new_phone().open(running) for _phone in range(2))
    for phone in (one, other):
        phone.sees("Game 2 Wins tonight: North 1")
    with one.offline():
        one.tap("East went out", "7", "Save round")
        one.sees("Game 2 Wins tonight: East 1, North 1")
        other.open(first).open_menu()
        other.tap("Delete game")
        last = api.play(api.start(["North", "East"], rounds=1), "East", pile=5)
        other.tap("Leaderboard")
        expect(other.page.locator("a.standing")).to_contain_text(["East", "North"])
        other.page.context.set_offline(True)
    one.sees_totals(7, 0)
    other.page.context.set_offline(False)
    for phone in (one, other):
        expect(phone.page.locator("body")).not_to_contain_text("Waiting to be sent")
    expect(other.page.locator("a.standing .figure").first).to_have_text("Wins 2")
    one.tap("All games", "Leaderboard")
    expect(one.page.locator("a.standing .figure").first).to_have_text("Wins 2")
    assert ranking(one) == ranking(other) == ["East 2", "North 0"]
    for phone in (one, other):
        phone.open(last).sees("Game 2 Wins tonight: East 2")


def test_the_old_addresses_open_the_app_in_the_phones_zone_also_offline(
    app, games, link, new_phone, server
):
    with app.app_context():
        group = home_group()
        won_by(group, "West", "2020-03-31 23:30", players=["West", "East"])
        plan = SeasonPlan("March", date(2020, 3, 1), date(2020, 3, 31))
        season, ids = add_season(group, plan).id, ids_of(group)
    pages = {
        "leaderboard?period=2020-04&by=places": "West",
        f"history?player={ids['West']}&method=A&period=2020-03": "South won",
        f"history/before/{games[1]}": "North 137",
        "records?period=2020": "North was caught with 70 points",
        f"leaderboard/{ids['South']}": "Ahead 1×, behind 3×",
        f"nights/{games[1]}": "2 wins · 3 finished games in all",
        f"nights/{games[1]}/share": "Save picture",
        f"games/{games[0]}/story#round-4": "North won from 90 points behind",
        f"seasons/{season}": "3 wins · played 4 of 5 finished games",
        f"seasons/{season}/edit": "Delete season",
        "seasons/share": "Save picture",
        "leaderboard?by=points&method=toString": "Most points first.",
        "records?period=soon": "There is no period “soon”.",
    }
    phone = new_phone(host="localhost", timezone_id="Europe/Berlin")
    visit(phone, link)
    for path, words in pages.items():
        phone.open(link + path).wait_for_the_app()
        expect(phone.page.locator("main")).to_contain_text(words)
    phone.stored_keys()
    server.stop()
    for path, words in pages.items():
        expect(phone.open(link + path).page.locator("main")).to_contain_text(words)
    assert ranking(phone.open(f"{link}leaderboard?period=2020-04")) == ["West 1", "East 0"]
    phone.tap("Seasons", "New season", "Save")
    expect(phone.page.get_by_role("alert")).to_have_text("That needs a connection.")
    server.start()


def test_on_plain_http_a_phone_waits_for_the_list_and_then_needs_no_network(games, link, phone):
    held = []
    phone.page.route("**/api/changes*", lambda route: held.append(route))
    phone.open(link).sees("Fetching the games…")
    phone.does_not_see("will appear here")
    phone.tap("Leaderboard")
    phone.sees("Fetching the games…")
    phone.page.unroute("**/api/changes*")
    assert ranking(phone) == ["North 3", "East 1", "South 1", "West 0"]
    with phone.offline():
        phone.sees("Ahead of South on place points")
        phone.page.get_by_label("Ranked by").select_option("points:B-hand")
        assert ranking(phone) == ["North 2.5", "East 10", "South 29.5"]
        # "wins" and "places" are also the codes of two methods.
        for by, words in (("places", "Most place points first"), ("wins", "Most wins first")):
            phone.page.get_by_label("Ranked by").select_option(by)
            phone.sees(words)
        phone.page.locator("a.standing").first.tap()
        phone.page.get_by_role("link", name="South Ahead 3×, behind 1×").tap()
        phone.sees("North was ahead in the last game.")
        phone.tap("Back", "Back", "The story of this period")
        phone.sees("North won from 90 points behind")
        phone.tap("Share")
        phone.sees("Save picture")


def test_history_is_searched_and_filtered_and_back_finds_the_same_place(app, games, link, phone):
    with app.app_context():
        for day in range(30):
            start = utc("2021-01-01 18:00") + timedelta(days=day)
            won_by(home_group(), "East", start, title=f"Café {day}")
    page = phone.open(f"{link}history").page
    rows = page.locator("a.row")
    page.get_by_role("searchbox").press_sequentially("cafe 2")
    expect(rows).to_have_count(12)
    page.get_by_role("searchbox").fill("cafe")
    phone.tap("Older games")
    row = rows.nth(25)
    row.scroll_into_view_if_needed()
    place = row.bounding_box()
    for way_back in (lambda: phone.tap("Back"), page.go_back):
        row.tap()
        phone.tap("Share", "Back")
        phone.sees("Every hand")
        way_back()
        expect(rows).to_have_count(30)
        assert row.bounding_box() == place

    page.get_by_role("searchbox").fill("")
    page.locator("summary").tap()
    page.get_by_label("Won by").select_option(label="South")
    expect(rows).to_have_count(1)
    phone.sees("North won the night")
    phone.sees("Won by South")
    phone.sees("1 of 3 games")
    page.get_by_label("Won by").select_option("")
    for name in ("North", "West"):
        page.get_by_label("Player").select_option(label=name)
    expect(rows).to_have_count(1)
    phone.tap("West")
    page.get_by_label("Period").select_option(label="Chosen days")
    page.get_by_label("First day").fill("2021-01-28")
    expect(rows).to_have_count(3)


def name_a_season(phone, name):
    phone.tap("New season")
    phone.page.get_by_label("Name").fill(name)
    phone.page.get_by_label("First day").fill("2020-01-01")
    phone.pause()
    phone.tap("Save")


@pytest.mark.parametrize("edition", ["group", "pocket"])
def test_a_game_is_looked_back_on_and_a_season_made_of_it(new_phone, link, tmp_path, edition):
    phone = new_phone()
    page = phone.page
    with pocket_host(tmp_path / "site") as site:
        if edition == "pocket":
            phone.origin, link = phone.origin.rpartition(":")[0] + f":{site.port}", FOLDER
        phone.open(link).tap("New game")
        phone.type_names("<b>North", "East")
        phone.tap("Start game", "<b>North went out", "Wild", "Save round")
        phone.pause()
        phone.open_menu()
        phone.tap("End game now")
        phone.pause()
        phone.tap("Share")
        assert "1. <b>North 50 🏆" in page.get_by_label("As text").input_value()
        phone.tap("Back", "All games", "History")
        phone.sees("<b>North won the night")
        phone.tap("Records")
        phone.sees("East was caught with 50 points")
        phone.tap("Leaderboard", "Seasons")
        name_a_season(phone, "Holiday")
        phone.sees("1 win · 1 finished game in all")
        phone.tap("Change or delete this season", "Delete season")
        phone.sees("No seasons yet")
        expect(phone.control("Back")).to_have_attribute("href", re.compile("leaderboard$"))
        phone.tap("Undo")
        phone.sees("Being played")
        phone.pause()
        name_a_season(phone, "HOLIDAY")
        phone.sees("There is already a season named “Holiday”.")
        phone.stored_keys()
        phone.open(link).sees("Holiday")


def test_how_it_went_shows_bonuses_joiners_leavers_and_partners(phone, api, link):
    api.client.put(f"{link}api/decks/classic/cards/dragon", json={"name": "Dragon", "points": 75})
    teams = [["North", "South"], ["East", "West"]]
    bonuses = [{"player": "East", "points": -10, "reason": "Forgot UNO"}]
    game = api.start(teams=teams, method="zero-sum")
    game = api.play(game, hands={"East": "7 dragon", "West": 8}, adjustments=bonuses)
    players = f"games/{game['id']}/players"
    api.send("PUT", f"{players}/{player_id(game, 'South')}/presence", {"presence": "left"})
    api.send("POST", players, {"player": "צפון", "team": 1})
    api.play(game, None, {}, nobody_out=True)
    deals = phone.open(f"{board_path(game)}/story").page.locator(".deal")
    first, joined, second = deals.first, deals.nth(1), deals.nth(2)
    for words in ("North went out+90", "East7Dragon−90", "EastForgot UNO−10", "Not at the table–"):
        expect(first).to_contain_text(words)
    expect(joined).to_contain_text("joined team 1")
    expect(second).to_contain_text("Nobody won")
    expect(second).to_contain_text("SouthNot at the table–")
    phone.sees("Bonuses and penalties are left out here.")
    phone.tap("Share")
    lines = phone.page.get_by_label("As text").input_value().splitlines()
    assert "2. East −100 (With West)" in lines
    assert "1. \u2068צפון\u2069\u200e 90 (With North and South)" in lines
    assert lines[-1].startswith("3. South 90")
    assert lines[-1].endswith("Has left)")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_holds_ten_long_names_and_large_text(app, link, new_phone, scheme):
    hands = {name: "wild skip +2 7 " * n for n, name in enumerate(TEN) if n}
    with app.app_context():
        group = home_group()
        past_game(group, "2020-01-01 17:00", ("W" * 30, 5), players=TEN, end=End())
        game = past_game(group, "2020-01-01 18:00", (TEN[9], 9), (TEN[0], hands), players=TEN)
        plan = SeasonPlan("W" * 40, date(2020, 1, 1), date(2020, 1, 31))
        season, night, ids = add_season(group, plan).id, f"nights/{game.id}", ids_of(group)
    story, player = f"games/{game.id}/story", f"leaderboard/{ids[TEN[9]]}"
    pages = {
        "light": ["history", "leaderboard", "records", "seasons/new", f"{story}/share", night],
        "dark": [story, player, f"{player}/against/{ids[TEN[0]]}", "seasons", f"seasons/{season}"],
    }
    phone = new_phone(color_scheme=scheme)
    for path in (*pages[scheme], "story?period=2020-01-01_2020-01-07", "records?period=2019"):
        phone.open(link + path).wait_for_the_app()
        phone.page.locator(".review main > :not([role=status])").first.wait_for()
        if path == "history":
            phone.page.locator("summary").tap()
        phone.assert_accessible()
        assert phone.page.evaluate(_SMALL_TARGETS) == []
        phone.enlarge_text()
        phone.assert_nothing_clips()


def test_six_players_fit_on_a_small_screen(app, link, phone):
    six = ["North", "East", "South", "West", "Northeast", "Southwest"]
    with app.app_context():
        for hour, out in enumerate(six[:3], 10):
            hands = {name: n for n, name in enumerate(six, 1) if name != out}
            past_game(
                home_group(), f"2020-01-01 {hour}:00", (out, hands), players=six, method="B-hand"
            )
    phone.open(f"{link}leaderboard").sees("Ahead of East on place points")
    expect(phone.page.locator("a.standing").nth(5)).to_be_in_viewport(ratio=1)


def test_on_plain_http_a_result_is_saved_as_a_picture_and_copied_as_text(games, link, new_phone):
    phone = new_phone(timezone_id="Asia/Tokyo").open(f"{link}games/{games[0]}/story/share")
    page = phone.page
    with page.expect_download() as download:
        phone.tap("Save picture")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG\r\n")
    assert link.split("/")[2].encode() not in picture
    banner = "[...picture.getContext('2d').getImageData(60, 270, 1, 1).data]"
    assert page.evaluate(banner) == [0xF0, 0x59, 0x6A, 0xFF]

    phone.does_not_see("Share picture")
    phone.tap("Copy text")
    phone.sees("Copied")
    phone.open(f"{link}games/{games[0]}/details").page.get_by_label("Note").press("ControlOrMeta+V")
    heading, *lines = page.get_by_label("Note").input_value().splitlines()
    assert heading.endswith("7 Mar 2020")
    assert lines == [
        "Winner: North",
        "Winner takes all (A) · 4 rounds",
        "1. North 137 🏆",
        "2. East 90",
        "3. South 30",
        "North won from 90 points behind",
    ]


def test_a_share_sheet_gets_the_picture_or_the_text_and_no_link(games, link, phone):
    # Chromium on a desktop has no share sheet.
    phone.page.add_init_script(
        "navigator.canShare = () => true; window.shared = [];"
        "navigator.share = async (content) => { shared.push(content); };"
    )
    phone.open(f"{link}records/share").tap("Share picture")
    phone.sees("The file was passed on.")
    phone.tap("Share text")
    assert phone.page.evaluate("shared.map(Object.keys)") == [["files"], ["text"]]
    assert phone.page.evaluate("shared[0].files[0].type") == "image/png"
    assert "Heaviest hand 70 points (North)" in phone.page.evaluate("shared[1].text")
    assert "/g/" not in phone.page.evaluate("shared[1].text")
