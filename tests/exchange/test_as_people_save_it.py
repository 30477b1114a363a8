import zipfile
from datetime import UTC, date, datetime
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.exchange.limits import MOST_BYTES, MOST_UNPACKED_BYTES
from scorekeeper.exchange.sheets.answers import DateOrder
from tests.support.exchanging import HANDS, notes, read, refusal, totals, workbook

RIGHT = [{"Nord": 39, "Süd": 74, "West": 28}]
BARE = "Nord;Süd;West\n0;31;8\n60;0;14\n22;6;0\n"
TABLE = [["Runde", "Nord", "Süd", "West"], [1, 0, 31, 8], [2, 60.0, None, 14], [3, 22, "6", "-"]]
SAVED = {
    "commas": HANDS.replace(";", ","),
    "tabs": HANDS.replace(";", "\t"),
    "a separator line": "sep=;\r\n" + HANDS,
    "CRLF": HANDS.replace("\n", "\r\n"),
    "CR": HANDS.replace("\n", "\r"),
    "a BOM": HANDS.encode("utf-8-sig"),
    "UTF-16": HANDS.encode("utf-16"),
    "UTF-16 without a BOM": HANDS.encode("utf-16-be"),
    "cp1252": HANDS.encode("cp1252"),
    "decomposed umlauts": HANDS.replace("ü", "u\u0308"),
    "a title": "UNO, Ferien, Tisch 2;;;\nJahr;2025\nOrt;Küche\n\n" + HANDS,
    "empty rows and columns": ";;\n" + HANDS.replace(";", ";;").replace("\n", ";\n;;;\n"),
    "stray spaces": HANDS.replace(";", " ;\u00a0 "),
    "other case": HANDS.replace("Runde", "RUNDE:"),
    "decimal commas": "Nord;Süd;West\n0,0;31,0;8,00\n60,0;0,0;14,0\n22,0;6,0;0,0\n",
    "exponents": HANDS.replace("60", "6.0E+01").replace(";0;", ";0E+00;"),
    "dashes": HANDS.replace(";0", ";–"),
    "a row of dashes": HANDS.replace("West\n", "West\n-;-;-;-\n"),
    "a row of units": HANDS.replace("West\n", "West\n;Punkte;Punkte;Punkte\n"),
    "a sum row": HANDS + "Summe:;82;37;22\nPlatz;3;2;1\n",
    "a sum row labelled on the right": "Nord;Süd;West;Runde\n0;31;8;1\n60;0;14;2\n22;6;0;3\n"
    "82;37;22;Total\n",
    "a sum row without a label": BARE + "82;37;22\n",
    "an unheaded round column": HANDS.replace("Runde", "") + "Total;82;37;22\n",
    "rounds numbered in advance": HANDS + "4;;;\n5;;;\n",
    "the header again": HANDS.replace("3;22", "Runde;Nord;Süd;West\n3;22"),
    "a footer": BARE + "Printed from our sheet\n",
    "a column of words": "Nord;Süd;West;Wetter\n0;31;8;Regen\n60;0;14;Sonne\n22;6;0;\n",
    "a column of row sums": "Nord;Süd;West;Summe\n0;31;8;39\n60;0;14;74\n22;6;0;28\n",
    "“total” as a comment": "Runde;Nord;Süd;West;Notiz\n1;0;31;8\n2;60;0;14\n3;22;6;0;total\n",
    "sums between the rounds": HANDS.replace("3;22", "Summe nach 2 Runden;60;31;22\n3;22"),
    "unlabelled sums between them": HANDS.replace("3;22", ";60;31;22\n3;22") + ";82;37;22\n",
    "a sum labelled among the comments": BARE.replace("West", "West;Notiz") + "82;37;22;Summe\n",
    "“Endstand” as a comment": BARE.replace("West", "West;Notiz").strip() + ";Endstand\n",
    "a title above the round numbers": HANDS.replace("Runde", "UNO"),
    "a date above the round numbers": HANDS.replace("Runde", "14.11.2025"),
    "a year below the title": "UNO;Ferien\n2025\n" + HANDS,
    "a year column": "Jahr;Nord;Süd;West\n2025;0;31;8\n2025;60;0;14\n2025;22;6;0\n",
    "a starting row of zeros": HANDS.replace("West\n", "West\nStart;0;0;0\n"),
    "XLSX": workbook(TABLE),
    "XLSX behind a cover sheet": workbook([["Our games"]], [[], ["UNO"], *TABLE]),
    "XLSX with unsaved sums": workbook([*TABLE, [None, "=SUM(B2:B4)", "=SUM(C2:C4)"]]),
}


