import csv
import errno
import json
from datetime import UTC, datetime
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from sqlalchemy import func, select, update

from scorekeeper.exchange.exports import LANGUAGES
from scorekeeper.exchange.importing import apply
from scorekeeper.store.database import db, transaction
from scorekeeper.store.games import Game
from scorekeeper.store.groups import Group, Player
from scorekeeper.store.rounds import Round
from tests.support.commands import failure, run_in, run_on
from tests.support.exchanging import (
    WON,
    WON_TOTALS,
    bring,
    everything,
    exported,
    new_group,
    read,
    refusal,
    stored_totals,
    totals,
)
from tests.support.forms import text
from tests.support.playing import Playing


def count(model):
    db.session.rollback()
    return db.session.scalar(select(func.count()).select_from(model))


@pytest.fixture
def in_small_steps(monkeypatch):
    monkeypatch.setattr(apply, "ROWS_AT_ONCE", 4)


@pytest.mark.usefixtures("in_small_steps")
def test_between_the_steps_of_a_large_import_others_save_and_see_none_of_it(group, monkeypatch):
    game, seen = Playing(new_group()), []

    def transaction_after_a_save():
        game.play("North", {"East": 1, "South": 1, "West": 1})
        seen.append(stored_totals(group))
        return transaction()

    monkeypatch.setattr(apply, "transaction", transaction_after_a_save)
    bring(group, WON)
    assert seen == [[]] * game.stored.round_count != []
    assert (stored_totals(group), count(Group)) == (WON_TOTALS, 2)


@pytest.mark.usefixtures("in_small_steps")
def test_a_large_import_that_fails_at_the_end_leaves_nothing_behind(group, monkeypatch):
    def failing(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(apply, "looks_of", failing)
    with pytest.raises(OSError, match="No space"):
        bring(group, WON)
    assert list(map(count, (Group, Player, Game, Round))) == [1, 0, 0, 0]


def test_the_command_reads_an_export_that_is_too_large_for_the_page(
    app, importing, tmp_path, monkeypatch
):
    importing(WON)
    monkeypatch.setattr("scorekeeper.exchange.limits.MOST_ROUNDS", 3)
    for name in ("games.json", "games.csv", "games.xlsx"):
        run_on(app, "export", tmp_path / name)
        assert "Imported 4 rounds" in run_in(tmp_path / name[6:], "import", tmp_path / name).stdout
    assert "rounds. Split it" in failure(importing(WON))


def test_an_export_with_more_than_a_thousand_players_comes_back(group):
    Playing(group).play()
    archive = json.loads(exported(group, "json"))
    archive["players"] += [{"name": f"Seat {number}"} for number in range(1200)]
    bring(group, json.dumps(archive))
    assert read(exported(group, "csv")).games[0].outcome().totals["north"] == 164


def test_stray_cells_far_down_other_worksheets_do_not_matter():
    book, file = Workbook(), BytesIO()
    for _ in range(50):
        book.create_sheet(index=0).cell(1_048_000, 1, "stray")
    for row in (["North", "East", "South"], [5, 0, 0]):
        book["Sheet"].append(row)
    book.save(file)
    assert totals(file.getvalue()) == [{"North": 5, "East": 0, "South": 0}]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_damaged_game_is_left_out_of_an_export_and_named(app, group, tmp_path, ending):
    damaged, whole = Playing(group), Playing(group)
    damaged.play()
    whole.play()
    with transaction():
        db.session.execute(update(Round).filter_by(game_id=damaged.id).values(seats=["nobody"]))
    result = run_on(app, "export", tmp_path / f"games.{ending}")
    assert f"The game {damaged.id} is damaged" in result.stderr
    assert totals((tmp_path / f"games.{ending}").read_bytes()) == [whole.totals]


def test_a_failed_export_leaves_the_earlier_file_whole(app, importing, tmp_path, monkeypatch):
    def half_written(file, content):
        with file.open("wb") as opened:
            opened.write(content[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    importing(WON)
    file = tmp_path / "nightly" / "games.json"
    file.parent.mkdir()
    file.write_text("last night")
    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert "No space left" in failure(run_on(app, "export", file))
    assert [each.read_text() for each in file.parent.iterdir()] == ["last night"]


def test_a_spreadsheet_without_room_for_its_temporary_file_says_so(client, link, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("openpyxl.worksheet._writer.NamedTemporaryFile", full)
    page = client.get(f"{link}export.xlsx")
    assert (page.status_code, "the disk is full" in text(page)) == (507, True)
    assert client.get(f"{link}export.csv").status_code == 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_separator_makes_a_formula_of_a_name_and_it_comes_back(group, language):
    names = ["a;=1+1;", "b,+2,", 'c;"@x', "d; -3"]
    game, copy = Playing(group, "B-seat", names, title="t;=9"), new_group()
    for name in names:
        game.play(name, {})
    file = exported(group, "csv", language)
    for separator in ",;":
        rows = csv.reader(StringIO(file.decode("utf-8-sig")), delimiter=separator)
        assert not [c for row in rows for c in row if c.strip(' "').startswith(tuple("=+-@"))]
    bring(copy, file)
    assert everything(copy) == everything(group)


def test_a_download_dates_games_in_the_zone_of_whoever_asks(client, link, group):
    Playing(group).play()
    with transaction():
        db.session.execute(
            update(Game).values(started_at=datetime(2025, 11, 30, 23, 30, tzinfo=UTC))
        )
    assert ",2025-12-01," in client.get(f"{link}export.csv?zone=Europe/Berlin").text
    assert ",2025-11-30," in client.get(f"{link}export.csv?zone=America/Lima").text


def test_a_sheet_that_no_table_can_seat_is_refused_without_reading_on():
    names, scores = ",".join(f"Player {n}" for n in range(300)), "0" + ",5" * 299
    sheet = "\n".join([names, scores, scores, "0" + ",-5" * 299])
    assert "The game from row 2 has 300 players" in refusal(sheet, "B-hand")
