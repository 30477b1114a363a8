from pathlib import Path

from tests.support.exchanging import read

NAMES = [f"{'W' * 28}{number:02}" for number in range(10)]


def upload(phone, text):
    file = {"name": "scores.csv", "mimeType": "text/csv", "buffer": text.encode()}
    phone.page.get_by_label("Score sheet or archive").set_input_files(file)
    phone.tap("Preview")


def test_a_sheet_comes_in_and_goes_out_without_scripts(new_phone, link):
    phone = new_phone(java_script_enabled=False).open(f"{link}import-export")
    upload(phone, "North;Süd\n0;520\n")
    phone.sees("The winner scores everyone’s leftover cards.")
    phone.page.get_by_role("radio", name="Winner takes all (A): Points won").check()
    phone.tap("Next")
    phone.sees("Süd won")
    phone.page.get_by_text("Names").tap()
    phone.page.get_by_label("Süd").fill("South")
    phone.tap("Import")
    phone.sees("South won")
    phone.open(f"{link}import-export")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Spreadsheet Every round").tap()
    (game,) = read(Path(download.value.path()).read_bytes()).games
    assert game.outcome().totals == {"north": 0, "south": 520}


def test_the_pages_hold_ten_long_names_in_large_text(new_phone, link):
    phone = new_phone(timezone_id="Asia/Tokyo").open(f"{link}import-export")
    phone.assert_accessible()
    phone.enlarge_text()
    phone.assert_nothing_clips()
    upload(phone, ",".join(["Date", *NAMES]) + "\n2025-11-14 20:15,500" + ",0" * 9)
    phone.sees("20:15")
    for fold in phone.page.locator("summary").all():
        fold.tap()
    phone.assert_accessible()
    phone.enlarge_text()
    phone.assert_nothing_clips()


def test_pasted_scores_show_at_once_and_back_sends_nothing_again(phone, link):
    phone.open(link).sees("New game")
    phone.open(f"{link}import-export")
    phone.page.get_by_label("Or paste your scores").fill("North East South\n0 410 17\n62 100 0")
    phone.tap("Preview")
    phone.page.get_by_role("radio", name="Own hand").check()
    phone.assert_accessible()
    phone.tap("Next")
    phone.tap("Import")
    phone.sees("Games added: 1")
    phone.sees("South won")
    methods = []
    phone.page.on("request", lambda request: methods.append(request.method))
    phone.page.go_back()
    phone.sees("Or paste your scores")
    assert "POST" not in methods


def test_one_tap_imports_after_a_tick(phone, link):
    upload(phone.open(f"{link}import-export"), "North,East,South\n90,0,0\n0,41,0\n0,0,7\n")
    phone.page.get_by_role("checkbox", name="All these games are over").tap()
    phone.sees("North won")
    phone.tap("Import")
    phone.sees("Games added: 1")
