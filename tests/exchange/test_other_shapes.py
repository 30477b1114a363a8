from datetime import date

import pytest

from scorekeeper.exchange.sheets.answers import Role
from scorekeeper.exchange.words import BY_LANGUAGE
from tests.support.exchanging import notes, questions, read, refusal, totals, workbook

ROUNDS = [(0, 90, 41), (64, 0, 18), (30, 240, 0), (0, 180, 55)]
NAMES = ("North", "East", "South")
B_HAND = [{"North": 94, "East": 510, "South": 114}]
A = [{"North": 75, "East": 505, "South": 0}]


def rows(header, line):
    lines = (line.format(*points, n=number) for number, points in enumerate(ROUNDS, 1))
    return "\n".join([header, *lines]) + "\n"


def down(header):
    lines = (",".join(map(str, line)) for line in zip(NAMES, *ROUNDS, strict=True))
    return "\n".join([header, *lines]) + "\n"


def listed(header, line, by_player=False):
    entries = [(n, *each) for n, r in enumerate(ROUNDS, 1) for each in zip(NAMES, r, strict=True)]
    entries.sort(key=lambda each: NAMES.index(each[1]) if by_player else 0)
    return "\n".join([header, *(line.format(*each) for each in entries)]) + "\n"


HANDS = {
    "players down the side": down("Player,Round 1,Round 2,Round 3,Round 4"),
    "down the side, below a title": "Our games\n\n" + down(",1,2,3,4"),
    "down the side, without a header": down("").lstrip(),
    "down the side, in any language": down("Speler,Potje 1,Potje 2,Potje 3,Potje 4"),
    "down the side, with totals": "Name,R1,R2,R3,R4,Total\nNorth,0,64,30,0,94\n"
    "East,90,0,240,180,510\nSouth,41,18,0,55,114\nTotal,131,82,270,235,718\n",
    "down the side in a workbook": workbook([["UNO"]], list(zip(NAMES, *ROUNDS, strict=True))),
    "a row for each player": listed("Game,Round,Player,Points", "1,{},{},{}"),
    "a list sorted by player": listed("Runde;Spieler;Punkte", "{};{};{}", by_player=True),
    "a list with units and a sum": listed("Round,Player,Points\n,,(pts)", "{},{},{}")
    + "Total,,718\n",
    "a list without round numbers": listed("Who,How much", "{1},{2}"),
    "a list with another column": listed("Round,Name,Score,Cards", "{},{},{},3"),
    "spaces": rows("North East South", "{} {} {}"),
    "spaces and labels": rows("Friday\nNorth East South", "Round {n} {} {} {}")
    + "Total 94 510 114",
    "aligned columns": "North  East  South\n         90     41\n   64           18\n"
    "   30   240\n        180     55\n",
    "a cross for going out": rows("North,East,South", "{},{},{}").replace("\n0", "\nx"),
    "a tick for going out": rows("Rd,North,East,South", "{n},{},{},{}").replace(",0", ",✓"),
    "dates under any heading": rows("When,North,East,South", "2026-03-14,{},{},{}"),
    "times under any heading": rows("North,East,South,At", "{},{},{},20:1{n}"),
    "round numbers under any heading": rows("North,East,South,Potje", "{},{},{},{n}"),
}


@pytest.mark.parametrize("file", HANDS.values(), ids=HANDS)
def test_every_shape_gives_the_same_game_unasked(file):
    assert (totals(file, "B-hand"), questions(file, "B-hand")) == (B_HAND, "")


@pytest.mark.parametrize("header", ["Winner,Points", "Gagnant,Score", "Who,Got"])
def test_a_list_of_winners_holds_points_won(header):
    sheet = f"{header}\nEast,200\nNorth,75\nEast,305\n"
    assert totals(sheet) == [{"East": 505, "North": 75}]


def test_a_slip_in_a_listed_name_makes_no_second_player_unasked():
    sheet = "Winner,Points\nEast,200\nNorth,75\nEast,5\n{},300\n"
    assert totals(sheet.format("ｅast.")) == [{"East": 505, "North": 75}]
    assert "Row 5 (Eats) may be a slip for East" in questions(sheet.format("Eats"))


