"""A sheet that is read in another way or has changed, and one whose games were played here."""

import csv
import json
import sqlite3
from contextlib import closing
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scorekeeper.actions.details import describe_game
from scorekeeper.actions.ending import delete_game
from scorekeeper.actions.starting import Plan, start_game
from scorekeeper.exchange.importing import EVERY_GAME, Change, undo_import
from scorekeeper.rules.game import Method
from scorekeeper.rules.messages import Refusal
from tests.support.commands import run_in
from tests.support.evening import TABLES, Evening
from tests.support.exchanging import (
    at_the_table,
    bring,
    everything,
    exported,
    fates,
    new_group,
    stored_games,
    stored_totals,
)
from tests.support.playing import Playing

NEW_GAME = ["at-target", "at-breaks"]
REPLACE = {EVERY_GAME: Change.REPLACE}
THREE = "North,East,South\n"
# Its games end in other rows under A than under B.
HANDS = THREE + "0,290,241\n264,0,280\n130,240,0\n0,55,310\n12,0,205\n480,0,9\n"
UNDER_A = [
    {"North": 531, "East": 0, "South": 0},
    {"North": 0, "East": 544, "South": 0},
    {"North": 365, "East": 706, "South": 370},
]


def all_totals(group):
    """In no order, since games without a date have none."""
    return sorted(
        sorted((each.player.name, each.total, each.won) for each in game.participants)
        for game in stored_games(group)
    )


def fresh(sheet, *arguments, **choices):
    bring(group := new_group(), sheet, *arguments, **choices)
    return all_totals(group)


def test_another_method_replaces_all_that_the_sheet_brought_and_undo_brings_it_back(group):
    bring(group, HANDS, "A")
    before = everything(group)
    assert stored_totals(group) == UNDER_A
    plan = bring(group, HANDS, "B-hand")
    assert all_totals(group) == fresh(HANDS, "B-hand")
    assert list(map(str, plan.goes[:2])) == [
        "No date: North 531, East 0, South 0",
        "No date: East 544, North 0, South 0",
    ]
    assert set(fates(bring(group, HANDS, "B-hand"))) == {"known"}
    undo_import(group, plan.import_id)
    assert everything(group) == before


def test_the_first_reading_can_be_taken_up_again(group):
    for method in ("A", "B-hand", "A"):
        bring(group, HANDS, method)
    assert all_totals(group) == fresh(HANDS, "A")


def test_games_that_were_deleted_for_their_wrong_method_do_not_hold_the_right_ones_back(group):
    bring(group, HANDS, "A")
    for _ in UNDER_A:
        at_the_table(group, 0).do(delete_game)
    bring(group, HANDS, "B-hand")
    assert all_totals(group) == fresh(HANDS, "B-hand")


@pytest.mark.parametrize(
    "touch",
    [
        lambda game: game.correct(game.stored.rounds[0].id, "North", {"East": 600, "South": 1}),
        lambda game: game.do(describe_game, "The first night", None),
    ],
)
def test_what_was_changed_here_is_not_replaced_without_asking(group, touch):
    bring(group, HANDS, "A")
    touch(at_the_table(group, 0))
    before = everything(group)
    with pytest.raises(Refusal, match="played or corrected here since"):
        bring(group, HANDS, "B-hand")
    assert everything(group) == before
    bring(group, HANDS, "B-hand", changed=REPLACE)
    assert all_totals(group) == fresh(HANDS, "B-hand")


def test_a_sheet_that_has_lost_its_first_games_takes_none_from_the_group(group):
    games = [f"0,0,{500 + number}\n" for number in range(30)]
    bring(group, THREE + "".join(games), cells="won")
    games[10] = "0,0,600\n"
    plan = bring(group, THREE + "".join(games[10:]), cells="won", changed=REPLACE)
    assert str(plan.steps[0].changed) == "South had 510, and now has 600."
    assert all_totals(group) == fresh(THREE + "".join(games), cells="won")


@settings(max_examples=8, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True), dated=st.booleans())
def test_after_any_edits_and_readings_the_group_has_the_sheets_games_of_today(group, random, dated):
    def hands():
        return random.sample([0, random.randint(1, 200), random.randint(1, 200)], 3)

    def sheet():
        days = [f"2025-03-{at // 4 + 1:02}," * dated for at in range(len(rows))]
        lines = (day + ",".join(map(str, row)) for day, row in zip(days, rows, strict=True))
        return "Date," * dated + THREE + "\n".join(lines)

    ours, rows, states = new_group(), [hands() for _ in range(16)], []
    answers = {"method": ["A", "B-hand"], "target": [500, 300], "new_game": NEW_GAME}
    reading = {name: random.choice(each) for name, each in answers.items()}
    for change in ["none", *random.choices(["grow", "cell", "row", *answers], k=5)]:
        if change == "grow":
            rows += [hands() for _ in range(random.randint(1, 6))]
        elif change == "cell":
            rows[random.randrange(len(rows))] = hands()
        elif change == "row":
            rows.insert(random.randrange(12, len(rows)), hands())
        elif change != "none":
            reading[change] = random.choice(answers[change])
        before = everything(ours)
        plan = bring(ours, sheet(), cells="hands", changed=REPLACE, **reading)
        states += [(plan.import_id, before)] if plan.import_id else []
        assert all_totals(ours) == fresh(sheet(), cells="hands", **reading)
    for import_id, before in reversed(states):
        undo_import(ours, import_id)
        assert everything(ours) == before


