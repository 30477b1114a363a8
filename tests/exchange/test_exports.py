import csv
import json
from datetime import date
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from scorekeeper.actions.details import describe_game
from scorekeeper.actions.ending import delete_game, end_game
from scorekeeper.actions.groups import rename_group
from scorekeeper.actions.house_rules import put_card, save_bonus, set_printed_cards
from scorekeeper.actions.players import edit_player, set_retired
from scorekeeper.actions.seasons import SeasonPlan, add_season
from scorekeeper.actions.tournaments.hosting import (
    TournamentPlan,
    enter,
    start_tournament,
    withdraw,
)
from scorekeeper.exchange.exports import LANGUAGES
from scorekeeper.rules.bonuses import SavedBonus
from scorekeeper.rules.ends import End
from scorekeeper.store.groups import players_of
from tests.support.evening import TABLES, Evening
from tests.support.exchanging import (
    HANDS,
    WON,
    bring,
    everything,
    exported,
    new_group,
    read,
    refusal,
    roster,
    stored_games,
    stored_totals,
    totals,
)
from tests.support.playing import PAIRED, Playing

FORMAT_1 = Path(__file__).with_name("archive-format-1.json")
ODD_NAMES = ["=1+1", "'=1+1", "@a;b", '"x", y', "007", "-", "Game", "Title", "Süd 🎲", "Notes"]
FIGURES = ["Jan 2", "1e5", "2 März", "3 pm", "5%", "1/2", "12 de mayo", "#N/A", "Vrai"]


def fill(group):
    rename_group(group, "Kitchen table")
    set_printed_cards(group, "classic", {"light": {"wild": 40}})
    pairs = Playing(group, teams=PAIRED, end=End(300, minutes=45))
    pairs.correct(pairs.play(), "East", {"North": "wild, 12", "South": "0"})
    pairs.do(describe_game, "Pairs", "Two lines\nof notes")
    pairs.do(end_game)
    knockout = Playing(group, "B-hand", deck="flip", knockout=True, end=End(100))
    knockout.play("North", {"East": 100, "South": "flip", "West": "3"}, side="dark")
    knockout.join("Centre", start=25)
    knockout.becomes("West", "resting")
    knockout.play("Centre", {"North": "wild", "South": 5}, side="light")
    Playing(group, "B-seat", rotating=True).play("East", {})
    Playing(group, deck="no-mercy", players=["South", "West"])
    bring(group, WON)
    bring(group, HANDS + "4;0;0;5\n", "B-hand")
    edit_player(group, pairs.id_of("West"), "West", 9)
    set_retired(group, knockout.id_of("Centre"), True)


