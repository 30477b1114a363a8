"""Games that were played away from the app."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.api import totals
from tests.support.playing import SIXTEEN
from tests.support.pocket import FOLDER, pocket_host


def test_a_past_game_is_added_offline_and_its_result_can_be_corrected(new_phone, api, link):
    api.play(api.start(method="B-hand", rounds=1))
    phone = new_phone(timezone_id="UTC").open(link)
    phone.sees("North won")
    with phone.offline():
        phone.sees("No connection.")
        phone.tap("Settings", "Add a past game", "Same players", "East won", "Save")
        phone.sees("Winner East")
        phone.sees_totals(unsent=True)
    phone.sees_totals()
    past = api.send("GET", "games").json["games"][1]
    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    assert (past["started_at"][:10], past["dating"]) == (str(yesterday), "day")
    assert past["result"] == {"winners": ["East"]}

    phone.tap("Correct the result", "Enter totals")
    for name, total in [("North", "510"), ("East", "80"), ("South", "12")]:
        phone.page.get_by_label(name, exact=True).fill(total)
    phone.tap("Save")
    phone.sees("The total of West is missing.")
    phone.assert_accessible()
    phone.page.get_by_label("West").fill("300")
    phone.pause()
    phone.tap("Save")
    phone.sees_totals(12, 80, 300, 510)
    assert totals(api.get(past))["South"] == 12
    phone.tap("Undo")
    phone.sees("Winner East")


def test_ending_before_the_first_round_asks_who_won(phone, api):
    phone.open(api.start(teams=[["North", "South"], ["East", "West"]])).open_menu()
    phone.tap("End game now", "Save")
    phone.sees("Say who won")
    phone.tap("East and West won together")
    phone.pause()
    phone.tap("Save")
    phone.sees("Winners East and West")
    phone.tap("Undo")
    phone.sees_totals(0, 0, 0, 0)


def test_rounds_from_paper_get_their_date(new_phone, api):
    game = api.play(api.start(rounds=1))
    phone = new_phone(timezone_id="Europe/Berlin").open(game)
    phone.open_menu()
    phone.tap("Change the date")
    phone.page.get_by_label("Date").fill("2999-03-01")
    phone.tap("Save")
    phone.sees("That is in the future.")
    phone.page.get_by_label("Date").fill("2024-03-01")
    phone.page.get_by_label("Time").fill("20:15")
    phone.pause()
    phone.tap("Save")
    phone.sees("1 Mar 2024, 20:15")
    phone.sees_totals(164, 0, 0, 0)
    assert api.get(game)["rounds"][0]["entered_at"].startswith("2024-03-01T19:15")


def test_the_pocket_edition_counts_a_past_game_of_sixteen(phone, tmp_path):
    with pocket_host(tmp_path / "site") as host:
        phone.page.goto(f"http://localhost:{host.port}{FOLDER}")
        phone.tap("Settings", "Add a past game")
        phone.type_names(*SIXTEEN)
        phone.sees("The table is full")
        phone.tap("Seat 16 won")
        phone.assert_accessible()
        phone.tap("Save")
        phone.sees("Winner Seat 16")
        phone.pause()
        phone.tap("All games")
        expect(phone.page.locator("a.game")).to_contain_text("Seat 16 won")


def test_totals_name_the_last_games_method_and_wins_cannot_be_negative(phone, api, link):
    api.start(["North", "East"], method="wins")
    phone.open(link).tap("Settings", "Add a past game", "Same players", "Enter totals")
    expect(phone.page.get_by_role("group", name="Everyone’s total")).to_contain_text("Count wins")
    for name, total in [("North", "5"), ("East", "-3")]:
        phone.page.get_by_label(name, exact=True).fill(total)
    phone.tap("Save")
    phone.sees("The total of East counts wins, so it cannot be below 0.")
