"""Archive format 2, and the released exports whose points have since been corrected."""

import csv
import json
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from openpyxl import load_workbook

from scorekeeper.actions.ending import one_more_round, take_back_one_more_round
from scorekeeper.actions.house_rules import put_card, remove_card, save_bonus
from scorekeeper.actions.rounds import delete_round
from scorekeeper.rules.bonuses import SavedBonus
from scorekeeper.rules.ends import End
from scorekeeper.rules.game import Adjustment
from tests.support.exchanging import (
    at_the_table,
    bring,
    everything,
    exported,
    fates,
    new_group,
    refusal,
    stored_games,
    stored_totals,
)
from tests.support.playing import Playing

RELEASED = Path(__file__).with_name("export-format-1.csv")
ADJUSTED = [Adjustment("East", -10, "Forgot UNO"), Adjustment("North", 25)]

every_ending = pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])


def copy_of(group, ending):
    copy = new_group()
    bring(copy, exported(group, ending))
    return copy


def version(group):
    return json.loads(exported(group, "json"))["version"]


@every_ending
def test_house_rules_come_back_whole(group, ending):
    put_card(group, "classic", "dragon", 75, "Dragon")
    remove_card(group, "classic", "reverse")
    save_bonus(group, SavedBonus("Forgot UNO", 10, helps=False))
    Playing(group).play("North", {"East": "dragon 7", "South": 1, "West": 2}, adjustments=ADJUSTED)
    Playing(group, deck="flex").play("East", {"North": 8, "South": 1, "West": 2})
    copy = copy_of(group, ending)
    assert stored_totals(copy)[0] == {"North": 110, "East": -10, "South": 0, "West": 0}
    assert everything(copy) == everything(group)
    assert (copy.cards, copy.adjustments) == (group.cards, group.adjustments)
    assert fates(bring(copy, exported(group, ending))) == ["known", "known"]


@pytest.mark.parametrize(
    "use",
    [
        lambda group: Playing(group).play(adjustments=ADJUSTED),
        lambda group: Playing(group, deck="express"),
        lambda group: put_card(group, "classic", "dragon", 75, "Dragon"),
        lambda group: put_card(group, "flex", "1", 5),
        lambda group: save_bonus(group, SavedBonus("Forgot UNO", 10, helps=False)),
    ],
)
def test_an_archive_stays_format_1_until_it_holds_something_new(group, use):
    put_card(group, "classic", "wild", 40)
    game = Playing(group, "B-hand")
    game.play()
    game.join("Centre")
    assert version(group) == 1
    use(group)
    assert version(group) == 2


def test_a_group_keeps_its_own_saved_bonuses_and_gains_the_others(group):
    source = new_group()
    save_bonus(source, SavedBonus("Forgot UNO", 10, helps=False))
    save_bonus(source, SavedBonus("Snacks", 5, helps=True))
    save_bonus(group, SavedBonus("forgot uno", 20, helps=False))
    bring(group, exported(source, "json"))
    assert [each["points"] for each in group.adjustments] == [20, 5]


def test_bonuses_show_in_the_spreadsheet_and_cannot_be_edited_there(group):
    Playing(group).play(adjustments=ADJUSTED)
    header, row, *_ = load_workbook(BytesIO(exported(group, "xlsx"))).active.values
    cells = dict(zip(header, row, strict=True))
    assert (cells["North"], cells["East"]) == (189, -10)
    assert cells["Bonuses and penalties"] == "East −10 Forgot UNO / North +25"
    text = exported(group, "csv").decode()
    assert "(Bonuses and penalties): This was exported as" in refusal(text.replace("+25", "+52"))
    assert "(East): This was exported as “-10”" in refusal(text.replace(",-10,", ",-20,"))


@every_ending
def test_an_offered_start_still_follows_corrections(group, ending):
    game = Playing(group, "B-hand", ["North", "East"])
    first, doubled = game.play("North", {"East": 15}), game.play("North", {"East": 15})
    game.join("South")
    game.do(delete_round, doubled)
    copy = at_the_table(copy_of(group, ending), 0)
    assert copy.totals["South"] == 15
    copy.correct(first, "North", {"East": 51})
    assert copy.totals["South"] == 51


@every_ending
def test_one_more_round_is_still_to_come_and_can_be_taken_back(group, ending):
    game = Playing(group, players=["North", "East"], end=End(rounds=2))
    game.play("North", {"East": 5})
    game.play("East", {"North": 5})
    game.do(one_more_round)
    copy = at_the_table(copy_of(group, ending), 0)
    assert (copy.stored.finished, copy.stored.round_limit) == (False, 3)
    copy.do(take_back_one_more_round)
    assert (copy.stored.finished, copy.stored.round_limit) == (True, 2)


def test_an_import_keeps_dealers_who_were_out_of_turn(group):
    game = Playing(group, "B-seat", rotating=True)
    rounds = [game.play(out, {}) for out in ("South", "South", "West")]
    game.do(delete_round, rounds[1], None, True)
    copy = at_the_table(copy_of(group, "json"), 0)
    assert copy.dealers == game.dealers == ["West", "East", "South"]


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_a_released_export_with_points_that_are_since_corrected_opens_whole(group, ending):
    """The two files were written by the first release, and are never written again."""
    bring(group, RELEASED.with_suffix(ending).read_bytes())
    totals = dict(zip((g.title for g in stored_games(group)), stored_totals(group), strict=True))
    assert totals["A partner leaves"] == {"North": 100, "East": 0, "South": 30, "West": 0}
    assert totals["Someone joins a team"]["Centre"] == 33
    assert totals["A lone player sits out"]["Centre"] == 80
    assert totals["A team sits out"]["Corner"] == 10 + 6


def test_a_released_export_that_was_really_edited_is_refused():
    header, *rows = csv.reader(StringIO(RELEASED.read_text("utf-8-sig")))
    rows[4][header.index("Centre")] = "51"
    file = StringIO()
    csv.writer(file).writerows([header, *rows])
    assert "Row 6, column F (Centre): This was exported as" in refusal(file.getvalue())


@pytest.mark.parametrize(
    ("adjustment", "message"),
    [
        ({"player": 9, "points": 5}, "“player” is missing or not valid"),
        ({"player": 0, "points": 10_000}, "must be from"),
        ({"player": 0, "points": 5, "reason": "x" * 31}, "is too long"),
    ],
)
def test_a_bad_bonus_in_an_archive_is_refused_with_the_cause(group, adjustment, message):
    Playing(group).play()
    archive = json.loads(exported(group, "json"))
    archive["games"][0]["rounds"][0]["adjustments"] = [adjustment]
    assert message in refusal(json.dumps(archive))