@pytest.mark.parametrize("file", SAVED.values(), ids=SAVED)
def test_a_sheet_gives_the_same_result_as_a_clean_one(file):
    assert totals(file) == RIGHT
    assert len(read(file).games[0].rounds) == 3


WRONG = {
    HANDS.replace("31", "7 skpi"): "Row 2, column C (Süd): “skpi” is not a card of this deck.",
    HANDS.replace("31", "-5"): "Row 2, column C (Süd): −5 is below 0.",
    HANDS.replace("31", "7,5"): "Row 2, column C (Süd): “7,5” is not a whole number.",
    HANDS.replace("31", "1.000"): "Row 2, column C (Süd): “1.000” has two readings.",
    HANDS.replace("31", "#REF!"): "Row 2, column C (Süd)",
    HANDS.replace("31", "rot"): "Row 2, column C (Süd): “rot” is neither points nor a hand.",
    HANDS.replace("31", "10000"): "Row 2, column C (Süd): 10000 points is too much.",
    HANDS.replace("31;8", "7 skpi;3 wlid"): "Row 2, column C (Süd)",
    HANDS + ";;skpi wild reverse\n": "Row 5, column C (Süd)",
    BARE + ";skpi wild reverse\n": "Row 5, column B (Süd)",
    HANDS.replace("West", "nord"): "Row 1, column D: nord is there twice.",
    HANDS.replace("West", "W" * 31): "Row 1, column D: “WWW",
    HANDS.replace(";14", ";14;9"): "Row 3, column E: “9” stands in a column without a heading.",
    HANDS + "Strafe;0;5;5\n": "Row 5, column A (Runde): “Strafe” is not the number of a round.",
    'North,East,South,Notes\n5,0,0,"oops\n0,6,0,\n': "Row 2 has a quotation mark",
    'North,East,South,Notes\n5,0,0,"a\n0,6,0,\n0,0,7,b"\n': "Row 2 has a quotation mark",
    "Nord;Süd;Runde 2\n0;5;7\n": "The sheet needs a column for each player",
    "0;31;8\n60;0;14\n": "No header was found.",
    "Nord;Süd\n": "There are no rounds below the names in row 1.",
    "": "The file is empty.",
    "Datum;Nord;Süd\n31.02.2025;0;5": "Row 2, column A (Datum): “31.02.2025” is not a date.",
}


@pytest.mark.parametrize(("file", "message"), WRONG.items(), ids=WRONG.values())
def test_a_fault_is_named_with_its_place(file, message):
    assert message in refusal(file)


def test_a_wrong_sum_is_pointed_out():
    assert "Row 5 gives Süd a sum of 38" in notes(HANDS + "Summe;82;38;22\n")
    assert notes(HANDS + "Summe;82;37;22\n") == ""


def test_a_running_total_that_happens_to_be_the_sum_is_a_round():
    assert totals("North,East\n90,0\n90,30\n180,30\n") == [{"North": 180, "East": 30}]


@pytest.mark.parametrize("name", ["Joker", "=1+1", "No", "Winner", "Mai", "Doe, J", "2nd"])
def test_an_odd_name_is_a_player(name):
    assert totals(HANDS.replace("Süd", name))[0][name] == 74


def test_signs_and_thousands_are_numbers():
    assert totals("North;East;South\n+120;;\n;+4;\n;;1.020\n")[0] == {
        "North": 120,
        "East": 4,
        "South": 1020,
    }


def started(cell, **choices):
    (game,) = read(f"Datum;Nord;Süd;West\n{cell};0;31;8\n", **choices).games
    return game.dating, game.started_at


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-11-14", "14.11.2025", "14.11.25", "Fr, 14.11.2025", "14. November 2025", "45975"),
        *("Nov 14, 2025", "14-Nov-25", "14/11/2025", "11/14/2025", "2025-11-14 00:00:00"),
    ],
)
def test_a_date_without_a_time_is_that_day_in_every_zone(cell):
    zone = ZoneInfo("Pacific/Auckland")
    assert started(cell, zone=zone) == ("day", datetime(2025, 11, 14, 12, tzinfo=UTC))


