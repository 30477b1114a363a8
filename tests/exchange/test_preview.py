"""The preview's grid, its questions, and Undo."""

from tests.support.exchanging import WON, WON_TOTALS, answered, listed_totals, workbook
from tests.support.forms import soup, text

MINUTES = "Date,North,East,South,Took\n6.3.26,0,90,41,12\n,64,0,18,7\n,30,240,0,9\n,0,180,55,15\n"
B_HAND = {"North": 94, "East": 510, "South": 114}


def roles(page, kind):
    return [each.text for each in soup(page).select(f"select[name^={kind}] option[selected]")]


def is_offered(page):
    return soup(page).find("button", {"name": "confirm"}) is not None


def test_the_grid_shows_every_role_and_a_change_takes_effect(upload, client, api):
    page = upload(WON + "Total,515,64,18\n")
    assert roles(page, "column") == ["Player", "Player", "Player", "Date", "Notes"]
    assert roles(page, "row") == ["Who played", "Round", "Round", "Round", "New game", "Total"]
    page = client.press(page, "Import", {"row-3": "skip", "row-6": "skip", "column-4": "skip"})
    assert (roles(page, "row")[2], listed_totals(api)) == ("Left out", [])
    client.press(page, "Import")
    assert listed_totals(api) == [WON_TOTALS[0] | {"East": 0}, WON_TOTALS[1]]


def test_nothing_is_offered_or_stored_until_a_question_is_answered(upload, client, api):
    page = upload(MINUTES, method="B-hand")
    assert "Column E (Took) never goes out" in text(page)
    assert ("won" in text(page).replace("Points won", ""), is_offered(page)) == (False, False)
    page = client.press(page, "Next", confirm="")
    assert listed_totals(api) == []
    client.press(answered(client, page, "Left out"), "Import")
    assert listed_totals(api) == [B_HAND]


def test_each_answer_shows_its_games_and_can_be_corrected_after_the_import(upload, client, api):
    nights = "Date,North,East,South\n6.3.26,0,90,41\n,64,0,18\n13.3.26,30,24,0\n,0,18,55\n"
    page = upload(nights)
    assert ("How did you score?" in text(page), is_offered(page)) == (True, False)
    page = answered(client, page, "Own hand")
    at_breaks, at_target = (each.text for each in soup(page).select(".question label"))
    assert ("South won" in at_breaks, "North won" in at_breaks) == (True, True)
    assert "Unfinished" in at_target
    client.press(answered(client, page, "Every break"), "Import")
    page = client.press(upload(nights), "Update preview", new_game="at-target")
    assert "1 new game · 2 games go" in text(page)
    assert "March 13, 2026: North 30, East 42, South 55" in text(page)
    assert "Removed: 2." in text(client.press(page, "Import"))
    assert listed_totals(api) == [{"North": 94, "South": 114, "East": 132}]


def test_a_known_sheet_comes_up_as_last_time_and_imports_at_the_first_tap(upload, client, api):
    first = upload(MINUTES.removesuffix(",0,180,55,15\n"), method="B-hand", **{"column-4": "skip"})
    client.press(first, "Import")
    page = upload(MINUTES)
    assert "was read as last time" in text(page)
    client.press(page, "Import")
    assert listed_totals(api) == [B_HAND]


def test_the_first_tap_imports_a_workbook_with_two_worksheets(upload, client, api):
    names = ["North", "East", "South"]
    client.press(upload(workbook([names, [5, 0, 0]], [names, [0, 0, 9]])), "Import")
    assert listed_totals(api) == [{"North": 5, "East": 0, "South": 0}]


def test_a_changed_game_can_be_replaced_and_that_undone(upload, client, api, link):
    client.press(upload(WON), "Import")
    page = upload(WON.replace("64", "46"))
    assert "November 14, 2025: East had 64, and now has 46." in text(page)
    page = client.press(page, "Next", {"changed-1": "replace"})
    assert text(page).count("East had 64") == 1
    done = client.press(page, "Import")
    assert listed_totals(api)[0]["East"] == 46
    assert "The import was undone." in text(client.press(done, "Undo"))
    assert listed_totals(api) == WON_TOTALS
    client.press(f"{link}import-export", "Undo")
    assert listed_totals(api) == []


def test_a_game_that_changes_after_the_preview_is_shown_again(upload, client, api):
    client.press(upload(WON), "Import")
    page = upload(WON + "2025-11-21,0,490,0,\n")
    api.play(api.get(api.client.get(api.games).json["games"][0]), "North", pile=7)
    again = client.press(page, "Import")
    assert "East 490 South 18 North 7" in text(again)
    assert listed_totals(api)[1]["East"] == 0


def test_a_long_sheet_shows_its_ends_and_all_rows_when_asked(upload, client):
    page = upload("North,East,South\n" + "9,0,0\n0,5,0\n0,0,1\n" * 30)
    assert len(roles(page, "row")) == 30
    assert len(roles(client.press(page, "Update preview", all_rows="y"), "row")) == 91


def test_the_year_is_asked_for_once(upload, client, api):
    page = upload("Day,North,East,South\n28 Dec,500,0,0\n4 Jan,0,500,0\n")
    assert "four digits" in text(client.press(page, "Update preview", year="24"))
    page = client.press(page, "Update preview", year="2024")
    assert [each["datetime"] for each in soup(page)("time")] == ["2024-12-28", "2025-01-04"]
