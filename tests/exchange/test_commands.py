import json
import subprocess
import sys

import pytest

from tests.support.api import board_path, totals
from tests.support.commands import failure, run_in, run_on
from tests.support.exchanging import HANDS, WON, WON_TOTALS


def games_in(api):
    return api.client.get(api.games).json["games"]


def test_import_says_what_it_did(importing):
    assert importing(WON).stdout.splitlines() == [
        "Read the cells as points won, under method A.",
        "  2025-11-14, new, North won: North 515, East 64, South 0",
        "  2025-11-21, new, unfinished: South 18, North 0, East 0",
        "Imported 4 rounds in 2 games.",
    ]
    assert importing(WON).stdout.endswith("Nothing new.\nHere already: 2 games.\n")


def test_json_gives_the_games_as_the_api_does(importing, api):
    first, _ = json.loads(importing(WON, "--json").stdout)["games"]
    assert api.client.get(board_path(first)).status_code == 200
    assert first | {"url": ""} == api.get(first) | {"url": "", "import": "new"}


def test_a_dry_run_stores_nothing(importing, api):
    games = json.loads(importing(WON, "--dry-run", "--json").stdout)["games"]
    assert list(map(totals, games)) == WON_TOTALS
    assert games_in(api) == []


def test_questions_name_the_option_that_answers_them(importing, api):
    assert "--cells won" in failure(importing("North,East\n0,5\n"))
    assert "--out 5=Nord or --out '5=Süd'" in failure(
        importing(HANDS + "4;0;0;5\n", "--method", "A")
    )
    importing(HANDS + "4;0;0;5\n", "--out", "5=Nord", "--rename", "süd=South", "--method", "A")
    assert totals(games_in(api)[0]) == {"Nord": 44, "South": 74, "West": 28}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--method", "C"], "There is no method “C”"),
        (["--target", "0"], "The target must be from 1"),
        (["--group", "nope"], "No group has that key"),
        (["--out", "five"], "is not of the form ROW=NAME"),
        (["--rename", "Nobody=West"], "The file has no player “Nobody”"),
    ],
)
def test_a_wrong_option_is_one_line(importing, options, message):
    assert message in failure(importing(WON, *options))


def test_files_that_cannot_be_used_are_one_line(app, tmp_path):
    assert "Cannot read" in failure(run_on(app, "import", tmp_path / "missing.csv"))
    assert "must end in" in failure(run_on(app, "export", tmp_path / "games.pdf"))
    assert "Cannot write" in failure(run_on(app, "export", tmp_path / "missing" / "games.csv"))


@pytest.mark.parametrize("name", ["games.json", "games.csv", "GAMES.XLSX"])
def test_an_export_opens_in_an_empty_data_directory(app, api, tmp_path, name):
    game = api.play(api.start(method="B-hand"))
    run_on(app, "export", tmp_path / name)
    result = run_in(tmp_path / "elsewhere", "import", tmp_path / name, "--json")
    (copy,) = json.loads(result.stdout)["games"]
    assert (copy["method"], copy["rounds"]) == ("B-hand", game["rounds"])


def test_the_app_starts_without_openpyxl():
    script = (
        "import sys, scorekeeper.cli, scorekeeper.web as web;"
        "web.create_app(); sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_an_export_of_too_many_rounds_says_so_though_it_is_small(
    app, importing, tmp_path, monkeypatch
):
    importing(WON)
    monkeypatch.setattr("scorekeeper.exchange.exports.MOST_ROUNDS", 4)
    assert "too large" not in run_on(app, "export", tmp_path / "games.xlsx").stderr
    monkeypatch.setattr("scorekeeper.exchange.exports.MOST_ROUNDS", 3)
    assert "too large" in run_on(app, "export", tmp_path / "games.xlsx").stderr


@pytest.mark.parametrize("option", [("--skip-row", "30"), ("--row", "30=total")])
def test_a_row_beyond_the_sheet_is_refused(importing, option):
    result = importing("North,East,South\n5,0,0\n0,9,0\n", *option)
    assert "The sheet has no row 30: its last is 3." in failure(result)