def test_a_winner_column_beside_the_players_makes_no_list():
    sheet = "North,East,South,Winner,Points\n0,200,0,East,200\n75,0,0,North,75\n0,305,0,East,305\n"
    assert totals(sheet) == A


def test_crosses_alone_are_enough_for_seat_numbers():
    assert totals("North,East,South\nx,,\n,,x\n", "B-seat") == [{"North": 1, "East": 4, "South": 3}]


def test_a_fault_is_named_where_the_file_has_it():
    turned = down("Player,1,2,3,4").replace("240", "24o")
    assert refusal(turned).startswith("Row 3, column D (East)")
    long = listed("Round,Player,Points", "{},{},{}").replace("240", "24o")
    assert refusal(long).startswith("Row 9, column C (Points)")


def test_a_row_of_minutes_down_the_side_is_asked_about_as_a_row():
    sheet = down("Player,1,2,3,4") + "Minutes,12,7,9,15\n"
    assert "Row 5 (Minutes) never goes out" in questions(sheet, "B-hand")
    assert totals(sheet, "B-hand", columns={"minutes": Role.SKIP}) == B_HAND


def test_spaces_that_leave_open_whose_points_they_are_are_refused():
    assert "Row 3 has too few or too many scores" in refusal("North East South\n0 90 41\n64 18\n")


def days(*cells, **choices):
    sheet = "Played,North,East,South\n" + "".join(f"{each},500,0,0\n" for each in cells)
    return [game.started_at.date() for game in read(sheet, cells="won", **choices).games]


def test_one_year_completes_every_date_and_goes_on_into_the_next():
    assert days("14 Mar", "28.12.", "4 Jan", year=2024) == [
        date(2024, 3, 14),
        date(2024, 12, 28),
        date(2025, 1, 4),
    ]
    assert days("3/4", "3/25", year=2025) == [date(2025, 3, 4), date(2025, 3, 25)]


@pytest.mark.parametrize(
    "cell",
    ["viernes, 6 de marzo de 2026", "vendredi 6 mars 2026", "6 marzo 2026", "6 de março de 2026"],
)
def test_a_date_may_be_in_any_of_the_languages(cell):
    assert days(f'"{cell}"', f'"{cell}"') == [date(2026, 3, 6)] * 2


@pytest.mark.parametrize("words", BY_LANGUAGE.values(), ids=BY_LANGUAGE)
def test_the_headings_of_every_language_are_no_players(words):
    game, day, number, *_ = words["export"]["before"]
    total = words["labels"]["sum"].split(",")[0]
    sheet = rows(f"{game};{day};{number};North;East;South", "7;6.3.26;{n};{};{};{}")
    assert totals(f"{sheet};;{total};94;510;114", "B-hand") == B_HAND


@pytest.mark.parametrize("name", ["Mano", "Data", "Ora", "Tour"])
def test_a_player_may_be_called_like_a_heading_in_another_language(name):
    assert totals(rows(f"North,{name},South", "{},{},{}"), "B-hand")[0][name] == 510


def test_a_date_in_the_future_is_pointed_out():
    assert "The date in row 2 lies in the future." in notes("Date,North,East,South\n6.3.2062,5,0,0")


@pytest.mark.parametrize("name", ["Süd", "Süden", "Élan", "Côté", "Ñandú", "Größe", "Café"])
def test_an_old_windows_file_is_read_unasked_and_an_old_macs_when_told(name):
    sheet = rows(f"North,East,{name}", "{},{},{}")
    assert name in totals(sheet.encode("cp1252"))[0]
    assert name in totals(sheet.replace("\n", "\r").encode("mac-roman"), encoding="mac-roman")[0]


def test_a_sheets_encoding_is_remembered(importing):
    file = rows("North,East,Süd", "{},{},{}").encode("mac-roman")
    importing(file, "--method", "B-hand", "--encoding", "mac-roman")
    assert "Nothing new." in importing(file).stdout


@pytest.mark.parametrize("day", ["2026-03-14", "2026-03-14 19:00", "14.03.2026"])
def test_a_date_under_any_heading_is_found_in_a_sheet_of_one_round(day):
    sheet = f"Evening,North,East,South\n{day},0,12,30"
    assert totals(sheet, "B-hand") == [{"North": 0, "East": 12, "South": 30}]