@pytest.mark.parametrize(("method", "option", "teams"), TABLES)
@settings(max_examples=4, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_every_export_gives_back_the_same_games(group, method, option, teams, random):
    source = new_group()
    evening = Evening(source, random, method, option, teams)
    for step in ["play", *evening.steps(14)]:
        getattr(evening, step)()
    for ending in ("json", "csv", "xlsx"):
        copy = new_group()
        bring(copy, exported(source, ending))
        assert everything(copy) == everything(source)


def settings_and_sections(group):
    """A copy's players have one more id each."""
    archive = json.loads(exported(group, "json"))
    players = [each | {"ids": each["ids"][-1]} for each in archive["players"]]
    return archive["group"], archive.get("sections"), players


@settings(max_examples=6, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_the_archive_and_both_spreadsheets_give_the_same_group(group, random):
    source, names = new_group(), random.sample([*ODD_NAMES, *FIGURES], 8)

    def tournament():
        cup = start_tournament(source, TournamentPlan(random.choice(names), names))
        enter(source, cup.id, "Has no game")
        withdraw(source, cup.id, cup.entrants[0].player_id)

    def anyone():
        return random.choice(players_of(source))

    Playing(source, "B-seat", names[:3], title=names[3]).play(names[0], {})
    changes = [
        tournament,
        lambda: rename_group(source, random.choice(names)),
        lambda: put_card(source, "classic", "wild", random.randint(1, 99)),
        lambda: put_card(source, "flip", "dragon", 75, "Dragon", side="dark"),
        lambda: save_bonus(source, SavedBonus(random.choice(names), 10, helps=False)),
        lambda: add_season(source, SeasonPlan(names[4], date(2025, 1, 1), date(2025, 6, 30))),
        lambda: set_retired(source, anyone().id, True),
        lambda: edit_player(source, anyone().id, "Renamed", random.randrange(16)),
        lambda: Playing(source, players=["Only in a deleted game", "North"]).do(delete_game),
    ]
    for change in random.sample(changes, random.randint(3, len(changes))):
        change()
    for ending in ("json", "csv", "xlsx"):
        bring(copy := new_group(), exported(source, ending, random.choice(LANGUAGES)))
        assert settings_and_sections(copy) == settings_and_sections(source)
        assert everything(copy) == everything(source)


def test_the_archive_brings_a_group_back_whole_and_holds_no_key(group):
    fill(group)
    archive, copy = exported(group, "json"), new_group()
    bring(copy, archive)
    assert everything(copy) == everything(group)
    assert (copy.name, copy.card_values) == (group.name, group.card_values)
    assert roster(copy) == roster(group)
    assert not any(each.encode() in archive for each in (group.key, group.watch_token, group.id))


def test_a_group_keeps_its_own_name_and_colours(group):
    rename_group(group, "Ours")
    edit_player(group, Playing(group).id_of("West"), "WEST", 4)
    bring(group, FORMAT_1.read_bytes())
    assert group.name == "Ours"
    assert ("WEST", 4, False) in roster(group)


def test_an_archive_of_format_1_opens_whole(group):
    """The file is never written again: every later release must read it as it is."""
    bring(group, FORMAT_1.read_bytes())
    games = {game.title or game.deck + game.method: game for game in stored_games(group)}
    assert (group.name, group.card_values) == (
        "Kitchen table",
        {"classic": {"light": {"wild": 40}}},
    )
    assert {("West", 9, False), ("Centre", 4, True)} <= set(roster(group))
    assert sorted(tuple(each.values()) for each in stored_totals(group)) == [
        (0, 0),
        (0, 0, 18),
        (0, 52, 0, 52),
        (1, 0, 3, 4),
        (40, 100, 25, 43, 25),
        (82, 37, 27),
        (515, 64, 0),
    ]
    assert (games["Pairs"].note, games["Pairs"].agreed_minutes) == ("Two lines\nof notes", 45)
    assert games["Pairs"].finished
    assert games["flipB-hand"].knockout
    written, fixture = json.loads(exported(group, "json")), json.loads(FORMAT_1.read_bytes())
    assert all(game.pop("ancestry") for game in written["games"])
    assert written["games"] == fixture["games"]


@pytest.mark.parametrize(
    "name", ["archive-format-2.json", "export-format-2.csv", "export-format-2.xlsx"]
)
def test_a_released_file_of_format_2_opens_whole(group, name):
    """The first release wrote these of tests/store/released/0006.sql."""
    bring(group, FORMAT_1.with_name(name).read_bytes())
    written = json.loads(exported(group, "json"))
    fixture = json.loads(FORMAT_1.with_name("archive-format-2.json").read_bytes())
    assert all(game.pop("ancestry") for game in written["games"])
    for archive in (written, fixture):
        archive["games"].sort(key=lambda game: game["origin"])
    for part in ("games", "group", "sections"):
        assert written[part] == fixture[part]


@pytest.mark.parametrize(("ending", "language"), [("csv", "en"), ("csv", "de"), ("xlsx", "de")])
def test_a_table_brings_back_every_kind_of_game_untold(group, ending, language):
    fill(group)
    copy = new_group()
    bring(copy, exported(group, ending, language), "B-seat", "totals")
    assert everything(copy) == everything(group)


def test_deleted_games_are_not_exported(group):
    Playing(group).do(delete_game)
    assert read(exported(group, "json")).games == read(exported(group, "csv")).games == []


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_odd_names_come_back_unchanged(group, ending):
    game, copy = Playing(group, "B-seat", ODD_NAMES, title="=2+2"), new_group()
    for name in ODD_NAMES:
        game.play(name, {})
    bring(copy, exported(group, ending))
    assert everything(copy) == everything(group)


def test_no_cell_is_a_formula(group):
    Playing(group, "B-seat", ODD_NAMES, title="=2+2", end=End(rounds=1)).play("=1+1", {})
    rows = csv.reader(StringIO(exported(group, "csv").decode("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    cells = [cell for row in load_workbook(BytesIO(exported(group, "xlsx"))).active for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}


def test_names_that_a_spreadsheet_would_turn_into_dates_or_numbers_stay_text(group):
    names = [*FIGURES, "Player 1", "Jan"]
    Playing(group, "B-seat", names).play("1e5", {})
    header, first, *_ = table_of(group)
    assert {*(f"'{each}" for each in FIGURES), "Player 1", "Jan"} <= set(header)
    assert first[4] == "'1e5"
    cells = next(load_workbook(BytesIO(exported(group, "xlsx"))).active.rows)
    assert set(names) <= {cell.value for cell in cells if cell.data_type == "s"}


def test_an_export_that_was_saved_with_formatted_numbers_is_unchanged(group):
    Playing(group).play("North", {"East": 900, "South": 120, "West": 0})
    rows = table_of(group)
    rows[1][5:8] = "-", "1.020", "0,00"
    assert totals(as_csv(rows)) == stored_totals(group)


def test_a_german_csv_has_a_bom_and_semicolons(group):
    bring(group, WON)
    header, first, *_ = exported(group, "csv", "de").decode().splitlines()
    assert header.startswith("\ufeffSpiel;Datum;Runde;Methode;Fertig;East;North;South;Sieger")
    assert first.startswith("1;2025-11-14;1;A;North;0;310;0;")


def table_of(group):
    return list(csv.reader(StringIO(exported(group, "csv").decode("utf-8-sig"))))


def as_csv(rows):
    file = StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def test_an_export_may_be_sorted_and_rearranged(group):
    bring(group, WON)
    header, *rows = table_of(group)
    assert totals(as_csv(row[::-1] for row in [header, *rows[::-1]])) == stored_totals(group)[::-1]


def test_a_changed_export_is_refused_until_its_data_column_is_deleted(group):
    bring(group, WON)
    rows = table_of(group)
    rows[1][6] = "320"
    assert "Row 2, column G (North): This was exported as “310”" in refusal(as_csv(rows))
    assert totals(as_csv(row[:-1] for row in rows))[0]["North"] == 525


def test_a_row_removed_from_an_export_is_noticed(group):
    bring(group, WON)
    rows = table_of(group)
    assert "Row 3, column C (Round)" in refusal(as_csv(rows[:2] + rows[3:]))


def first_round(archive):
    return archive["games"][0]["rounds"][0]


DAMAGE = {
    "a newer Scorekeeper": lambda archive: archive.update(version=4),
    "not a Scorekeeper archive": lambda archive: archive.pop("format"),
    "Game 1: Round 1: “out”": lambda archive: first_round(archive).update(out=None),
    "Round 1: “seats”": lambda archive: first_round(archive).update(seats=[0, 0, 1]),
    "Round 1: “at”": lambda archive: first_round(archive).update(at="0001-01-01T00:00+05:00"),
    "Round 1: “side”": lambda archive: first_round(archive).update(side="dark"),
    "Round 1: “pile”": lambda archive: first_round(archive).update(pile=10**30),
    "no card “flip”": lambda archive: first_round(archive).update(pile="flip"),
    "Round 4: “id”": lambda archive: archive["games"][0]["rounds"].append(first_round(archive)),
    "“origin”": lambda archive: archive["games"].append(archive["games"][0]),
    "Game 1: “ancestry”": lambda archive: archive["games"][0].update(ancestry="x"),
    "“ids”": lambda archive: archive["players"][0].update(ids=["x"]),
    "Round 1: “hands”": lambda archive: first_round(archive).update(hands=[1.5]),
    "“players”": lambda archive: archive["players"].clear(),
    "cannot be shown": lambda archive: archive["games"][0].update(note="\0\ud800"),
    "Knockout only works": lambda archive: archive["games"][0].update(knockout=True),
}


@pytest.mark.parametrize(("message", "damage"), DAMAGE.items(), ids=DAMAGE)
def test_a_damaged_archive_is_refused_with_the_cause(message, damage):
    archive = json.loads(FORMAT_1.read_bytes())
    damage(archive)
    assert message in refusal(json.dumps(archive))


@pytest.mark.parametrize("text", ['{"format": "scorekeeper-ar', "[" * 100_000])
def test_broken_json_is_refused(text):
    assert "damaged or incomplete" in refusal(text)


def test_a_failure_halfway_stores_nothing(group, monkeypatch):
    game = Playing(group)
    game.play()
    game.play()
    copy = new_group()
    bring(copy, exported(group, "json"))
    before = everything(copy)
    game.play()
    Playing(group, players=["North", "Centre"])
    monkeypatch.setattr("scorekeeper.exchange.importing.apply._take_settings", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        bring(copy, exported(group, "json"))
    assert (everything(copy), len(players_of(copy))) == (before, 4)


@pytest.mark.parametrize(
    ("method", "out", "version"), [("A", "North", 1), ("A", None, 3), ("zero-sum", "North", 3)]
)
def test_only_what_is_new_raises_the_version(group, method, out, version):
    Playing(group, method).play(out)
    assert json.loads(exported(group, "json"))["version"] == version
    assert (b",-77," in exported(group, "csv").replace(b";", b",")) == (method == "zero-sum")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"order": [0, 1, 1]}, "“order”"),
        ({"order": [1]}, "“order”"),
        ({"nobody_out": True}, "“out”"),
    ],
)
def test_an_order_that_cannot_have_been_played_is_refused(group, change, cause):
    Playing(group, "places").play(["North", "East"], {})
    archive = json.loads(exported(group, "json"))
    archive["games"][0]["rounds"][0] |= change
    assert cause in refusal(json.dumps(archive))