@pytest.mark.parametrize(
    "cell", ["14.11.2025 20:15", "11/14/2025 8:15 PM", "2025-11-14T19:15:00Z", "45975,84375"]
)
def test_a_time_is_on_the_uploaders_clock(cell):
    zone = ZoneInfo("Europe/Berlin")
    assert started(cell, zone=zone) == ("time", datetime(2025, 11, 14, 19, 15, tzinfo=UTC))


def test_a_night_goes_past_midnight_under_one_date():
    sheet = "Date,Time,North,East,South\n2025-11-14,23:50,500,0,0\n,00:20,0,6,0\n"
    assert [game.started_at.day for game in read(sheet, zone=UTC).games] == [14, 15]


def test_rows_that_name_a_game_cut_the_sheet():
    sheet = "North,East,South\nGame 1\n9,0,0\n5,0,0\nGame 2\n0,0,7\n"
    assert [len(game.rounds) for game in read(sheet).games] == [2, 1]


def test_a_first_column_that_counts_is_asked_about_and_soon_no_player():
    sheet = HANDS.replace("Runde", "Ferien")
    assert "Column A (Ferien) never goes out" in refusal(sheet, "B-hand")
    assert "Ferien" not in totals(sheet + "4;0;1;2\n5;0;1;2\n")[0]


def test_a_date_with_two_readings_is_asked_about():
    assert "“03/04/2025” has two readings" in refusal("Date,North,East,South\n03/04/2025,5,0,0")
    assert started("03/04/2025", dates=DateOrder.MONTH_FIRST)[1].date() == date(2025, 3, 4)


@pytest.mark.parametrize("day", ["6.3.", "29.2", "06. Mär", "6-Mar", "March 6", "3/25"])
def test_a_date_without_a_year_is_told_so(day):
    assert f"“{day}” has no year." in refusal(f"Date;North;East;South\n{day};5;0;0")


def test_one_clear_date_settles_its_column():
    games = read("Date,North,East,South\n03/04/2025,500,0,0\n13/04/2025,0,5,0").games
    assert games[0].started_at.date() == date(2025, 4, 3)


def test_a_spreadsheet_date_is_read():
    file = workbook([["Date", "North", "East", "South"], [date(2025, 11, 14), 5, 0, 0]])
    assert read(file).games[0].started_at == datetime(2025, 11, 14, 12, tzinfo=UTC)


@pytest.mark.parametrize("cell", ["=20+11", date(2025, 3, 9), 1.234, True])
def test_a_spreadsheet_cell_that_is_no_score_is_refused(cell):
    assert refusal(workbook([TABLE[0], [1, 0, cell, 8]])).startswith("Row 2, column C (Süd)")


def test_other_worksheets_are_mentioned_and_can_be_chosen():
    file = workbook([TABLE[0], [1, 5, 0, 0]], TABLE)
    assert "Import the others one by one: Year 2." in notes(file)
    assert totals(file, worksheet="Year 2") == RIGHT
    assert "There is no worksheet “2019”" in refusal(file, worksheet="2019")


@pytest.mark.parametrize("title", ["Overview", "Übersicht", "Gesamt 2025", "Stats"])
def test_an_overview_in_front_is_not_taken_for_the_score_sheet(title):
    wins = [TABLE[0], [1, 3, 0, 2]]
    assert totals(workbook(wins, TABLE, first=title)) == RIGHT
    assert totals(workbook(TABLE, first=title)) == RIGHT


def zipped(content):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/worksheets/sheet1.xml", content)
    return file.getvalue()


def test_files_beyond_the_limits_are_refused():
    assert "larger than 10 MB" in refusal(b" " * (MOST_BYTES + 1))
    assert "more than 50,000 rounds" in refusal(BARE + "5;0;1\n" * 50_000)
    assert "too many cells" in refusal(";".join(f"P{n}" for n in range(999)) + "\n5" * 20_000)
    assert "too large when unpacked" in refusal(zipped(b" " * (MOST_UNPACKED_BYTES + 1)))
    assert "too large when unpacked" in refusal(zipped(b"<row>" + b"<c/>" * 200_000))


@pytest.mark.parametrize(
    "file",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", workbook(TABLE)[:-40], zipped(b"x")],
    ids=["PNG", "cut off", "ZIP"],
)
def test_other_kinds_of_file_are_refused(file):
    assert "neither a score sheet nor an archive" in refusal(file)
