import pytest

from scorekeeper.exchange.limits import MOST_BYTES
from scorekeeper.exchange.origins import mark
from tests.support.exchanging import HANDS, WON, WON_TOTALS, answered, listed_totals, read, workbook
from tests.support.forms import soup, text

EAST = f"name-{mark('east')}"


def test_the_preview_shows_games_and_winners_and_stores_nothing(upload, api):
    said = text(upload(WON))
    assert "2 new games · 3 new players" in said
    assert "North won North 515 East 64 South 0" in said
    assert listed_totals(api) == []


def test_another_server_process_can_take_the_confirmation(upload, api, client, new_app):
    preview, elsewhere = upload(WON), new_app().test_client()
    elsewhere.set_cookie("scorekeeper_session", client.get_cookie("scorekeeper_session").value)
    assert "Games added: 2, updated: 0," in text(elsewhere.press(preview, "Import"))
    assert "no new game" in text(client.press(preview, "Import"))
    assert listed_totals(api) == WON_TOTALS
    assert "2 games of the file are here already." in text(upload(WON))


def test_a_changed_reading_is_previewed_before_it_is_stored(upload, client, api):
    again = client.press(upload(HANDS, method="A"), "Import", method="B-hand", target="80")
    assert "West won" in text(again)
    assert listed_totals(api) == []
    client.press(again, "Import")
    assert listed_totals(api) == [{"Nord": 82, "Süd": 37, "West": 22}]


def test_names_can_be_corrected(upload, client, api):
    clash = client.press(upload(WON), "Import", {EAST: "north"})
    assert "cannot both be North" in soup(clash).find(id=f"{EAST}-error").text
    assert soup(clash).find(id=EAST)["value"] == "north"
    client.press(client.press(clash, "Update preview", {EAST: "<b>Ost"}), "Import")
    assert listed_totals(api)[0] == {"North": 515, "<b>Ost": 64, "South": 0}


def test_the_page_asks_what_the_sheet_leaves_open(upload, client, api):
    page = upload("Date,North,East\n03/04/2025,0,5\n03/04/2025,0,0\n", method="B-seat")
    for question, label in [
        ("has two readings", "6 March"),
        ("What do the cells hold?", "Leftover hands"),
        ("Who went out in row 3?", "East"),
    ]:
        assert (page.status_code, question in soup(page).legend.text) == (422, True)
        page = answered(client, page, label)
    assert "Apr 3, 2025" in text(page)
    client.press(page, "Import")
    assert listed_totals(api) == [{"North": 1, "East": 2}]


def test_pasted_text_is_a_sheet_and_stays_in_its_field_if_it_is_refused(client, link, api):
    page = client.press(f"{link}import-export", "Preview", pasted="{ }")
    assert (page.status_code, soup(page).textarea.text) == (422, "{ }")
    page = client.press(page, "Preview", pasted="Nord Süd West\r\n0 31 8\r\n60 0 14")
    client.press(answered(client, page, "Own hand"), "Import")
    assert listed_totals(api) == [{"West": 22, "Süd": 31, "Nord": 60}]


def test_another_worksheet_can_be_chosen(upload, client):
    names = ["North", "East", "South"]
    page = upload(workbook([names, [5, 0, 0]], [names, [0, 0, 500]]))
    assert "South won" in text(client.press(page, "Update preview", worksheet="Year 2"))


def test_times_are_read_in_the_browsers_zone(upload):
    page = upload("Date,North,East,South\n2025-11-14 20:15,5,0,0", zone="Asia/Tokyo")
    assert soup(page).time["datetime"] == "2025-11-14T11:15:00+00:00"


@pytest.mark.parametrize(
    ("changes", "status", "message"),
    [
        ({"target": "many"}, 422, "“many” is not a whole number."),
        ({"method": "C"}, 422, "There is no method “C”."),
        ({"carried": "é"}, 422, "The file did not arrive whole."),
        ({"carried": ""}, 422, "Choose a file, or paste your scores."),
        ({"csrf_token": "old"}, 400, "This page had gone stale"),
        ({EAST: ""}, 422, "A name cannot be empty."),
        ({"zone": "../\0", "out-²": "x", "cells": "x", "ended": "y"}, 200, "Tap Import to store"),
    ],
)
def test_bad_input_stores_nothing(upload, client, api, changes, status, message):
    page = client.press(upload(WON), "Import", changes)
    assert (page.status_code, listed_totals(api)) == (status, [])
    assert message in text(page)


@pytest.mark.parametrize(("size", "status"), [(MOST_BYTES + 1, 422), (2 * MOST_BYTES, 413)])
def test_a_file_that_is_too_large_is_refused(client, link, size, status):
    start = b'--x\r\nContent-Disposition: form-data; name="file"; filename="big.csv"\r\n\r\n'
    body = start + b" " * size + b"\r\n--x--\r\n"
    page = client.post(
        f"{link}import-export", data=body, content_type="multipart/form-data; boundary=x"
    )
    assert page.status_code == status
    assert "The file is larger than 10 MB." in text(page)


def test_every_download_holds_the_games(client, link, api):
    api.play(api.start())
    links = [each["href"] for each in soup(client.get(f"{link}import-export")).select("[download]")]
    assert len(links) == 4
    for response in map(client.get, links):
        assert response.headers["Content-Disposition"].startswith("attachment; filename=score")
        assert read(response.data).games[0].outcome().totals["north"] == 164


def test_a_wrong_key_gives_no_export(client):
    assert client.get(f"/g/{'0' * 32}/export.json").status_code == 404


def test_the_page_warns_of_an_export_that_may_not_come_back(client, link, api, monkeypatch):
    api.play(api.start())
    assert "too large" not in text(client.get(f"{link}import-export"))
    monkeypatch.setattr("scorekeeper.exchange.exports.MOST_BYTES", 100)
    assert "too large" in text(client.get(f"{link}import-export"))