def test_under_at_breaks_the_last_game_grows_to_its_target(group):
    sheet = f"Date,{THREE}2025-11-14,40,0,0\n2025-11-21,0,30,0\n"
    for row in ("", "2025-11-21,35,0,0\n", "2025-11-21,0,480,0\n"):
        sheet += row
        plan = bring(group, sheet, cells="won", new_game="at-breaks")
        assert all_totals(group) == fresh(sheet, cells="won", new_game="at-breaks")
    assert fates(plan) == ["known", "grown"]


def test_past_games_are_known_again_and_a_corrected_total_is_asked_about(group):
    sheet = f"Date,{THREE}2026-10-03,512,36,88\n2026-10-10,140,36,547\n2026-10-17,520,7,8\n"
    assert fates(bring(group, sheet, cells="results")) == ["new"] * 3
    sheet += "2026-10-24,1,2,503\n"
    assert fates(bring(group, sheet, cells="results")) == ["known"] * 3 + ["new"]
    sheet = sheet.replace("140,36", "140,63")
    with pytest.raises(Refusal, match=r"2026-10-10: East had 36, and now has 63\.$"):
        bring(group, sheet, cells="results")
    bring(group, sheet, cells="results", changed=REPLACE)
    assert all_totals(group) == fresh(sheet, cells="results")


def test_a_tally_of_wins_grows_although_its_games_look_alike(group):
    nights = [f"2026-10-{day},1,0,0\n" * 5 for day in (13, 20, 27)]
    bring(group, f"Date,{THREE}{nights[0]}{nights[1]}", "wins", "won")
    plan = bring(group, f"Date,{THREE}{''.join(nights)}", "wins", "won")
    assert fates(plan) == ["known", "known", "new"]


def as_sheet(group, *added):
    """The group's export without its last column, and with further rows."""
    rows = csv.reader(StringIO(exported(group, "csv").decode("utf-8-sig")))
    csv.writer(file := StringIO(), lineterminator="\n").writerows(r[:-1] for r in rows if r[0])
    return file.getvalue() + "\n".join(added)


@pytest.mark.parametrize(("method", "option", "teams"), TABLES)
def test_every_game_that_was_played_here_is_known_in_its_export(group, method, option, teams):
    evening = Evening(group, Random(1), method, option, teams)
    for step in ["play", *evening.steps(14), "play"]:
        getattr(evening, step)()
    assert fates(bring(group, as_sheet(group), None, new_game=None)) == ["known"]


def test_the_groups_own_export_with_a_night_added_doubles_nothing(group):
    for _ in range(2):
        game = Playing(group, players=["North", "East"])
        game.play("North", {"East": 500})
    sheet = as_sheet(group, "3,2020-01-01,1,A,East,510,0,East,")
    assert sorted(fates(bring(group, sheet, cells="won"))) == ["known", "known", "new"]
    assert fates(bring(group, sheet, cells="won")) == ["known"] * 3


@pytest.mark.parametrize(
    "result", [{"totals": {"North": 5, "East": 3}}, {"winners": ["East"]}], ids=str
)
def test_a_past_game_is_not_doubled_by_its_export(group, result):
    Playing(group, players=["North", "East"]).play("North", {"East": 500})
    start_game(group, Plan(["North", "East"], Method("wins"), result=result))
    assert set(fates(bring(group, as_sheet(group), None, new_game=None))) == {"known"}


def test_each_game_here_stands_for_one_of_the_sheet(group):
    Playing(group, players=["North", "East"]).play("North", {"East": 500})
    sheet = as_sheet(group)
    again = "2" + sheet.splitlines()[1][1:]
    assert fates(bring(group, sheet + again, cells="won")) == ["known", "new"]


def test_a_running_game_may_go_on_here_or_in_its_export(group):
    here, there = (Playing(group, players=["North", "East"]) for _ in range(2))
    here.play("North", {"East": 20})
    there.play("East", {"North": 30})
    sheet = as_sheet(group, "2,,2,A,North,0,7,,")
    here.play("East", {"North": 1})
    assert fates(bring(group, sheet, cells="won")) == ["known", "grown"]
    assert fates(bring(group, sheet, cells="won")) == ["known", "known"]
    assert stored_totals(group) == [{"North": 20, "East": 1}, {"North": 7, "East": 30}]


class TestASheetThatTheFirstReleaseImported:
    """It read five of these rows under A, and then all seven."""

    SHEET = """Date,North,East,South
2025-11-14,0,290,41
2025-11-14,64,0,180
2025-11-14,30,240,0
2025-11-21,0,55,310
2025-11-21,12,0,205
2025-11-28,480,0,9
2025-11-28,33,0,70
"""

    @pytest.fixture
    def run(self, tmp_path):
        dump = Path(__file__).with_name("imported-sheet-0006.sql").read_text("utf-8")
        with closing(sqlite3.connect(tmp_path / "scorekeeper.sqlite3")) as database:
            database.executescript(dump)

        def run(*options, sheet=None):
            (tmp_path / "sheet.csv").write_text(sheet or self.SHEET)
            file = () if "--undo" in options else (tmp_path / "sheet.csv",)
            return run_in(tmp_path, "import", *file, *options, database_url=None).output

        return run

    def test_is_known_and_grows(self, run):
        said = run(sheet=self.SHEET + "2025-11-28,0,1,2\n")
        assert "Imported 1 round in 1 game.\nHere already: 2 games." in said

    def test_is_replaced_whole(self, run, tmp_path):
        assert "Imported 7 rounds" in run("--method", "B-hand")
        run_in(tmp_path, "export", file := tmp_path / "games.json", database_url=None)
        assert {game["method"] for game in json.loads(file.read_text())["games"]} == {"B-hand"}

    def test_can_be_undone(self, run):
        assert [run("--undo"), run("--undo")] == ["Undid the import of 2 games.\n"] * 2
